import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isAnswer, partsOf } from '../../../games/hangman/rules/phrase-answers';
import { glyphOf, pickable, type WordList } from '../../../games/hangman/rules/word-list';
import { shuffled } from '../../../random';
import { describeUnplayable } from '../../../wording/hangman/faults';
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
  const typed = normalizeWord(text)
    .replace(/[\s/]+/g, ' ')
    .trimStart();
  const answer = typed.trimEnd();
  // The suggestions complete the last word of a phrase.
  const before = typed.slice(0, typed.lastIndexOf(' ') + 1);
  const offered = useMemo(() => pickable(list, list.words), [list]);
  const some = useMemo(() => shuffled(offered, Math.random).slice(0, SUGGESTIONS), [list]);
  const completing = offered.flatMap((word) =>
    word.startsWith(typed)
      ? word
      : before && (before + word).startsWith(typed)
        ? before + word
        : [],
  );
  const matching = typed
    ? completing.slice(0, SUGGESTIONS).filter((each) => isAnswer(list.words, each))
    : some;
  const submit = (): string | undefined => {
    const problem = describeUnplayable(list.words, answer);
    setUnlisted(
      answer !== '' && partsOf(list.words, answer).some((word) => !list.words.includes(word)),
    );
    if (!problem) onPick(answer);
    return problem;
  };
  return (
    <>
      <Form action="Use this word" onSubmit={submit}>
        <TextField
          label={label}
          help="One word, or a phrase of two or three."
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
