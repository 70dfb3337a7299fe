import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dayOfGame, loadGames } from '../../../app/games/kept';
import { openDraft, type Draft } from '../../../app/store/drafts';
import { doubtsAbout, keepEntered } from '../../../app/wordle/elsewhere';
import { prepareOpener, prepareSolver } from '../../../app/wordle/solve';
import { range } from '../../../collections';
import { flawOfRows, rowsOf } from '../../../games/wordle/clues';
import type { WordleCourse } from '../../../games/wordle/course';
import { flawOfSpelling, isPlayable, WORD_LENGTH } from '../../../games/wordle/lists';
import { wordleOfEntry } from '../../../games/wordle/play/game';
import {
  ANSWER_ROW,
  BLANK_GAME,
  enterRow,
  eraseLetter,
  gameIn,
  typedGameOf,
  typeLetter,
  type TypedGame,
} from '../../../games/wordle/play/typed-game';
import { MAX_GUESSES, score } from '../../../games/wordle/score';
import { calendarDay } from '../../../training/calendar';
import { formatDay } from '../../../training/days';
import type { Answer } from '../../../training/log';
import { describeDateFlaw } from '../../../wording/game-date';
import { describeFlaw, describeUnlisted } from '../../../wording/wordle/flaws';
import { ConfirmDialog } from '../../components/forms/Confirm';
import { Toggle } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Toned } from '../../components/page/Toned';
import { GameFrame } from '../../components/play/GameFrame';
import { Question, Stage } from '../../components/stage/Stage';
import { Await } from '../../components/tasks/Await';
import { announce } from '../../shell/announce';
import { href, replace } from '../../shell/router';
import { tileClass } from '../../word-games/Tiles';
import { type Typing, WordKeyboard } from '../../word-games/WordKeyboard';
import { exploreLink } from '../guesses';
import './elsewhere.css';

function flawOfGame(guesses: string[], answer: string): string | undefined {
  if (guesses.length === 0) return 'Type the guesses of the game, in order.';
  return describeFlaw(
    [...guesses, answer].map(flawOfSpelling).find(Boolean) ?? flawOfRows(rowsOf(guesses, answer)),
  );
}

interface RowProps {
  name: string;
  word: string;
  colours?: string;
  current: boolean;
  onChoose: () => void;
}

function GridRow({ name, word, colours, current, onChoose }: RowProps): JSX.Element {
  const row = useRef<HTMLButtonElement>(null);
  useLayoutEffect(
    () => void (current && row.current?.scrollIntoView({ block: 'nearest' })),
    [current],
  );
  return (
    <button
      ref={row}
      class={current ? 'tile-row typing' : 'tile-row'}
      aria-label={`${name}: ${word || 'empty'}`}
      aria-current={current}
      onClick={onChoose}
      // The focus would take a physical Enter for itself.
      onMouseDown={(event) => event.preventDefault()}
    >
      {range(WORD_LENGTH).map((place) => (
        <span class={tileClass(colours?.[place])}>{word[place]}</span>
      ))}
    </button>
  );
}

interface Props {
  course: WordleCourse;
  /** A kept game that is being corrected. */
  kept?: Answer;
}

interface GridProps extends Props {
  draft: Draft<TypedGame>;
  /** The other games from elsewhere, the last to be entered first. */
  others: Answer[];
}

