import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { randomId } from '../../app/clock';
import { chooseCourse, requestFor, setMatchDay, studyOf } from '../../app/deck';
import type { Course } from '../../course';
import { plural } from '../../text';
import { formatDay, isDayText, parseDay } from '../../training/days';
import { paceFor } from '../../training/match-day';
import type { Pace } from '../../training/match-day';
import { reminderFile } from '../../training/reminder';
import type { Study } from '../../training/study';
import { Problem, TextField } from '../components/Fields';
import { FileButton } from '../components/FileButton';
import { Page } from '../components/Page';
import { Toned } from '../components/Stage';
import { Await } from '../components/TaskStatus';
import { nameDay } from '../dates';
import type { ScreenProps } from '../game';
import { loadCourse } from '../games';
import { useTask } from '../hooks';
import { href } from '../router';

function describePace({ name }: Course, { unseen, days, perDay, fits }: Pace): string {
  if (unseen === 0) return `${name} fits: you have seen every card.`;
  const need =
    days === 1
      ? `${plural(unseen, 'new card')} today`
      : `${plural(perDay, 'new card')} a day for ${days} days`;
  return fits ? `${name} fits: it takes ${need}.` : `${name} does not fit well: it takes ${need}.`;
}

function Shorter({ course, id }: { course: Course; id: string }): JSX.Element {
  const task = useTask(
    (job) => loadCourse({ ...requestFor(course.deck), course: id }, job),
    [course],
  );
  return (
    <Await task={task}>
      {(shorter) => {
        const pace = paceFor(studyOf(shorter));
        return (
          pace && (
            <>
              <p>{describePace(shorter, pace)}</p>
              <button class="button primary" onClick={() => void chooseCourse(course.deck, id)}>
                Switch to {shorter.name}
              </button>
            </>
          )
        );
      }}
    </Await>
  );
}

function Schedule({ study, pace }: { study: Study; pace: Pace }): JSX.Element {
  const { course, today, matchDay = today, newPerDay } = study;
  const eve = Math.max(today, matchDay - 1);
  return (
    <section class="panel" aria-live="polite">
      <h2>
        <Toned tone={pace.fits ? 'right' : 'caution'}>{describePace(course, pace)}</Toned>
      </h2>
      <p>
        {pace.unseen > 0 &&
          (pace.perDay > newPerDay
            ? 'Today will keep that pace for you. '
            : `Your ${newPerDay} a day are enough. `)}
        The full review and a rehearsal are {eve === today ? 'today' : `on ${nameDay(eve, today)}`}.
      </p>
      {!pace.fits && course.shorter && <Shorter course={course} id={course.shorter.id} />}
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
  const make = (): Promise<File> => {
    if (!/^\d\d:\d\d$/.test(time.value)) return Promise.reject(new Error('Choose a time first.'));
    const title = `alasa nimi: ${course.deckName}`;
    const text = reminderFile({
      id: randomId(),
      now: Date.now(),
      title,
      firstDay: today,
      lastDay,
      time: time.value,
    });
    return Promise.resolve(new File([text], 'alasa-nimi.ics', { type: 'text/calendar' }));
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
  const pace = paceFor(study);
  const typed = useSignal(pace ? formatDay(study.matchDay!) : '');
  const past = isDayText(typed.value) && parseDay(typed.value) < study.today;
  const choose = (value: string): void => {
    typed.value = value;
    if (value === '' || (isDayText(value) && parseDay(value) >= study.today))
      void setMatchDay(course.deck, value || null);
  };
  return (
    <Page title="Match day" back={href()} subtitle={course.deckName}>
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
      <Reminder study={study} lastDay={pace ? study.matchDay : undefined} />
    </Page>
  );
}
