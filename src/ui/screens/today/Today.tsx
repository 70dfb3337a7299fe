import type { JSX } from 'preact';
import { dayOf, isGraduating } from '../../../app/deck/graduation';
import { plan, readiness, study } from '../../../app/deck/study';
import { offlineStatus } from '../../../app/device';
import { keepGoing, resumable, startRound } from '../../../app/round/round';
import { streak } from '../../../app/store/states';
import type { Course } from '../../../course';
import { plural } from '../../../text';
import { isFinalReview, matchStanding } from '../../../training/schedule/match-day';
import { nextRoundIn, weakestCards, type Plan } from '../../../training/schedule/plan';
import { countWords, type Readiness } from '../../../training/schedule/readiness';
import { countCards, minutesFor, stepsFor, stepsOfRound } from '../../../training/schedule/round';
import type { Study } from '../../../training/schedule/study';
import { describeMatch } from '../../../wording/match';
import { describeReadiness, describeStandings } from '../../../wording/readiness';
import { onDay } from '../../components/dates';
import { GamePanel } from '../../components/page/GamePanel';
import { Icon } from '../../components/page/Icon';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Meter } from '../../components/page/Meter';
import { Page } from '../../components/page/Page';
import { gameOf, textOf } from '../../games';
import { OnArrival } from '../../shell/OnArrival';
import { go, href } from '../../shell/router';
import { Quicker } from '../courses/Quicker';
import { openRound, practise } from '../round/practise';
import { BackupHint } from './BackupHint';
import { Install } from './Install';
import { Wall } from './Wall';
import './today.css';

/** With more days of new cards than this, a shorter course is worth a mention. */
const HURRY_DAYS = 2;

const OFFLINE_LABELS = {
  preparing: '',
  ready: 'ready offline',
  incomplete: 'not yet saved for offline use',
  unsupported: 'online only',
};

function Standing({ learner, ready }: { learner: Study; ready: Readiness }): JSX.Element {
  const { course } = learner;
  const graduated = dayOf('graduated', course.deck);
  const notes = [
    ...describeStandings(ready),
    streak.value > 0 && `${streak.value}-day streak`,
    OFFLINE_LABELS[offlineStatus.value],
  ];
  return (
    <section class="panel standing">
      <div>
        <h2>{describeReadiness(ready, textOf(course).goalNoun)}</h2>
        <p class="muted">{notes.filter(Boolean).join(' · ') || '\u00a0'}</p>
      </div>
      <Wall course={course} readiness={ready} />
      {graduated !== undefined && (
        <a href={href('play', 'graduation')} class="graduated">
          Graduated {onDay(graduated, learner.today)}
        </a>
      )}
    </section>
  );
}

function Start({
  learner,
  today,
  brief,
}: {
  learner: Study;
  today: Plan;
  brief?: boolean;
}): JSX.Element {
  const { due, fresh, backlog, ahead } = today;
  const round = resumable('scheduled');
  if (round || due.length + fresh.length > 0) {
    const steps = round
      ? round.steps.slice(round.at)
      : stepsOfRound('scheduled', [...due, ...fresh], learner);
    const counts = [
      due.length > 0 && `${due.length}${backlog > 0 ? ` of ${due.length + backlog}` : ''} due`,
      fresh.length > 0 && `${fresh.length} new`,
    ];
    const what = round
      ? `resume, ${countCards(steps) || 'a game'} left`
      : counts.filter(Boolean).join(', ');
    return (
      <button class="button primary large" onClick={() => openRound(startRound)}>
        Start · {!brief && `${what} · `}
        {minutesFor(steps, learner.course)} min
      </button>
    );
  }

  if (today.daysOfNewCards === Infinity && learner.states.size === 0) {
    return (
      <p class="done">
        There is nothing to do, because New cards a day is 0 in{' '}
        <a href={href('settings')}>Settings</a>.
      </p>
    );
  }
  const weakest = weakestCards(learner);
  const wait = nextRoundIn(learner);
  return (
    <>
      <p class="done">
        <Icon name="check" />
        <b>Done for today.</b>
        {wait !== null && ` Next round ${wait === 1 ? 'tomorrow' : `in ${wait} days`}.`}
      </p>
      {isFinalReview(learner) && (
        <a class="button primary large" href={href('play', 'rehearsal')}>
          Start a rehearsal
        </a>
      )}
      {ahead.length > 0 && (
        <button class="button primary" onClick={() => openRound(keepGoing)}>
          Keep going · {ahead.length} new · {minutesFor(stepsFor(ahead, learner), learner.course)}{' '}
          min
        </button>
      )}
      {weakest.length > 0 && (
        <button class="button" onClick={() => practise(weakest)}>
          Start extra practice · {plural(weakest.length, 'card')}
        </button>
      )}
    </>
  );
}

