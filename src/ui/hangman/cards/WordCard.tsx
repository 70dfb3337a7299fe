import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import {
  askForHint,
  attemptsOfMove,
  isAnswered,
  progressOf,
  restOfWord,
  startWordCard,
  stopNaming,
  typeLetter,
  type WordCardMove,
  type WordCardState,
  type WordQuestion,
} from '../../../games/hangman/course/word-card';
import { clueFor } from '../../../games/hangman/rules/clue';
import type { Position } from '../../../games/hangman/rules/position';
import { glyphOf, pickable, type WordList } from '../../../games/hangman/rules/word-list';
import { plural } from '../../../text';
import { describeFillFlaw } from '../../../wording/hangman/flaws';
import { asQuestion } from '../../../wording/phrasing';
import { describeReturn } from '../../../wording/round';
import { shownAs } from '../../../words/gloss';
import { lettersOf } from '../../../words/spelling/letters';
import { useKeys } from '../../components/keys';
import { Glyph } from '../../components/drawings/Glyph';
import { Icon } from '../../components/page/Icon';
import { Toned } from '../../components/page/Toned';
import { Feedback } from '../../components/stage/Feedback';
import { Keyboard } from '../../components/stage/Keyboard';
import { useMoveOn } from '../../components/stage/pauses';
import { Question, Stage } from '../../components/stage/Stage';
import type { CardProps } from '../../game';
import { announce } from '../../shell/announce';
import { Misses, Tiles } from '../parts/Board';
import { Glosses } from '../parts/Glosses';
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
  const { refused, hinted, found, retyping } = state;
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
  if (hinted) {
    const [says, told] = question.meaning
      ? ['begins with', lettersOf(hinted)[0]]
      : ['means', clueFor(list, hinted)];
    return (
      <span>
        It {says} <b>{told}</b>.
      </span>
    );
  }
  const left = question.words.length - found.length;
  if (question.meaning || question.hidesCount || left === 0) return undefined;
  return (
    <span class="muted">
      {found.length === 0 ? plural(left, 'word fits', 'words fit') : `${left} more`}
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
  words: standings,
  lastTry,
  progress,
  onProgress,
  onAttempt,
  onDone,
}: Props): JSX.Element {
  const { list } = course;
  const { position, words, meaning, hidesCount } = question;
  const state = useSignal(startWordCard(question, list, progress));
  const { found, typed, hinted, leftOut = [], spoiled } = state.value;
  const answered = isAnswered(state.value, question);
  useMoveOn(answered && !spoiled, onDone);
  // Their lessons follow at once, and say all that feedback would.
  const areNew = leftOut.length > 0 && !leftOut.some((word) => standings.has(word));
  useEffect(() => void (areNew && onDone()), [areNew]);

  const play = (move: (before: WordCardState) => WordCardMove): void => {
    const before = state.value;
    if (isAnswered(before, question)) return;
    const moved = move(before);
    const [after, slip] = moved;
    state.value = after;
    for (const attempt of attemptsOfMove(before, moved, question, list, firstSight))
      onAttempt(attempt);
    if (slip || after.found !== before.found || after.leftOut)
      onProgress(progressOf(after, question));
    if (after.found !== before.found) announce(`${after.found.at(-1)}: right`);
  };
  const erase = (): void => play((before) => [{ ...before, typed: before.typed.slice(0, -1) }]);
  const type = (letter: string): void =>
    play((before) => typeLetter(before, letter, question, list));
  const rest = restOfWord(state.value, question, list);
  useKeys(({ key }) => (key === 'Backspace' ? erase() : key === 'Enter' && rest?.forEach(type)));
  const hasHints = pickable(list, words).every((word) => clueFor(list, word));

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
      {!answered && <Filling position={position} typed={typed} onErase={erase} />}
      <p class="told" aria-live="polite">
        {answered && !spoiled ? (
          <Toned tone="right">{meaning ? 'Found' : 'All found'}</Toned>
        ) : (
          !answered && describeState(state.value, question, list)
        )}
      </p>
    </div>,
    <div class="note aids buttons">
      {rest ? (
        <button class="button primary" onClick={() => rest.forEach(type)}>
          Finish the word
        </button>
      ) : (
        !answered && [
          hasHints && (
            <button
              class="button"
              aria-disabled={!!hinted}
              onClick={() => hinted ?? play((before) => askForHint(before, question))}
            >
              Hint
            </button>
          ),
          <button class="button" onClick={() => play((before) => stopNaming(before, question))}>
            {hidesCount ? "That's all" : 'Teach me'}
          </button>,
        ]
      )}
    </div>,
  ];

  const cover = answered && spoiled && !areNew && (
    <Feedback
      tone="caution"
      headline={
        leftOut.length > 0
          ? meaning
            ? 'It is this word'
            : 'You left out'
          : 'Not quite from memory'
      }
      onContinue={onDone}
    >
      <Glosses list={list} words={leftOut} />
      {state.value.leftOut?.length === 0 && <p>No other word fits.</p>}
      <p class="muted">{describeReturn(lastTry)}</p>
    </Feedback>
  );

  return (
    <Stage phase={!!cover} cover={cover} prompt={prompt}>
      <Keyboard reusable alphabet={course.alphabet} onLetter={type} />
    </Stage>
  );
}
