import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Download } from '../../../app/backup/backup';
import { randomId } from '../../../app/clock';
import { setMatchDay } from '../../../app/deck/choice';
import { readiness, studyOf } from '../../../app/deck/study';
import type { Course } from '../../../course';
import { formatDay, isDayText, parseDay } from '../../../training/days';
import { reminderFile } from '../../../training/exports/reminder';
import { countsOf } from '../../../training/schedule/counts';
import { cardsForMatch } from '../../../training/schedule/match/match-day';
import { matchOf } from '../../../training/schedule/match/match-phase';
import { matchStanding, type MatchStanding } from '../../../training/schedule/match/match-standing';
import type { Study } from '../../../training/schedule/study';
import {
  describeArrears,
  describeEve,
  describeMatchNeeds,
  describeNeed,
  describeReview,
} from '../../../wording/match';
import { describeReadiness } from '../../../wording/match-ready';
import { nameDay } from '../../components/dates';
import { Problem, TextField } from '../../components/forms/Fields';
import { FileButton } from '../../components/forms/FileButton';
import { Page } from '../../components/page/Page';
import { Toned } from '../../components/page/Toned';
import { TwoCounts } from '../../components/page/TwoCounts';
import { Lazy } from '../../components/tasks/Lazy';
import type { ScreenProps } from '../../game';
import { gameOf, textOf } from '../../games';
import { href } from '../../shell/router';
import { Quicker } from '../courses/Quicker';

function describePace(course: Course, pace: MatchStanding): string {
  const { name } = textOf(course);
  if (pace.unseen === 0)
    return `You have seen every card of the ${name} course${course.keyWords ? ' that the match needs' : ''}.`;
  return `The ${name} course ${pace.fits ? 'fits' : 'does not fit well'}: it takes ${describeNeed(pace)}.`;
}

function Schedule({ study, pace }: { study: Study; pace: MatchStanding }): JSX.Element {
  const { course, today } = study;
  const arrears = describeArrears(pace);
  const ready = readiness.value;
  return (
    <section class="panel" aria-live="polite">
      <h2>
        <Toned tone={pace.fits && !arrears ? 'right' : 'caution'}>
          {arrears} {describePace(course, pace)}
        </Toned>
      </h2>
      {ready && (
        <p>
          <b>{describeReadiness(ready)}.</b> That takes {describeMatchNeeds(course)}.
          {course.cards
            .slice(cardsForMatch(course).length)
            .some(({ id, asks }) => asks && !study.states.has(id)) &&
            ' The other words come only as time allows.'}
        </p>
      )}
      <p>
        {pace.reviewLeft === null
          ? `The eve is ${nameDay(matchOf(study).eve, today)}. ${describeEve(course)}`
          : describeReview(pace)}
      </p>
      {!pace.fits && (
        <Quicker course={course}>
          {(other, name, onSwitch) => (
            <>
              <p>{describePace(other.course, matchStanding(other)!)}</p>
              <button class="button primary" onClick={onSwitch}>
                Switch to {name}
              </button>
            </>
          )}
        </Quicker>
      )}
    </section>
  );
}

function Reminder({
  study: { course, today },
  lastDay,
}: {
  study: Study;
  lastDay?: number;
}): JSX.Element {
  const time = useSignal('19:00');
  const make = (): Promise<Download> => {
    if (!/^\d\d:\d\d$/.test(time.value)) return Promise.reject(new Error('Choose a time first.'));
    const title = `alasa nimi: ${textOf(course).deckName}`;
    const text = reminderFile({
      id: randomId(),
      now: Date.now(),
      title,
      firstDay: today,
      lastDay,
      time: time.value,
      zone: {
        name: Intl.DateTimeFormat().resolvedOptions().timeZone,
        offsetAt: (instant) => -new Date(instant).getTimezoneOffset(),
      },
    });
    return Promise.resolve({ file: new File([text], 'alasa-nimi.ics', { type: 'text/calendar' }) });
  };
  return (
    <section class="panel">
      <h2>Daily reminder</h2>
      <TextField
        label="Time"
        type="time"
        value={time.value}
        help={`A calendar file that reminds you every day${lastDay === undefined ? '' : ' until the match'}, with no network.`}
        onInput={(value) => (time.value = value)}
      />
      <FileButton label="Download reminder" make={make} />
    </section>
  );
}

export function MatchDay({ course }: ScreenProps): JSX.Element {
  const study = studyOf(course);
  const pace = matchStanding(study);
  const typed = useSignal(pace ? formatDay(study.matchDay!) : '');
  const past = isDayText(typed.value) && parseDay(typed.value) < study.today;
  const choose = (value: string): void => {
    typed.value = value;
    if (value === '' || (isDayText(value) && parseDay(value) >= study.today))
      void setMatchDay(course.deck, value || null);
  };
  return (
    <Page title="Match day" back={href()} subtitle={textOf(course).deckName}>
      <div class="panel">
        <TextField
          label="Date"
          type="date"
          value={typed.value}
          help="New cards are paced to end before it."
          onInput={choose}
        />
        {past && <Problem>That day has passed. Choose today or a later one.</Problem>}
        {pace && (
          <button class="button" onClick={() => choose('')}>
            Clear the date
          </button>
        )}
      </div>
      {pace && <Schedule study={study} pace={pace} />}
      <section class="panel" aria-label="What you know">
        <TwoCounts counts={countsOf(study)} />
      </section>
      <Reminder study={study} lastDay={pace ? study.matchDay : undefined} />
      <Lazy quiet load={gameOf(course.deck).screens}>
        {({ MatchPanel }) => MatchPanel && <MatchPanel course={course} />}
      </Lazy>
    </Page>
  );
}