function Outlook({ learner, today }: { learner: Study; today: Plan }): JSX.Element | null {
  const { course } = learner;
  const { left, daysOfNewCards: days } = today;
  if (left.length > today.due.length + today.fresh.length) {
    return (
      <p class="outlook">
        Most forgotten first. Today has {plural(left.length, 'card')} in all: about{' '}
        {minutesFor(stepsFor(left, learner), course)} min.
      </p>
    );
  }
  if (days === 0 || isFinalReview(learner)) return null;
  if (days === Infinity) {
    return learner.states.size === 0 ? null : (
      <p class="outlook">
        New cards are paused in <a href={href('settings')}>Settings</a>.
      </p>
    );
  }
  return (
    <p class="outlook">
      About {plural(days, 'day')} of new cards left.
      {days > HURRY_DAYS && (
        <Quicker course={course}>
          {(_, name, onSwitch) => (
            <>
              {' '}
              In a hurry?{' '}
              <button class="text-button" onClick={onSwitch}>
                <u>Switch to {name}</u>
              </button>
            </>
          )}
        </Quicker>
      )}
    </p>
  );
}

function Units({ course, ready }: { course: Course; ready: Readiness }): JSX.Element {
  return (
    <section class="units">
      <h2>Lessons</h2>
      <ul class="panel rows">
        {course.units.map((row) => {
          const { id } = row;
          const total = countWords(course.goals.filter(({ unit }) => unit === id));
          const learned = countWords(ready.learned.filter(({ unit }) => unit === id));
          return (
            <li>
              <a href={href('explore', 'unit', id)}>
                <span>{textOf(course).unit(row)}</span>
                <Meter share={learned / total} />
                <span class="muted">
                  {learned}/{total}
                  <span class="spoken"> learned</span>
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Today(): JSX.Element | null {
  const [learner, today, ready] = [study.value, plan.value, readiness.value];
  if (!learner || !today || !ready) return null;
  if (isGraduating.value) return <OnArrival run={() => go(href('play', 'graduation'))} />;
  const { course } = learner;
  const match = matchStanding(learner);
  const welcome =
    learner.states.size === 0 &&
    !match &&
    gameOf(course.deck).welcome?.(course, <Start brief learner={learner} today={today} />);
  const header = {
    title: 'alasa nimi',
    action: <a href={href('settings')}>Settings</a>,
    subtitle: (
      <a href={href('courses')}>
        {textOf(course).deckName} · {textOf(course).name} course
        <Icon name="down" />
      </a>
    ),
  };
  const matchDay = (
    <Menu>
      <MenuItem
        title="Match day"
        note={match ? describeMatch(match) : 'Name a date, and be ready for it.'}
        to={href('match')}
      />
    </Menu>
  );

  if (welcome) {
    return (
      <Page {...header}>
        {welcome}
        <p class="outlook">{OFFLINE_LABELS[offlineStatus.value] || '\u00a0'}</p>
        <Install />
        {matchDay}
        <BackupHint />
      </Page>
    );
  }
  return (
    <Page wide {...header}>
      <div class="column">
        <Standing learner={learner} ready={ready} />
        <Start learner={learner} today={today} />
        <Outlook learner={learner} today={today} />
        {match && (match.behind || isFinalReview(learner)) && (
          <p class="outlook">{describeMatch(match)}</p>
        )}
        {textOf(course).warning && (
          <p class="panel caution">
            <span>
              {textOf(course).warning} <a href={href('courses')}>See the courses</a>
            </span>
          </p>
        )}
        <GamePanel course={course} on="Today" />
        <Install />
        <BackupHint />
      </div>
      <div class="column">
        <Units course={course} ready={ready} />
        {matchDay}
      </div>
    </Page>
  );
}
