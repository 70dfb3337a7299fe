import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../../../text';
import { Lexicon } from '../../components/page/lexicon';
import { Words } from '../../components/page/Words';

const HINTED_WORDS = 70;
const WORDS_IN_ROW = 4;

/** It scrolls sideways, so that no row is ever cut through. Many words go without glyphs, in two rows. */
export function Hint({ words }: { words: string[] }): JSX.Element {
  const count = plural(words.length, 'word fits', 'words fit');
  const many = words.length > WORDS_IN_ROW;
  const lexicon = useContext(Lexicon);
  const strip = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => setOverflows(strip.current!.scrollWidth > strip.current!.clientWidth), []);
  return (
    <div class={many ? 'hint many' : 'hint'}>
      <p class="muted">
        {count}
        {overflows && '. Swipe for more'}
      </p>
      <div ref={strip} tabIndex={0} role="group" aria-label={count}>
        <Lexicon.Provider value={many ? (word) => ({ form: lexicon?.(word).form }) : lexicon}>
          <Words words={words} limit={HINTED_WORDS} />
        </Lexicon.Provider>
      </div>
    </div>
  );
}
