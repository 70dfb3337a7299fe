import type { JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { loadDayTotals } from '../../../app/store/history';
import { revision } from '../../../app/store/stored';
import type { DayTotals } from '../../../training/history/replay';
import { periodsOf } from '../../../training/history/statistics';
import { countsOf } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Segments } from '../../components/page/Segments';
import { TwoCounts } from '../../components/page/TwoCounts';
import { Await } from '../../components/tasks/TaskStatus';
import type { ScreenProps } from '../../game';
import { textOf } from '../../games';
import { NotFound, ToToday } from '../../shell/NotFound';
import { href } from '../../shell/router';
import { AllWords } from './AllWords';
import { Calendar } from './Calendar';
import { AllCards, CardHistory } from './CardHistory';
import { ComingUp, Games, Mistakes } from './Charts';
import { TroubleSpots } from './TroubleSpots';
import './progress.css';

const SPANS = [
  { route: '', text: '2 weeks', days: 14 },
  { route: 'quarter', text: '3 months', days: 91 },
  { route: 'all', text: 'All time', days: Infinity },
] as const;

/** More points than this blur together on a phone, so days are grouped. */
const MAX_POINTS = 40;

function History({
  study,
  days,
  route,
}: {
  study: Study;
  days: DayTotals[];
  route: string;
}): JSX.Element {
  const { today } = study;
  const span = SPANS.find((option) => option.route === route) ?? SPANS[0];
  const length =
    span.days < Infinity ? span.days : Math.max(SPANS[0].days, today - days[0]!.day + 1);
  const periods = periodsOf(days, today - length + 1, today, Math.ceil(length / MAX_POINTS));
  const links = SPANS.map((option) => ({
    text: option.text,
    href: href('progress', option.route),
    current: option === span,
  }));
  return (
    <>
      <Segments label="Time span" links={links} />
      <div class="column">
        <Mistakes study={study} periods={periods} />
        <TroubleSpots study={study} days={days} />
      </div>
      <div class="column">
        <section class="panel" aria-label="What you know">
          <TwoCounts counts={countsOf(study)} />
        </section>
        <Calendar
          practised={new Set(days.map(({ day }) => day))}
          today={today}
          allTime={span.days === Infinity}
        />
        <ComingUp study={study} />
        <Games study={study} periods={periods} />
      </div>
    </>
  );
}

function Empty(): JSX.Element {
  return (
    <section class="panel">
      <h2>Nothing to show yet</h2>
      <p>After your first round, your mistakes, trouble spots and days of practice appear here.</p>
      <ToToday />
    </section>
  );
}

function Overview({ study, route }: { study: Study; route: string }): JSX.Element {
  const { course } = study;
  const task = useTask(() => loadDayTotals(course.deck), [course, revision.value]);
  return (
    <Page wide title="Progress" subtitle={textOf(course).deckName}>
      <Await task={task}>
        {(days) =>
          days.length > 0 ? <History study={study} days={days} route={route} /> : <Empty />
        }
      </Await>
    </Page>
  );
}

export function Progress({ course, path: [route = '', id] }: ScreenProps): JSX.Element {
  const study = studyOf(course);
  if (route === 'cards') return <AllCards study={study} />;
  if (route === 'words') return <AllWords study={study} />;
  if (route !== 'card') return <Overview study={study} route={route} />;
  const known = id && (study.states.has(id) || course.cards.some((card) => card.id === id));
  return known ? <CardHistory study={study} id={id} /> : <NotFound />;
}
