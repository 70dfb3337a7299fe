import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { glyphOf, pickable, type WordList } from '../../../games/hangman/rules/word-list';
import { shuffled } from '../../../random';
import { describeRuleFault } from '../../../wording/hangman/faults';
import { normalizeWord } from '../../../words/letters';
import { Form, TextField } from '../../components/forms/Fields';
import { Glyph } from '../../components/page/Glyph';
import { href } from '../../shell/router';
import '../../components/page/chips.css';

const SUGGESTIONS = 12;

interface Props {
  list: WordList;
  label: string;
  onPick: (word: string) => void;
}

export function WordPicker({ list, label, onPick }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [unlisted, setUnlisted] = useState(false);
  const start = normalizeWord(text.trim());
  const offered = useMemo(() => pickable(list, list.words), [list]);
  const some = useMemo(() => shuffled(offered, Math.random).slice(0, SUGGESTIONS), [list]);
  const matching = start
    ? offered.filter((word) => word.startsWith(start)).slice(0, SUGGESTIONS)
    : some;
  const submit = (): string | undefined => {
    setUnlisted(start !== '' && !list.words.includes(start));
    if (!list.words.includes(start))
      return describeRuleFault({ fault: start ? 'unlisted' : 'no-word', word: start });
    onPick(start);
  };
  return (
    <>
      <Form action="Use this word" onSubmit={submit}>
        <TextField
          label={label}
          value={text}
          onInput={(value) => (setText(value), setUnlisted(false))}
        />
        <div class="chips">
          {matching.map((word) => (
            <button type="button" onClick={() => onPick(word)}>
              <Glyph glyph={glyphOf(list, word)} />
              {word}
            </button>
          ))}
        </div>
      </Form>
      {unlisted && (
        <a class="button" href={href('courses', 'rules')}>
          If it is a word you play with, add it in House rules
        </a>
      )}
    </>
  );
}
