import type { JSX } from 'preact';
import { chooseCourse } from '../../app/deck';
import type { HangmanCourse } from '../../games/hangman/course';
import { COURSE_NAMES } from '../../games/hangman/strategy';
import { Choice } from '../components/Fields';
import { Page } from '../components/Page';
import type { ScreenProps } from '../game';
import { href } from '../router';

export function Courses({ course }: ScreenProps<HangmanCourse>): JSX.Element {
  return (
    <Page title="Course" back={href()}>
      {Object.entries(COURSE_NAMES).map(([id, name]) => (
        <Choice
          group="course"
          title={name}
          checked={id === course.id}
          onChoose={() => void chooseCourse(course.deck, id)}
        />
      ))}
    </Page>
  );
}
