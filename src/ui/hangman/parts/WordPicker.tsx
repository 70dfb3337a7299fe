import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_PHRASE_WORDS } from '../../../games/hangman/rules/phrase';
import { isAnswer } from '../../../games/hangman/rules/phrase-answers';
import { answerTyped, asTyped, waysToType } from '../../../games/hangman/rules/typed-answer';
import { glyphOf, pickable, type WordList } from '../../../games/hangman/rules/word-list';
import { shuffled } from '../../../random';
import { describeUnplayable } from '../../../wording/hangman/flaws';
import { spelledAs } from '../../../words/spelling/accents';
import { isWord } from '../../../words/spelling/letters';
import { Form, TextField } from '../../components/forms/Fields';
import { Glyph } from '../../components/drawings/Glyph';
import { href } from '../../shell/router';
import '../../components/page/chips.css';

const SUGGESTIONS = 12;

interface Props {
  list: WordList;
  label: string;
  onPick: (word: string) => void;
  /** Takes a word that the list lacks, once the user has said that it is no typo. */
  onUnlisted?: (word: string) => void;
}

export function WordPicker({ list, label, onPick, onUnlisted }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [unlisted, setUnlisted] = useState('');
  const typed = asTyped(text);
  // The suggestions complete the last word of a phrase.
  const before = typed.slice(0, typed.lastIndexOf(' ') + 1);
  const offered = useMemo(() => pickable(list, list.words), [list]);
  const some = useMemo(() => shuffled(offered, Math.random).slice(0, SUGGESTIONS), [list]);
  const completions = (word: string): string[] => {
    const begins = (start: string): boolean =>
      waysToType(list, word).some((way) => way.startsWith(start));
    if (begins(typed)) return [word];
    return before && begins(typed.slice(before.length)) ? [answerTyped(list, before + word)] : [];
  };
  const matching = typed
    ? offered
        .flatMap(completions)
        .slice(0, SUGGESTIONS)
        .filter((each) => isAnswer(list.words, each))
    : some;
  const submit = (): string | undefined => {
    const answer = answerTyped(list, text);
    const problem = describeUnplayable(list.words, answer);
    const parts = answer.split(' ');
    setUnlisted(problem && parts.length <= MAX_PHRASE_WORDS && parts.every(isWord) ? answer : '');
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
          onInput={(value) => (setText(value), setUnlisted(''))}
        />
        <div class="chips">
          {matching.map((word) => (
            <button type="button" onClick={() => onPick(word)}>
              <Glyph glyph={glyphOf(list, word)} /> {spelledAs(list, word)}
            </button>
          ))}
        </div>
      </Form>
      {unlisted && onUnlisted && (
        <button class="button" onClick={() => onUnlisted(unlisted)}>
          It was {unlisted} all the same
        </button>
      )}
      {unlisted && !onUnlisted && (
        <a class="button" href={href('courses', 'rules')}>
          If it is a word you play with, add it in House rules
        </a>
      )}
    </>
  );
}
