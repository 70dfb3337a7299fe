import type { JSX } from 'preact';
import type { HangmanCourse } from '../../games/hangman/course';
import { namePattern } from '../../games/hangman/describe';
import { Page } from '../components/Page';
import type { ScreenProps } from '../game';
import { Branch } from './Branch';

export function Explore({ course, path }: ScreenProps<HangmanCourse>): JSX.Element {
  const roots =
    path[0] === 'branch'
      ? course.lessons
          .filter(({ id }) => id === `${path[1]}/${path[2] ?? ''}`)
          .map(({ nodes }) => nodes[0]!)
      : (course.units.find(({ id }) => id === path[1])?.roots ?? course.roots);
  return (
    <Page title="Explore">
      {roots.map((root) => (
        <>
          <h2>{namePattern(root.position)}</h2>
          <Branch course={course} root={root} />
        </>
      ))}
    </Page>
  );
}
