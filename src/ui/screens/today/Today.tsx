import type { JSX } from 'preact';
import { isGraduating } from '../../../app/deck/graduation';
import { counts, plan, study } from '../../../app/deck/study';
import { offlineStatus } from '../../../app/device';
import { keepGoing, resumable, startRound } from '../../../app/round/round';
import { practisedDays, streak } from '../../../app/store/states';
import { plural } from '../../../text';
import { isFinalReview, paceFor } from '../../../training/schedule/match-day';
import { nextRoundIn, type Plan, weakestCards } from '../../../training/schedule/plan';
import { countCards, minutesFor, stepsFor, stepsOfRound } from '../../../training/schedule/round';
import { hasBegun, type Study } from '../../../training/schedule/study';
import { loadRound } from '../../chunks/load';
import { Icon } from '../../components/page/Icon';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { TwoCounts } from '../../components/page/TwoCounts';
import { Lazy } from '../../components/tasks/Lazy';
import { gameOf, textOf } from '../../games';
import { OnArrival } from '../../shell/OnArrival';
import { go, href } from '../../shell/router';
import { openRound, practise } from '../round/practise';
import { Install } from './Install';
import { Wall } from './Wall';
import './today.css';

/** With more days of new cards than this, a shorter course is worth a mention. */
const HURRY_DAYS = 2;

const PACE_CHANGES = {
  reviews: 'Reviews take the place of some new cards today. ',
  match: 'More new cards today, to finish before your match. ',
};

const OFFLINE_LABELS = {
  preparing: '',
  ready: 'ready offline',
  incomplete: 'not yet saved for offline use',
  unsupported: 'online only',
};

function Standing({ learner }: { learner: Study }): JSX.Element {
  const notes = [
    streak.value > 0 && `${streak.value}-day streak`,
    OFFLINE_LABELS[offlineStatus.value],
  ];
  return (
    <section class="panel standing" aria-label="What you know">
      <TwoCounts counts={counts.value!} />
      <Wall study={learner} />
      <p class="muted small">{notes.filter(Boolean).join(' · ') || '\u00a0'}</p>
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

  if (today.daysOfNewCards === Infinity && !hasBegun(learner)) {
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
    return !hasBegun(learner) ? null : (
      <p class="outlook">
        New cards are paused in <a href={href('settings')}>Settings</a>.
      </p>
    );
  }
  return (
    <p class="outlook">
      {today.because && today.fresh.length > 0 && PACE_CHANGES[today.because]}
      About {plural(days, 'day')} of new cards left.
      {days > HURRY_DAYS && (
        <Lazy quiet load={loadRound}>
          {({ Hurry }) => <Hurry course={course} />}
        </Lazy>
      )}
    </p>
  );
}

function BackupHint(): JSX.Element {
  return practisedDays.value.size === 0 ? (
    <p class="outlook">
      Used it before? <a href={href('settings', 'restore')}>Restore a backup</a>. Or:{' '}
      <a href={href('open')}>Open a link</a>
    </p>
  ) : (
    <Lazy quiet load={loadRound}>
      {({ BackupDue }) => <BackupDue />}
    </Lazy>
  );
}

function MatchLine({ learner: { matchDay = -Infinity, today } }: { learner: Study }): JSX.Element {
  const days = matchDay - today;
  const when = days > 1 ? `in ${days} days` : days ? 'tomorrow' : 'today';
  return (
    <Menu>
      <MenuItem
        title={days < 0 ? 'Match day: set a date' : `Match day is ${when}`}
        to={href('match')}
      />
    </Menu>
  );
}

export function Today(): JSX.Element | null {
  const [learner, today] = [study.value, plan.value];
  if (!learner || !today) return null;
  if (isGraduating.value) return <OnArrival run={() => go(href('play', 'graduation'))} />;
  const { course } = learner;
  const welcome =
    !hasBegun(learner) &&
    !paceFor(learner) &&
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
  const matchDay = <MatchLine learner={learner} />;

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
        <Standing learner={learner} />
        <Start learner={learner} today={today} />
        <Outlook learner={learner} today={today} />
      </div>
      <div class="column">
        {textOf(course).warning && (
          <p class="panel caution">
            <span>
              {textOf(course).warning} <a href={href('courses')}>See the courses</a>
            </span>
          </p>
        )}
        {matchDay}
        <Lazy quiet load={gameOf(course.deck).views}>
          {({ TodayPanel }) => TodayPanel && <TodayPanel course={course} />}
        </Lazy>
        <Install />
        <BackupHint />
      </div>
    </Page>
  );
}
