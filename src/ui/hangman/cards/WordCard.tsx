import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import {
  askForAid,
  attemptOfMove,
  progressOf,
  restOfWord,
  startWordCard,
  typeLetter,
  type WordCardMove,
  type WordCardState,
  type WordQuestion,
} from '../../../games/hangman/course/word-card';
import { clueFor } from '../../../games/hangman/rules/clue';
import type { Position } from '../../../games/hangman/rules/position';
import { glyphOf, type WordList } from '../../../games/hangman/rules/word-list';
import { asQuestion, plural } from '../../../text';
import { describeFillFlaw } from '../../../wording/hangman/flaws';
import { describeReturn } from '../../../wording/round';
import { shownAs } from '../../../words/gloss';
import { lettersOf } from '../../../words/letters';
import { useKeys } from '../../components/keys';
import { Glyph } from '../../components/page/Glyph';
import { Icon } from '../../components/page/Icon';
import { Toned } from '../../components/page/Toned';
import { Feedback } from '../../components/stage/Feedback';
import { Keyboard } from '../../components/stage/Keyboard';
import { useMoveOn } from '../../components/stage/pauses';
import { Question, Stage } from '../../components/stage/Stage';
import type { CardProps } from '../../game';
import { announce } from '../../shell/announce';
import { Misses, Tiles } from '../parts/Board';
import './word-card.css';

interface Props extends CardProps<HangmanCourse> {
  question: WordQuestion;
  missed?: string[];
}

export function FoundWord({ list, word }: { list: WordList; word: string }): JSX.Element {
  const { form, meaning } = shownAs(list, word);
  return (
    <li class="found">
      <Glyph glyph={glyphOf(list, word)} />
      <b>{form}</b>
      <span class="muted">{meaning}</span>
    </li>
  );
}

function describeState(
  state: WordCardState,
  question: WordQuestion,
  list: WordList,
): ComponentChildren {
  const { refused, aid, found, retyping } = state;
  if (refused?.flaw && retyping)
    return `${refused.word} is not in the word list. A typo? Try once more.`;
  if (refused?.flaw)
    return <Toned tone="caution">{describeFillFlaw(refused.word, refused.flaw)}</Toned>;
  if (refused) {
    if (found.includes(refused.word)) return `You have ${refused.word} already.`;
    return list.words.includes(refused.word)
      ? `${refused.word} means that too. Which other word does?`
      : `${refused.word} is a word, but not in your word set.`;
  }
  if (!aid) return undefined;
  if (!aid.shown) {
    const [says, told] = question.meaning
      ? ['begins with', lettersOf(aid.word)[0]]
      : ['means', clueFor(list, aid.word)];
    return (
      <span>
        It {says} <b>{told}</b>.
      </span>
    );
  }
  const { form, meaning } = shownAs(list, aid.word);
  const hasMore = form.toLowerCase() !== aid.word;
  return (
    <span>
      Type <Glyph glyph={glyphOf(list, aid.word)} /> <b>{hasMore ? aid.word : form}</b>
      {hasMore && ` (${form})`}
      {meaning && !question.meaning && `: ${meaning}`}
    </span>
  );
}

function Filling({
  onErase,
  ...tiles
}: {
  position: Position;
  typed: string[];
  onErase: () => void;
}): JSX.Element {
  return (
    <div class="filling">
      <Tiles {...tiles} />
      <button
        class="icon-button"
        aria-label="Erase a letter"
        data-repeats
        onClick={onErase}
        onMouseDown={(event) => event.preventDefault()}
      >
        <Icon name="erase" />
      </button>
    </div>
  );
}

export function WordCard({
  course,
  question,
  missed = [],
  firstSight,
  lastTry,
  progress,
  onProgress,
  onAttempt,
  onDone,
}: Props): JSX.Element {
  const { list } = course;
  const { position, words, meaning } = question;
  const state = useSignal(startWordCard(question, list, progress));
  const { found, typed, aid, spoiled } = state.value;
  const left = words.length - found.length;
  useMoveOn(left === 0 && !spoiled, onDone);

  const play = (move: (before: WordCardState) => WordCardMove): void => {
    const before = state.value;
    if (before.found.length === words.length) return;
    const moved = move(before);
    const [after, slip] = moved;
    state.value = after;
    const attempt = attemptOfMove(before, moved, question, list, firstSight);
    if (attempt) onAttempt(attempt);
    if (slip || after.found !== before.found) onProgress(progressOf(after, question));
    if (after.found !== before.found) announce(`${after.found.at(-1)}: right`);
  };
  const erase = (): void => play((before) => [{ ...before, typed: before.typed.slice(0, -1) }]);
  const type = (letter: string): void =>
    play((before) => typeLetter(before, letter, question, list));
  const rest = restOfWord(state.value, question, list);
  useKeys(({ key }) => (key === 'Backspace' ? erase() : key === 'Enter' && rest?.forEach(type)));

  const next = aid?.word ?? words.find((word) => !found.includes(word));
  const aidButton = (shown: boolean, label: string): JSX.Element => (
    <button
      class="text-button"
      onClick={() => play((before) => askForAid(before, shown, question))}
    >
      <u>{label}</u>
    </button>
  );
  const prompt = [
    <Question>{meaning ? 'Which word means' : 'Which words fit?'}</Question>,
    meaning ? (
      <p id="board" class="meaning">
        <bdi>{meaning}</bdi>
        {asQuestion(meaning).slice(meaning.length)}
      </p>
    ) : (
      <div id="board" class="word-side ending">
        <Tiles position={position} />
        <Misses letters={missed} />
      </div>
    ),
    <div class="word-rows">
      <ul class="scrolling" tabIndex={0} aria-label="Words found">
        {found.map((word) => <FoundWord key={word} list={list} word={word} />).reverse()}
      </ul>
      {left > 0 && <Filling position={position} typed={typed} onErase={erase} />}
      <p class="told" aria-live="polite">
        {left === 0 ? (
          <Toned tone="right">{meaning ? 'Found' : 'All found'}</Toned>
        ) : (
          (describeState(state.value, question, list) ??
          (!meaning && (
            <span class="muted">
              {found.length === 0 ? plural(left, 'word fits', 'words fit') : `${left} more`}
            </span>
          )))
        )}
      </p>
    </div>,
    <div class="note aids">
      {rest ? (
        <button class="button primary" onClick={() => rest.forEach(type)}>
          Finish the word
        </button>
      ) : (
        <>
          {next &&
            !aid &&
            clueFor(list, next) &&
            aidButton(false, `Hint: its ${meaning ? 'first letter' : 'meaning'}`)}
          {next && !aid?.shown && aidButton(true, meaning ? 'Teach me' : 'Show me')}
        </>
      )}
    </div>,
  ];
  const cover = left === 0 && spoiled && (
    <Feedback
      tone={firstSight ? 'right' : 'caution'}
      headline={
        firstSight
          ? `Now you have met ${words.length > 1 ? 'them' : 'it'}`
          : 'Not quite from memory'
      }
      onContinue={onDone}
    >
      <p>{describeReturn(lastTry)}</p>
    </Feedback>
  );
  return (
    <Stage phase={!!cover} cover={cover} prompt={prompt}>
      <Keyboard reusable alphabet={course.alphabet} onLetter={type} />
    </Stage>
  );
}
