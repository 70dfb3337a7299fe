import type { JSX } from 'preact';
import type { GameSlot } from '../../../app/store/game-slot';
import type { Answer } from '../../../training/log';
import type { ScreenProps } from '../../game';
import { OnArrival } from '../../shell/OnArrival';
import { href, replace } from '../../shell/router';
import { useTask } from '../hooks';
import { Await } from '../tasks/Await';
import { BackToPlay } from './GameFrame';
import { useNewGame } from './NewGame';
import { AllGames, type DescribeGame, PastGame } from './PastGames';

/** A game's place, and the way to begin a new game in it. */
export interface Playing<Played> {
  slot: GameSlot<Played>;
  begin: (game: Played) => void;
}

/** What one game puts on the routes under #/play that all games share. */
export interface PlayScreens<Played> {
  /** The one game that #/play/rehearsal begins, unless `others` has that route. */
  dealRehearsal?: () => Played;
  describe: DescribeGame;
  menu: () => JSX.Element;
  game: (game: Played) => JSX.Element;
  review: (entry: Answer, all: Answer[]) => JSX.Element;
  /** Its own further screens, by name. */
  others?: Record<string, () => JSX.Element>;
}

interface Props<Played> extends ScreenProps {
  open: () => Promise<GameSlot<Played>>;
  screens: (playing: Playing<Played>) => PlayScreens<Played>;
}

function Screen<Played>(props: Props<Played> & { slot: GameSlot<Played> }): JSX.Element {
  const { course, slot } = props;
  const [view = 'menu', id] = props.path;
  const [begin, question] = useNewGame(slot);
  const { dealRehearsal, describe, menu, game, review, others } = props.screens({ slot, begin });
  const past = (): JSX.Element => (
    <PastGame course={course} id={id}>
      {review}
    </PastGame>
  );
  const routes: Record<string, () => JSX.Element | null> = {
    menu,
    rehearsal: () => (
      <OnArrival
        run={() => (slot.isRehearsing() ? replace(href('play', 'game')) : begin(dealRehearsal!()))}
      />
    ),
    game: () => slot.game.value && game(slot.game.value),
    review: past,
    games: id ? past : () => <AllGames course={course} describe={describe} />,
    ...others,
  };
  return (
    <>
      {(Object.hasOwn(routes, view) && routes[view]!()) || <BackToPlay />}
      {question}
    </>
  );
}

export function PlayRoutes<Played>(props: Props<Played>): JSX.Element {
  const task = useTask(props.open, [props.course]);
  return <Await task={task}>{(slot) => <Screen {...props} slot={slot} />}</Await>;
}
