import type { JSX } from 'preact';
import { formatNumber, plural } from '../../../text';
import { countDays, habitsIn, type Habit } from '../../../training/history/mistakes';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Section } from '../../components/page/Section';
import { NotFound } from '../../shell/NotFound';
import { href } from '../../shell/router';
import type { Past } from './spans';

const RECENT_DAYS = 7;

function describeHabit({ mistakes }: Habit, { study: { today } }: Past): string {
  const inGames = mistakes.filter(({ inGame }) => inGame).length;
  const recent = mistakes.some(({ day }) => today - day < RECENT_DAYS);
  return [
    `${plural(mistakes.length, 'time')} on ${plural(countDays(mistakes), 'day')}`,
    inGames > 0 && `${formatNumber(inGames)} in games`,
    !recent && `none in the last ${RECENT_DAYS} days`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function HabitList({ past }: { past: Past }): JSX.Element | null {
  const { habits, mistakes, span } = past;
  if (!habits) return null;
  const found = habitsIn(mistakes, habits.habitOf);
  return (
    <Section title="Your habits">
      {found.length === 0 ? (
        <p class="muted">
          None {span.within}. A habit is one kind of mistake, made three times or more over at least
          two days.
        </p>
      ) : (
        <Menu>
          {found.map((habit) => (
            <MenuItem
              title={habits.names[habit.code]}
              note={describeHabit(habit, past)}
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
  const Cases = habits.pages[code]!;
  const mistakes = past.mistakes.filter((mistake) => habits.habitOf(mistake) === code);
  const subtitle =
    mistakes.length > 0
      ? `${describeHabit({ code, mistakes }, past)}.`
      : `Not once ${span.within}.`;
  return (
    <Page title={habits.names[code]!} back={href('progress', span.route)} subtitle={subtitle}>
      {mistakes.length > 0 && <Cases course={study.course} mistakes={mistakes} />}
    </Page>
  );
}
