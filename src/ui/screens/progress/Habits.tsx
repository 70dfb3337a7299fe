import type { JSX } from 'preact';
import type { Mistake } from '../../../course';
import { formatNumber, plural } from '../../../text';
import {
  countDays,
  habitsIn,
  isHabitMended,
  type Mending,
  mendingOf,
} from '../../../training/history/mistakes';
import { describeMending } from '../../../wording/trend';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Section } from '../../components/page/Section';
import { Toned } from '../../components/page/Toned';
import { NotFound } from '../../shell/NotFound';
import { href } from '../../shell/router';
import type { Past } from './spans';

function describeHabit(mistakes: readonly Mistake[]): string {
  const inGames = mistakes.filter(({ inGame }) => inGame).length;
  const count = `${plural(mistakes.length, 'time')} on ${plural(countDays(mistakes), 'day')}`;
  return inGames > 0 ? `${count}, ${formatNumber(inGames)} in games` : count;
}

function Standing({ mending }: { mending: Mending }): JSX.Element {
  const text = describeMending(mending);
  return isHabitMended(mending) ? <Toned tone="right">{text}</Toned> : <>{text}</>;
}

export function HabitList({ past }: { past: Past }): JSX.Element | null {
  const { habits, mistakes, span } = past;
  if (!habits) return null;
  const found = habitsIn(mistakes, habits.habitOf)
    .map((habit) => ({ ...habit, mending: mendingOf(habit.mistakes, past.days, past.study) }))
    .sort((a, b) => Number(isHabitMended(a.mending)) - Number(isHabitMended(b.mending)));
  return (
    <Section title="Your habits">
      {found.length === 0 ? (
        <p class="muted">
          {past.inSpan.length === 0
            ? `You have not practised ${span.within}, so no habit has been tested.`
            : `None ${span.within}.`}
        </p>
      ) : (
        <Menu>
          {found.map((habit) => (
            <MenuItem
              title={habits.pages[habit.code]!.name}
              note={
                <>
                  {describeHabit(habit.mistakes)}
                  <br />
                  <Standing mending={habit.mending} />
                </>
              }
              to={href('progress', 'habit', habit.code, span.route)}
            />
          ))}
        </Menu>
      )}
    </Section>
  );
}

export function HabitPage({ past, code }: { past: Past; code: string }): JSX.Element {
  const { habits, span, study } = past;
  if (!habits || !Object.hasOwn(habits.pages, code)) return <NotFound />;
  const { name, Cases } = habits.pages[code]!;
  const mistakes = past.mistakes.filter((mistake) => habits.habitOf(mistake) === code);
  const subtitle =
    mistakes.length > 0 ? (
      <>
        {describeHabit(mistakes)}. <Standing mending={mendingOf(mistakes, past.days, study)} />
      </>
    ) : (
      `Not once ${span.within}.`
    );
  return (
    <Page title={name} back={href('progress', span.route)} subtitle={subtitle}>
      {mistakes.length > 0 && (
        <Cases course={study.course} mistakes={mistakes} courseOf={habits.courseOf} />
      )}
    </Page>
  );
}
