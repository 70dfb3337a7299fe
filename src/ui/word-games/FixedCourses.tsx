import type { JSX } from 'preact';
import { changeSetting, setting } from '../../app/store/settings';
import type { Course } from '../../course';
import { Toggle } from '../components/forms/Fields';
import { useTask } from '../components/hooks';
import { Await } from '../components/tasks/TaskStatus';
import { CourseChoice, CourseChoices } from '../screens/courses/CourseChoice';
import type { Offer } from '../screens/courses/CourseChoice';

interface Props<GameCourse extends Course> {
  ids: readonly string[];
  chosen: string;
  load: (id: string) => Promise<GameCourse>;
  describe: (course: GameCourse) => Offer;
}

/** The options of Wordle and of Kilordle: one of their shipped courses, and their keyboard. */
export function FixedCourses<GameCourse extends Course>({
  ids,
  chosen,
  load,
  describe,
}: Props<GameCourse>): JSX.Element {
  const task = useTask(() => Promise.all(ids.map(load)), []);
  return (
    <Await
      task={task}
      below={
        <div class="panel">
          <Toggle
            label="QWERTY keyboard"
            help="The familiar order, with narrower keys."
            checked={setting('qwerty') === true}
            onChange={(value) => void changeSetting('qwerty', value)}
          />
        </div>
      }
    >
      {(courses) => (
        <CourseChoices>
          {courses.map((course) => (
            <CourseChoice course={course} chosen={course.id === chosen} {...describe(course)} />
          ))}
        </CourseChoices>
      )}
    </Await>
  );
}
