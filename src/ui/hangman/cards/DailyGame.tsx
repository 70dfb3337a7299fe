import type { ComponentProps, JSX } from 'preact';
import { openDailyGame } from '../../../app/hangman/series';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { resultOf } from '../../../games/hangman/play/game';
import type { Series } from '../../../games/hangman/play/series';
import { useTask } from '../../components/hooks';
import { Await } from '../../components/tasks/Await';
import type { RoundViews } from '../../game';
import { OnArrival } from '../../shell/OnArrival';
import { href } from '../../shell/router';
import { SeriesGame, SeriesResult } from '../parts/SeriesGame';

type Props = ComponentProps<NonNullable<RoundViews<HangmanCourse>['Game']>>;

function Playing({ course, slot, onDone }: Props & { slot: GameSlot<Series> }): JSX.Element {
  const game = slot.game.value?.games[0];
  if (!game) return <OnArrival run={() => onDone()} />;
  const won = resultOf(game) === 'won';
  const ending = (): JSX.Element => (
    <SeriesResult
      list={course.list}
      game={game}
      onContinue={() => onDone({ word: game.word, won })}
    >
      {!won && (
        <a class="text-button why" href={href('play', 'games', game.id)}>
          Review
        </a>
      )}
    </SeriesResult>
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
