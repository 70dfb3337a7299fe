import type { JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { dayOfGame } from '../../../app/games/kept';
import { revision } from '../../../app/store/stored';
import { cardIn } from '../../../course';
import { formatNumber, plural } from '../../../text';
import { countsOf } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Segments } from '../../components/page/Segments';
import { useGames } from '../../components/play/PastGames';
import { Await } from '../../components/tasks/Await';
import { loadedBy } from '../../components/tasks/Lazy';
import type { ScreenProps } from '../../game';
import { gameOf, textOf } from '../../games';
import { NotFound, ToToday } from '../../shell/NotFound';
import { href } from '../../shell/router';
import { AllWords } from './AllWords';
import { AllCards, CardHistory } from './CardHistory';
import { HabitList, HabitPage } from './Habits';
import { Improving } from './Improving';
import { isInSpan, loadPast, spanAt, SPANS, type Past } from './spans';
import { AllSpots, WorstSpots } from './TroubleSpots';

function GamesItem({ past: { study, span } }: { past: Past }): JSX.Element {
  const { course } = study;
  const state = useGames(course).state.value;
  const { describeOnCourse } = loadedBy(gameOf(course.deck).screens) ?? {};
  const games =
    state.status === 'done'
      ? state.value.filter((game) => isInSpan(dayOfGame(game), span, study))
      : undefined;
  const wins = games?.filter(({ rating }) => rating === 'good').length ?? 0;
  const note = games?.length
    ? `You won ${formatNumber(wins)} of ${plural(games.length, 'game')} ${span.within}. ${describeOnCourse?.(course, games) ?? ''}`
    : `None ${span.within}.`;
  return <MenuItem title="Your games" note={games ? note : '\u00a0'} to={href('play', 'games')} />;
}

function History({ past }: { past: Past }): JSX.Element {
  const { study, span } = past;

  const links = SPANS.map((option) => ({
    text: option.name,
    href: href('progress', option.route),
    current: option === span,
  }));
  return (
    <>
      <Segments label="Time span" links={links} />
      <div class="column">
        <Improving past={past} />
        <HabitList past={past} />
      </div>
      <div class="column">
        <WorstSpots past={past} />

        <Menu>
          <GamesItem past={past} />
          {countsOf(study).words.total > 0 && (
            <MenuItem title="Your words" to={href('progress', 'words')} />
          )}
          <MenuItem title="Every card's history" to={href('progress', 'cards')} />
        </Menu>
      </div>
    </>
  );
}

function Overview({ past }: { past: Past }): JSX.Element {
  const { course } = past.study;
  const { ProgressLead } = loadedBy(gameOf(course.deck).screens)!;
  const history =
    past.days.length > 0 ? (
      <History past={past} />
    ) : (
      <section class="panel">
        <h2>No rounds yet</h2>
        <p>After your first round, this page says what you miss, and whether you are improving.</p>
        <ToToday />
      </section>
    );
  return (
    <Page wide title="Progress" subtitle={textOf(course).deckName}>
      {ProgressLead ? <ProgressLead course={course}>{history}</ProgressLead> : history}
    </Page>
  );
}

function WithPast({
  study,
  route,
  children,
}: {
  study: Study;
  route?: string;
  children: (past: Past) => JSX.Element;
}): JSX.Element {
  const task = useTask(
    (job) => loadPast(study, spanAt(route), job),
    [study.course, study.today, route, revision.value],
  );
  return <Await task={task}>{children}</Await>;
}

export function Progress({ course, path }: ScreenProps): JSX.Element {
  const study = studyOf(course);
  const [route, id = ''] = path;
  if (route === 'cards') return <AllCards study={study} />;
  if (route === 'words') return <AllWords study={study} />;
  if (route === 'card')
    return study.states.has(id) || cardIn(course, id) ? (
      <CardHistory study={study} id={id} />
    ) : (
      <NotFound />
    );
  return (
    <WithPast study={study} route={path.at(-1)}>
      {(past) =>
        route === 'habit' ? (
          <HabitPage past={past} code={id} />
        ) : route === 'spots' ? (
          <AllSpots past={past} />
        ) : (
          <Overview past={past} />
        )
      }
    </WithPast>
  );
}
