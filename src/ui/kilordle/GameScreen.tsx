import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameSlot } from '../../app/store/game-slot';
import { attemptOf } from '../../course';
import {
  type Board,
  BOARDS,
  dealAnswers,
  faceOf,
  type KilordleGame,
  MAX_GUESSES,
  openBoards,
  resultOf,
} from '../../games/kilordle/boards';
import type { KilordleCourse } from '../../games/kilordle/course';
import { flawOfWord } from '../../games/wordle/lists';
import { formatNumber, plural } from '../../text';
import { describeFlaw } from '../../wording/wordle/flaws';
import { Meter } from '../components/page/Meter';
import { Toned } from '../components/page/Toned';
import { GameFrame, GameOver } from '../components/play/GameFrame';
import { Question, Stage } from '../components/stage/Stage';
import { announce } from '../shell/announce';
import { OpenRow } from '../word-games/Tiles';
import { useTyping, WordKeyboard } from '../word-games/WordKeyboard';
import './kilordle.css';

/** Only so many boards are drawn at a time, which keeps a guess quick on a slow phone. */
const BOARDS_AT_ONCE = 12;

function BoardView({ board }: { board: Board }): JSX.Element {
  const { found, hints } = faceOf(board);
  const elsewhere = hints.length > 0 ? `; elsewhere: ${hints.join(' ')}` : '';
  return (
    <div
      role="img"
      aria-label={`Board ${board.number}: ${found.map((letter) => letter || 'blank').join(' ')}${elsewhere}`}
    >
      <span class="tile-row">
        {found.map((letter) => (
          <span class={letter ? 'tile in-place' : 'tile'}>{letter}</span>
        ))}
      </span>
      <span class="tile-row hints">
        {hints.map((letter) => (
          <span class="tile elsewhere">{letter}</span>
        ))}
      </span>
    </div>
  );
}

function Boards({ boards }: { boards: Board[] }): JSX.Element {
  const [more, setMore] = useState({ boards, count: 0 });
  const extra = more.boards === boards ? more.count : 0;
  const shown = BOARDS_AT_ONCE + extra;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.scrollTo(0, 0), [boards]);
  return (
    <div
      ref={list}
      class="boards"
      tabIndex={0}
      role="group"
      aria-label="Boards, closest to solved first"
    >
      {boards.slice(0, shown).map((board) => (
        <BoardView board={board} />
      ))}
      {shown < boards.length && (
        <button
          class="button"
          onClick={() => setMore({ boards, count: extra + 5 * BOARDS_AT_ONCE })}
        >
          {plural(boards.length - shown, 'more board')}
        </button>
      )}
    </div>
  );
}

interface Props {
  course: KilordleCourse;
  slot: GameSlot<KilordleGame>;
  game: KilordleGame;
  onAgain: () => void;
}

export function GameScreen({ course: { lists }, slot, game, onAgain }: Props): JSX.Element {
  const { guesses } = game;
  const dealt = useMemo(() => dealAnswers(lists.answers, game.seed), []);
  const open = useMemo(() => openBoards(dealt, guesses), [guesses]);
  // The same element is not drawn again, so typing a letter leaves the boards alone.
  const boards = useMemo(() => <Boards boards={open} />, [open]);
  const result = resultOf(open, guesses);

  const entry = useTyping(
    (word) => describeFlaw(flawOfWord(lists, word)),
    (word) => {
      const next = { ...game, guesses: [...guesses, word] };
      const left = openBoards(dealt, next.guesses);
      const end = resultOf(left, next.guesses);
      announce(
        `${word} solved ${open.length - left.length}. ${plural(left.length, 'board')} left.`,
      );
      if (end)
        slot.finish(next, {
          id: next.id,
          card: 'game:honest',
          setup: { seed: next.seed },
          ...attemptOf(end, next.guesses),
        });
      else slot.move(next);
    },
  );

  const standing = (
    <p id="board" class="standing-line">
      <span>
        <b>{formatNumber(open.length)}</b> left
      </span>
      <Meter share={1 - open.length / BOARDS} />
      <span class="muted">
        {formatNumber(guesses.length)} of {formatNumber(MAX_GUESSES)} guesses
      </span>
    </p>
  );
  const typing = (
    <div class="tile-rows">
      <OpenRow typed={entry.typed} />
    </div>
  );
  const last = guesses.at(-1);
  const note = (
    <div class="note short">
      {entry.problem ? (
        <Toned tone="caution">{entry.problem}</Toned>
      ) : (
        last && <span class="muted">last guess: {last}</span>
      )}
    </div>
  );
  return (
    <GameFrame title="Kilordle">
      {result ? (
        <Stage phase="over" compact prompt={standing}>
          <GameOver
            won={result === 'won'}
            headline={
              result === 'won'
                ? `Won in ${plural(guesses.length, 'guess', 'guesses')}`
                : `Lost, with ${plural(open.length, 'board')} unsolved`
            }
            onAgain={onAgain}
          />
        </Stage>
      ) : (
        <Stage prompt={[<Question unseen>Your guess</Question>, standing, boards, typing, note]}>
          <WordKeyboard entry={entry} />
        </Stage>
      )}
    </GameFrame>
  );
}
