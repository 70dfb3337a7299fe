import type { JSX } from 'preact';
import { COST_OF_HELP } from '../../wording/round';
import { Toned } from '../components/page/Toned';

/** The way out of a card, which no warning may cover. */
export function ShowWord({
  warning,
  onShow,
}: {
  warning?: string;
  onShow: () => void;
}): JSX.Element {
  return (
    <div class="column">
      {warning && <Toned tone="caution">{warning}</Toned>}
      <button class="text-button" onClick={onShow} onMouseDown={(event) => event.preventDefault()}>
        <u>Show the word.</u> {COST_OF_HELP}
      </button>
    </div>
  );
}