function GameGrid({ course, kept, draft, others }: GridProps): JSX.Element {
  const [doubts, setDoubts] = useState<string[]>([]);
  const isKept = useRef(false);
  const start = kept
    ? typedGameOf({ ...wordleOfEntry(kept, course.hard), date: formatDay(dayOfGame(kept)) })
    : BLANK_GAME;
  const latest = (): TypedGame => draft.content.value ?? start;
  const problem = useSignal<string | undefined>(undefined);
  useEffect(() => prepareSolver(course), []);
  const edit = (next: TypedGame | null): void => {
    problem.value = undefined;
    draft.keep(next);
  };
  const lastMode = others[0] ? wordleOfEntry(others[0], course.hard).hard : course.hard;
  const lastDay = formatDay(calendarDay(Date.now()));
  const { hard = lastMode, date = lastDay } = latest();
  const keep = async (): Promise<void> => {
    if (isKept.current) return;
    isKept.current = true;
    const id = await keepEntered(
      course,
      { ...gameIn(latest()), hard, date },
      kept?.id,
      draft.finish(),
    );
    replace(href('play', 'games', id));
  };
  const review = (): void => {
    const { guesses, answer } = gameIn(latest());
    problem.value = describeDateFlaw(date, Date.now()) ?? flawOfGame(guesses, answer);
    if (problem.value) return announce(problem.value);
    const found = doubtsAbout({ guesses, answer, hard, date }, course.lists, others);
    if (found.length > 0) setDoubts(found);
    else void keep();
  };
  const entry: Typing = {
    typed: '',
    problem: problem.value,
    type: (letter) => edit(typeLetter(latest(), letter)),
    erase: () => edit(eraseLetter(latest())),
    submit() {
      const { words, at } = latest();
      edit(enterRow(latest()));
      problem.value = words[at] ? describeFlaw(flawOfSpelling(words[at])) : undefined;
    },
  };

  const game = latest();
  const { words, at } = game;
  const { guesses, answer } = gameIn(game);
  const opener = guesses.length > 1 ? guesses[0] : undefined;
  useTask((job) => prepareOpener({ ...course, hard }, opener, job), [opener, hard]);
  const row = (index: number): JSX.Element => {
    const word = words[index]!;
    const coloured = index !== at && index !== ANSWER_ROW && isPlayable(word) && isPlayable(answer);
    return (
      <GridRow
        name={index === ANSWER_ROW ? 'Answer' : `Guess ${index + 1}`}
        word={word}
        colours={coloured ? score(word, answer) : undefined}
        current={index === at}
        onChoose={() => edit({ ...game, at: index })}
      />
    );
  };
  const rowCount = Math.min(
    MAX_GUESSES,
    words.findLastIndex((word, index) => word !== '' && index < ANSWER_ROW) + 2,
  );
  const unlisted = guesses
    .filter(isPlayable)
    .map((word) => describeUnlisted(course.lists, word))
    .findLast(Boolean);
  const actions = (
    <>
      <input
        type="date"
        aria-label="Date"
        value={date}
        max={lastDay}
        onInput={({ currentTarget }) => edit({ ...latest(), date: currentTarget.value })}
      />
      <button class="text-button" disabled={!draft.content.value} onClick={() => edit(null)}>
        {kept ? 'Revert' : 'Clear'}
      </button>
    </>
  );
  return (
    <GameFrame
      title="Played on"
      action={actions}
      exit={kept ? href('play', 'games', kept.id) : href()}
    >
      <Stage
        prompt={[
          <Question unseen>Your guesses, in order</Question>,
          <div id="board" class="tile-rows game-grid scrolling">
            {range(rowCount).map(row)}
            {at === ANSWER_ROW || words[ANSWER_ROW] ? (
              <>
                <p class="muted">The answer, if it was not the last guess</p>
                {row(ANSWER_ROW)}
              </>
            ) : guesses.length > 0 ? (
              <button class="text-button" onClick={() => edit({ ...game, at: ANSWER_ROW })}>
                <u>The answer was another word</u>
              </button>
            ) : (
              <a class="text-button" href={exploreLink(course, [])}>
                <u>Still playing? Enter the colours</u>
              </a>
            )}
          </div>,
          <p class="grid-note muted">
            {problem.value ? (
              <Toned tone="caution">{problem.value}</Toned>
            ) : (
              (unlisted ?? 'Type every guess, then tap Review. Tap a row to correct it.')
            )}
          </p>,
        ]}
      >
        <div class="beside-review">
          <Toggle
            label="Hard mode"
            checked={hard}
            onChange={(on) => edit({ ...latest(), hard: on })}
          />
          <button class="button primary" onClick={review}>
            Review
          </button>
        </div>
        <WordKeyboard entry={entry} />
      </Stage>
      {doubts.length > 0 && (
        <ConfirmDialog
          question="Keep this game as it is?"
          action="Keep it"
          onConfirm={() => void keep()}
          onClose={() => setDoubts([])}
        >
          {doubts.join(' ')}
        </ConfirmDialog>
      )}
    </GameFrame>
  );
}

export function Elsewhere({ course, kept }: Props): JSX.Element {
  const task = useTask(
    () =>
      Promise.all([
        openDraft<TypedGame>(`grid:${course.deck}${kept ? `:${kept.id}` : ''}`),
        loadGames(course.deck),
      ]),
    [kept?.id],
  );
  const isOther = ({ id, card }: Answer): boolean => card === 'game:elsewhere' && id !== kept?.id;
  return (
    <Await task={task}>
      {([draft, games]) => (
        <GameGrid course={course} kept={kept} draft={draft} others={games.filter(isOther)} />
      )}
    </Await>
  );
}
