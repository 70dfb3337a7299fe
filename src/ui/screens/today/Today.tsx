import type { JSX } from 'preact';
import { plan, readiness, study } from '../../../app/deck/study';
import { offlineStatus } from '../../../app/device';
import { resumable, startRound } from '../../../app/round/round';
import { streak } from '../../../app/store/history';
import type { Course } from '../../../course';
import { formatNumber, plural } from '../../../text';
import { isFinalReview, matchStanding } from '../../../training/schedule/match-day';
import { nextRoundIn, weakestCards } from '../../../training/schedule/plan';
import type { Plan } from '../../../training/schedule/plan';
import { countWords } from '../../../training/schedule/readiness';
import type { Readiness } from '../../../training/schedule/readiness';
import { countCards, minutesFor, stepsFor } from '../../../training/schedule/round';
import type { Study } from '../../../training/schedule/study';
import { describeMatch } from '../../../wording/match';
import { Icon } from '../../components/page/Icon';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Meter } from '../../components/page/Meter';
import { Page } from '../../components/page/Page';
import { textOf } from '../../games';
import { go, href } from '../../shell/router';
import { practise } from '../round/practise';
import { BackupHint } from './BackupHint';
import { Install } from './Install';
import './today.css';

/** With more days of new cards than this, a shorter course is worth a mention. */
const HURRY_DAYS = 2;

const OFFLINE_LABELS = {
  preparing: '',
  ready: 'ready offline',
  incomplete: 'not yet saved for offline use',
  unsupported: 'online only',
};

function Standing({ course, secure }: { course: Course; secure: number }): JSX.Element {
  const total = countWords(course.goals);
  const notes = [
    streak.value > 0 && `${streak.value}-day streak`,
    OFFLINE_LABELS[offlineStatus.value],
  ];
  return (
    <section class="panel standing">
      <svg class="ring" viewBox="0 0 88 88" aria-hidden="true">
        <circle cx="44" cy="44" r="39" />
        {secure > 0 && (
          <circle
            class="filled"
            cx="44"
            cy="44"
            r="39"
            pathLength={total}
            stroke-dasharray={`${secure} ${total}`}
          />
        )}
        <text x="44" y="44">
          {total > 999 ? `${Math.floor((100 * secure) / total)}%` : secure}
        </text>
      </svg>
      <div>
        <h2>
          {formatNumber(secure)} of {formatNumber(total)} {textOf(course).goalNoun} secure
        </h2>
        <p class="muted">{notes.filter(Boolean).join(' · ') || '\u00a0'}</p>
      </div>
    </section>
  );
}

function start(): void {
  if (startRound()) go(href('round'));
}

function Start({ learner, today }: { learner: Study; today: Plan }): JSX.Element {
  const { due, fresh, backlog } = today;
  const round = resumable('scheduled');
  if (round || due.length + fresh.length > 0) {
    const steps = round ? round.steps.slice(round.at) : stepsFor([...due, ...fresh], learner);
    const counts = [
      due.length > 0 && `${due.length}${backlog > 0 ? ` of ${due.length + backlog}` : ''} due`,
      fresh.length > 0 && `${fresh.length} new`,
    ];
    const what = round ? `resume, ${countCards(steps)} left` : counts.filter(Boolean).join(', ');
    return (
      <button class="button primary large" onClick={start}>
        Start · {what} · {minutesFor(steps)} min
      </button>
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
      {weakest.length > 0 && (
        <button class="button large" onClick={() => practise(weakest)}>
          Start extra practice · {plural(weakest.length, 'card')}
        </button>
      )}
    </>
  );
}

function Outlook({ learner, today }: { learner: Study; today: Plan }): JSX.Element | null {
  const { course } = learner;
  const { backlog, left, daysOfNewCards: days } = today;
  if (backlog > 0) {
    return (
      <p class="outlook">
        Most forgotten first. Today has {plural(left.length, 'card')} in all: about{' '}
        {minutesFor(stepsFor(left, learner))} min.
      </p>
    );
  }
  if (days === 0 || isFinalReview(learner)) return null;
  if (days === Infinity) {
    return (
      <p class="outlook">
        New cards are paused in <a href={href('settings')}>Settings</a>.
      </p>
    );
  }
  return (
    <p class="outlook">
      {plural(days, 'day')} of new cards left.
      {course.shorter && days > HURRY_DAYS && (
        <>
          {' '}
          In a hurry? <a href={href('courses')}>{textOf(course).shorterName}</a>
        </>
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
          const secure = countWords(ready.secure.filter(({ unit }) => unit === id));
          return (
            <li>
              <a href={href('explore', 'unit', id)}>
                <span>{textOf(course).unit(row)}</span>
                <Meter share={secure / total} />
                <span class="muted">
                  {secure}/{total}
                  <span class="spoken"> secure</span>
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
  const { course } = learner;
  const match = matchStanding(learner);
  return (
    <Page
      wide
      title="alasa nimi"
      action={<a href={href('settings')}>Settings</a>}
      subtitle={
        <a href={href('courses')}>
          {textOf(course).deckName} · {textOf(course).name} course
          <Icon name="down" />
        </a>
      }
    >
      <div class="column">
        <Standing course={course} secure={countWords(ready.secure)} />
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
        <Install />
        <BackupHint />
      </div>
      <div class="column">
        <Units course={course} ready={ready} />
        <Menu>
          <MenuItem
            title="Match day"
            note={match ? describeMatch(match) : 'Name a date, and be ready for it.'}
            to={href('match')}
          />
        </Menu>
      </div>
    </Page>
  );
}
