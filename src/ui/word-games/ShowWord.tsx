import type { JSX } from 'preact';
import { describeReturn } from '../../wording/round';
import { Toned } from '../components/page/Toned';

/** The way out of a card, which no warning may cover. */
export function ShowWord({
  warning,
  lastTry,
  onShow,
}: {
  warning?: string;
  lastTry: boolean;
  onShow: () => void;
}): JSX.Element {
  return (
    <div class="column">
      {warning && <Toned tone="caution">{warning}</Toned>}
      <button class="text-button" onClick={onShow} onMouseDown={(event) => event.preventDefault()}>
        <u>Show the word.</u> {describeReturn(lastTry)}
      </button>
    </div>
  );
}
