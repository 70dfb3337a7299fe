import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { UnsureWords } from '../../../app/backup/backup';
import { plural } from '../../../text';
import '../lists/lists.css';

const AT_ONCE = 50;

interface Props {
  list: UnsureWords;
  unwanted: string[];
  onChange: (unwanted: string[]) => void;
}

export function TickUnsureWords({ list: { name, words }, unwanted, onChange }: Props): JSX.Element {
  const [limit, setLimit] = useState(AT_ONCE);
  const toggle = (word: string): void =>
    onChange(
      unwanted.includes(word) ? unwanted.filter((other) => other !== word) : [...unwanted, word],
    );
  return (
    <>
      <p>
        Only one copy of "{name}" has{' '}
        {words.length === 1 ? 'this word' : `these ${plural(words.length, 'word')}`}. Untick any
        that you removed on purpose. The rest are kept.
      </p>
      <div class="tick-rows">
        {words.slice(0, limit).map((word) => (
          <label key={word}>
            <input
              type="checkbox"
              checked={!unwanted.includes(word)}
              onChange={() => toggle(word)}
            />
            <bdi>{word}</bdi>
          </label>
        ))}
      </div>
      {words.length > limit && (
        <button class="button" onClick={() => setLimit(limit + 10 * AT_ONCE)}>
          {plural(words.length - limit, 'more word')}
        </button>
      )}
      {words.length > 2 && (
        <button class="text-button" onClick={() => onChange(unwanted.length > 0 ? [] : words)}>
          <u>{unwanted.length > 0 ? 'Tick' : 'Untick'} them all</u>
        </button>
      )}
    </>
  );
}
