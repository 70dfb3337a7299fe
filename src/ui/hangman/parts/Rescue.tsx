import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { saves } from '../../../games/hangman/play/faults';
import type { Fits } from '../../../games/hangman/rules/phrase';
import type { Position } from '../../../games/hangman/rules/position';
import type { Verdict } from '../../../games/hangman/solver/verdict';
import { plural } from '../../../text';
import { useTask } from '../../components/hooks';
import { Toned } from '../../components/page/Toned';
import { Words } from '../../components/page/Words';
import { Continue } from '../../components/stage/Feedback';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import { Unjudged } from '../../components/stage/Unjudged';
import { isSlow } from '../../components/tasks/TaskStatus';
import { Board, keyStates } from './Board';
import { Explanation, headlineOf, ShapeNote } from './Explanation';
import { Hint } from './Hint';
import '../cards/cards.css';

interface Props {
  course: Pick<HangmanCourse, 'alphabet' | 'lives' | 'list'>;
  /** With the course's letter, where it has one. */
  node: Fits & { position: Position; letter?: string | null };
  /** What it asks, under the board. */
  asks?: string;
  /** A guess that was made already. */
  given?: string;
  onShowWords?: () => void;
  onGuess?: (letter: string) => void;
  onVerdict?: (verdict: Verdict) => void;
  /** Goes on, if no verdict comes. */
  onDone: () => void;
  /** What follows the explanation. By default, Continue. */
  after?: (verdict: Verdict) => ComponentChildren;
}

/** One guess to save a game, for a rescue card and for the daily puzzle. */
export function Rescue({
  course: { alphabet, lives, list },
  node: { position, words, slots, letter: expected },
  asks = 'Which letter is safest now?',
  given,
  onShowWords,
  onGuess,
  onVerdict,
  onDone,
  after,
}: Props): JSX.Element {
  const [pressedLetter, setLetter] = useState<string | undefined>(undefined);
  const letter = given ?? pressedLetter;
  const [shown, setShown] = useState(false);
  const task = useTask(
    async (job) => {
      if (letter === undefined) return undefined;
      const verdict = await ask(
        'judge',
        {
          position,
          words,
          slots,
          lives,
          letter,
          rival: expected ?? undefined,
          taught: letter === expected,
          shape: list.shape,
        },
        job,
      );
      if (!job.signal.aborted) onVerdict?.(verdict);
      return verdict;
    },
    [letter],
  );
  const state = task.state.value;
  const verdict = state.status === 'done' ? state.value : undefined;
  const guess = (pressed: string): void => {
    if (letter !== undefined) return;
    onGuess?.(pressed);
    setLetter(pressed);
  };
  const cover = verdict ? (
    <>
      <section
        id="feedback"
        class={`panel feedback ${saves(verdict) ? 'right' : 'wrong'}`}
        tabIndex={0}
        aria-label="Feedback"
      >
        <h2>
          <Toned tone={saves(verdict) ? 'right' : 'wrong'}>
            {saves(verdict) && verdict.sureWin
              ? `${letter} keeps the sure win`
              : headlineOf(verdict)}
          </Toned>
        </h2>
        <ShapeNote flaw={verdict.shapeFlaw} />
        {!saves(verdict) && verdict.sureWin && (
          <p>
            The letter <b>{verdict.rival.letter}</b> would have kept it.
          </p>
        )}
        <Explanation
          verdict={saves(verdict) ? { ...verdict, rival: verdict.guess } : verdict}
          fits={{ words, slots }}
        />
      </section>
      {after?.(verdict) ?? <Continue onClick={onDone} describedBy="feedback" />}
    </>
  ) : (
    isSlow(task) && (
      <Unjudged task={task} onDone={onDone}>
        <Words words={words} />
      </Unjudged>
    )
  );
  const prompt = [
    <Question>Save this game</Question>,
    <Board position={position} lives={lives} />,
    <div class="note fixed">
      {shown ? (
        <Hint words={words} />
      ) : (
        <button class="text-button" onClick={() => (onShowWords?.(), setShown(true))}>
          {asks}
          <br />
          <u>Show the {plural(words.length, 'word that fits', 'words that fit')}</u>
        </button>
      )}
    </div>,
  ];
  return (
    <Stage phase={!!verdict} prompt={prompt} cover={cover}>
      <Keyboard alphabet={alphabet} states={keyStates(position)} onLetter={guess} />
    </Stage>
  );
}
