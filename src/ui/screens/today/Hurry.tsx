import type { JSX } from 'preact';
import type { Course } from '../../../course';
import { Quicker } from '../courses/Quicker';

export function Hurry({ course }: { course: Course }): JSX.Element {
  return (
    <Quicker course={course}>
      {(_, name, onSwitch) => (
        <>
          {' '}
          In a hurry?{' '}
          <button class="text-button" onClick={onSwitch}>
            <u>Switch to {name}</u>
          </button>
        </>
      )}
    </Quicker>
  );
}
