import type { JSX } from 'preact';
import { MAX_GLOSS } from '../../../words/vocabulary';
import { AS_TYPED } from '../../components/forms/as-typed';
import './lists.css';

interface Props {
  labels: string[];
  values: readonly string[];
  onInput: (values: [string, string]) => void;
}

/** A word and, beside it, its meaning. */
export function PairFields({
  labels,
  values: [word = '', meaning = ''],
  onInput,
}: Props): JSX.Element {
  return (
    <div class="pair-fields">
      {labels.map((label, index) => (
        <input
          type="text"
          aria-label={label}
          placeholder={label}
          value={[word, meaning][index]}
          maxLength={MAX_GLOSS}
          dir="auto"
          {...AS_TYPED}
          onInput={({ currentTarget: { value } }) =>
            onInput(index === 0 ? [value, meaning] : [word, value])
          }
        />
      ))}
    </div>
  );
}
