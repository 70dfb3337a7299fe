import type { JSX } from 'preact';
import { changeSetting, setting } from '../../app/store/settings';
import type { Job } from '../../app/task';
import type { Course } from '../../course';
import { Toggle } from '../components/forms/Fields';
import { useTask } from '../components/hooks';
import { Await } from '../components/tasks/Await';
import { CourseChoice, CourseChoices, type Offer } from '../screens/courses/CourseChoice';

interface Props<GameCourse extends Course> {
  ids: readonly string[];
  chosen: string;
  load: (id: string, job: Job) => Promise<GameCourse>;
  describe: (course: GameCourse) => Offer;
  /** What follows a course's row. */
  under?: (course: GameCourse) => JSX.Element;
}

/** The options of Wordle and of Kilordle: one of their courses, and their keyboard. */
export function FixedCourses<GameCourse extends Course>({
  ids,
  chosen,
  load,
  describe,
  under,
}: Props<GameCourse>): JSX.Element {
  const task = useTask((job) => Promise.all(ids.map((id) => load(id, job))), [ids.join()]);
  return (
    <Await
      task={task}
      below={
        <div class="panel">
          <Toggle
            label="QWERTY keyboard"
            help="Turn it off for wider keys, from a to z."
            checked={setting('qwerty')}
            onChange={(value) => void changeSetting('qwerty', value)}
          />
        </div>
      }
    >
      {(courses) => (
        <CourseChoices>
          {courses.map((course) => (
            <>
              <CourseChoice course={course} chosen={course.id === chosen} {...describe(course)} />
              {under?.(course)}
            </>
          ))}
        </CourseChoices>
      )}
    </Await>
  );
}
