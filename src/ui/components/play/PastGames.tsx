import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { today } from '../../../app/clock';
import {
  dateOfGame,
  dayOfGame,
  loadGames,
  loadGamesByDay,
  removeGame,
} from '../../../app/games/kept';
import { storedMerges } from '../../../app/store/stored';
import type { Task } from '../../../app/task';
import type { Course } from '../../../course';
import { plural } from '../../../text';
import { calendarDay } from '../../../training/calendar';
import type { Answer } from '../../../training/log';
import { goUp, href } from '../../shell/router';
import { nameDay } from '../dates';
import { Confirm } from '../forms/Confirm';
import { useTask } from '../hooks';
import { Menu, MenuItem } from '../page/Menu';
import { Page } from '../page/Page';
import { Section } from '../page/Section';
import { Toned } from '../page/Toned';
import { Await } from '../tasks/Await';
import { BackToPlay } from './GameFrame';

const ON_PLAY = 3;
const AT_ONCE = 100;

/** How a game sums up one of its own: what happened, and against whom. */
export type DescribeGame = (entry: Answer) => { result: string; where: string };

interface Props {
  course: Course;
  describe: DescribeGame;
}

export function useGames({ deck }: Course): Task<Answer[]> {
  return useTask(() => loadGamesByDay(deck), [deck, storedMerges.value]);
}

/** A game's own date is the calendar's, whose day turns before the app's does. */
export function nameDayOfGame(game: Answer): string {
  return nameDay(
    dayOfGame(game),
    dateOfGame(game) === undefined ? today.value : calendarDay(Date.now()),
  );
}

export function GameRows({
  games,
  describe,
}: {
  games: Answer[];
  describe: DescribeGame;
}): JSX.Element {
  return (
    <Menu>
      {games.map((entry) => {
        const { result, where } = describe(entry);
        return (
          <MenuItem
            title={<Toned tone={entry.rating === 'good' ? 'right' : 'wrong'}>{result}</Toned>}
            note={`${where} · ${nameDayOfGame(entry)}`}
            to={href('play', 'games', entry.id)}
          />
        );
      })}
    </Menu>
  );
}

export function LatestGames({ course, describe }: Props): JSX.Element | null {
  const state = useGames(course).state.value;
  if (state.status !== 'done' || state.value.length === 0) return null;
  return (
    <Section title="Your games" all={state.value.length} to={href('play', 'games')}>
      <GameRows games={state.value.slice(0, ON_PLAY)} describe={describe} />
    </Section>
  );
}

export function AllGames({ course, describe }: Props): JSX.Element {
  const [limit, setLimit] = useState(AT_ONCE);
  return (
    <Page title="Your games" back={href('play')}>
      <Await task={useGames(course)}>
        {(games) =>
          games.length === 0 ? (
            <p class="panel">Each game that you finish is kept here, with its review.</p>
          ) : (
            <>
              <GameRows games={games.slice(0, limit)} describe={describe} />
              {limit < games.length && (
                <button class="button" onClick={() => setLimit(limit + 5 * AT_ONCE)}>
                  {plural(games.length - limit, 'more game')}
                </button>
              )}
            </>
          )
        }
      </Await>
    </Page>
  );
}

interface PastGameProps {
  course: Course;
  /** Without one, the latest. */
  id?: string;
  children: (entry: Answer, all: Answer[]) => JSX.Element;
}

export function PastGame({ course, id, children }: PastGameProps): JSX.Element {
  return (
    <Await task={useTask(() => loadGames(course.deck), [course.deck, id])}>
      {(games) => {
        const entry = games.find((game) => game.id === (id ?? game.id));
        return entry ? children(entry, games) : <BackToPlay />;
      }}
    </Await>
  );
}

export function RemoveGame({ id }: { id: string }): JSX.Element {
  return (
    <Confirm
      quiet
      label="Remove this game"
      question="Remove this game?"
      action="Remove"
      onConfirm={() => void removeGame(id).then(() => goUp(href('play', 'games')))}
    >
      It leaves Your games, and its faults no longer count against you.
    </Confirm>
  );
}
