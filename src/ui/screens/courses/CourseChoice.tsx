import type { ComponentChildren, JSX } from 'preact';
import { chooseCourse } from '../../../app/deck/choice';
import { studyOf } from '../../../app/deck/study';
import type { Course } from '../../../course';
import { plural } from '../../../text';
import { countsOf } from '../../../training/schedule/counts';
import { readinessOf } from '../../../training/schedule/match/match-ready';
import { planDay } from '../../../training/schedule/plan';
import { hasBegun } from '../../../training/schedule/study';
import { describeCounts } from '../../../wording/known';
import { describeReadiness } from '../../../wording/match-ready';
import { Choice } from '../../components/forms/Fields';

export interface Offer {
  name: string;
  promise: string;
  about: string;
  forWhom?: string;
}

export function CourseChoice({
  course,
  chosen,
  name,
  promise,
  about,
  forWhom,
}: Offer & { course: Course; chosen: boolean }): JSX.Element {
  const study = studyOf(course);
  const plan = planDay(study);
  const [days, ready] = [plan.daysOfNewCards, readinessOf(study, plan)];
  // Until some words have been asked, the estimate takes them to be known.
  const hopeful = !hasBegun(study) && !course.lastResort && course.cards.some(({ asks }) => asks);
  const time =
    days > 0 &&
    days < Infinity &&
    `${plural(days, 'day')} to learn${hopeful ? ', if you know the words' : ''}`;
  return (
    <Choice
      group="course"
      title={name}
      checked={chosen}
      onChoose={() => void chooseCourse(course.deck, course.id)}
    >
      <span>
        {forWhom && `${forWhom}. `}
        {promise}. {about}
      </span>
      <span class="muted">
        {[describeCounts(countsOf(study), 1), ready ? describeReadiness(ready) : time]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </Choice>
  );
}

export function CourseChoices({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="column" role="radiogroup" aria-label="Course">
      {children}
    </div>
  );
}
