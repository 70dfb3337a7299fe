import type { JSX } from 'preact';
import type { GameSlot } from '../../../app/store/game-slot';
import type { Course } from '../../../course';
import { useTask } from '../hooks';
import { Await } from '../tasks/TaskStatus';
import { BackToPlay } from './GameFrame';
import { useNewGame } from './NewGame';

/** The screens under #/play, by name. One that gives nothing leads back to Play. */
export type Screens<Played> = (
  slot: GameSlot<Played>,
  begin: (game: Played) => void,
) => Record<string, () => JSX.Element | null | undefined>;

interface Props<Played> {
  course: Course;
  view: string | undefined;
  open: () => Promise<GameSlot<Played>>;
  screens: Screens<Played>;
}

function Playing<Played>({
  slot,
  view = 'menu',
  screens,
}: Props<Played> & { slot: GameSlot<Played> }): JSX.Element {
  const [begin, question] = useNewGame(slot);
  const screen = new Map(Object.entries(screens(slot, begin))).get(view);
  return (
    <>
      {screen?.() ?? <BackToPlay />}
      {question}
    </>
  );
}

export function PlayRoutes<Played>(props: Props<Played>): JSX.Element {
  const task = useTask(props.open, [props.course]);
  return <Await task={task}>{(slot) => <Playing {...props} slot={slot} />}</Await>;
}
