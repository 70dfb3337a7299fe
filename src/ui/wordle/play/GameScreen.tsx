import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameSlot } from '../../../app/store/game-slot';
import { prepareSolver } from '../../../app/wordle/solve';
import { range } from '../../../collections';
import { resultOf, rowsOf } from '../../../games/wordle/clues';
import type { WordleCourse } from '../../../games/wordle/course';
import { wordleEntry, type WordleGame } from '../../../games/wordle/play/game';
import { MAX_GUESSES } from '../../../games/wordle/score';
import { plural } from '../../../text';
import { calendarDay } from '../../../training/calendar';
import { formatDay } from '../../../training/days';
import { speakRow } from '../../../wording/wordle/rows';
import { Toned } from '../../components/page/Toned';
import { GameFrame, GameOver } from '../../components/play/GameFrame';
import { Question, Stage } from '../../components/stage/Stage';
import { announce } from '../../shell/announce';
import { OpenRow, TileRow } from '../../word-games/Tiles';
import { useTyping, WordKeyboard } from '../../word-games/WordKeyboard';
import { flawOfGuess, keyStates } from '../guesses';

interface Props {
  course: WordleCourse;
  slot: GameSlot<WordleGame>;
  game: WordleGame;
  onAgain: () => void;
}

export function GameScreen({ course, slot, game, onAgain }: Props): JSX.Element {
  const { answer, guesses } = game;
  const rows = rowsOf(guesses, answer);
  const result = resultOf(rows);
  useEffect(() => prepareSolver(course), []);

  const entry = useTyping(
    (word) => flawOfGuess(course, rows, word),
    (word) => {
      const next = { ...game, guesses: [...guesses, word] };
      const after = rowsOf(next.guesses, answer);
      const end = resultOf(after);
      announce(speakRow(after.at(-1)!));
      if (end)
        slot.finish(
          next,
          wordleEntry({ ...next, hard: course.hard, date: formatDay(calendarDay(Date.now())) }),
        );
      else slot.move(next);
    },
  );

  const board = (
    <div id="board" class="tile-rows six">
      {range(MAX_GUESSES).map((index) =>
        rows[index] ? (
          <TileRow row={rows[index]} />
        ) : (
          <OpenRow typed={index === rows.length && !result ? entry.typed : undefined} />
        ),
      )}
    </div>
  );
  const note = (
    <div class="note">{entry.problem && <Toned tone="caution">{entry.problem}</Toned>}</div>
  );
  return (
    <GameFrame
      title={`${game.opponent === 'rehearsal' ? 'Rehearsal' : 'Wordle'}${course.hard ? ', hard mode' : ''}`}
    >
      {result ? (
        <Stage phase="over" compact prompt={board}>
          <GameOver
            won={result === 'won'}
            headline={
              result === 'won'
                ? `Won in ${plural(rows.length, 'guess', 'guesses')}`
                : `Lost: it was ${answer}`
            }
            onAgain={onAgain}
          />
        </Stage>
      ) : (
        <Stage prompt={[<Question unseen>Your guess</Question>, board, note]}>
          <WordKeyboard entry={entry} states={keyStates(rows)} />
        </Stage>
      )}
    </GameFrame>
  );
}
