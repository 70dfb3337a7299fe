import type { JSX } from 'preact';
import { changeSetting } from '../../../app/store/settings';

/** For someone who practised under an earlier way of counting. It stands in the wall's place until read. */
export function CountsChanged(): JSX.Element {
  return (
    <>
      <p>
        <b>Progress is counted anew.</b> A position or a word is known if you had it right when it
        was last asked. One slip now costs only that one, and time costs nothing. All your answers
        are kept.
      </p>
      <button class="button" onClick={() => void changeSetting('toldOfCounts', true)}>
        Got it
      </button>
    </>
  );
}
