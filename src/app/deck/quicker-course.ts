import type { Course } from '../../course';
import { isQuicker } from '../../training/schedule/match/quicker';
import type { Study } from '../../training/schedule/study';
import type { Job } from '../task';
import { requestFor } from './choice';
import type { CourseLoader } from './open-course';
import { studyOf } from './study';

/** The standing in the course's shorter one, if that exists and is quicker for this learner. */
export async function quickerCourse(
  course: Course,
  load: CourseLoader,
  job: Job,
): Promise<Study | null> {
  if (!course.shorter) return null;
  const request = { ...requestFor(course.deck), course: course.shorter, ifQuick: true };
  const shorter = await load(request, job).catch(() => undefined);
  // Where house rules leave no such course, another stands in for it.
  if (shorter?.id !== course.shorter) return null;
  return isQuicker(studyOf(shorter), studyOf(course)) ? studyOf(shorter) : null;
}
