import type { ComponentProps, JSX } from 'preact';
import { judgeGames } from '../../../app/games/judging';
import { openDailyGame } from '../../../app/hangman/series';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { resultOf } from '../../../games/hangman/play/game';
import type { Series } from '../../../games/hangman/play/series';
import { useTask } from '../../components/hooks';
import { Await } from '../../components/tasks/Await';
import type { RoundViews } from '../../game';
import { OnArrival } from '../../shell/OnArrival';
import { SeriesGame, SeriesResult } from '../parts/SeriesGame';

type Props = ComponentProps<NonNullable<RoundViews<HangmanCourse>['Game']>>;

function Playing({ course, slot, onDone }: Props & { slot: GameSlot<Series> }): JSX.Element {
  const game = slot.game.value?.games[0];
  if (!game) return <OnArrival run={() => onDone()} />;
  const end = async (): Promise<void> => {
    // The finish must not celebrate Match-ready before this game's faults have counted.
    if (course.keyWords) await judgeGames(course);
    onDone({ word: game.word, won: resultOf(game) === 'won' });
  };
  const ending = (): JSX.Element => (
    <SeriesResult course={course} game={game} onContinue={() => void end()} />
  );
  const skip = (): void => {
    slot.begin(null);
    onDone();
  };
  const note = (
    <button class="text-button" onClick={skip}>
      <u>Skip</u>
    </button>
  );
  return (
    <SeriesGame
      course={course}
      slot={slot}
      game={game}
      question="Today’s game"
      note={note}
      ending={ending}
    />
  );
}

export function DailyGame(props: Props): JSX.Element {
  const task = useTask(() => openDailyGame(props.course, props.round), []);
  return <Await task={task}>{(slot) => <Playing {...props} slot={slot} />}</Await>;
}
