import type { JSX } from 'preact';
import { chooseCourse } from '../../app/deck/choice';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../games/hangman/course/course';
import { winsForSure } from '../../games/hangman/strategies/strategy';
import { plural } from '../../text';
import { loadRound } from '../chunks/load';
import { useSettled } from '../components/hooks';
import { Lazy } from '../components/tasks/Lazy';
import { href } from '../shell/router';
import './welcome.css';

/** It follows the first frame, so that Start does not wait for it. */
function Mascot({ lives }: { lives: number }): JSX.Element {
  return (
    <div class="mascot">
      {useSettled(lives, 0) && (
        <Lazy quiet load={loadRound}>
          {(chunk) => <chunk.Figure lives={lives} />}
        </Lazy>
      )}
    </div>
  );
}

export function welcome(course: HangmanCourse): JSX.Element | false {
  if (course.deck !== TOKI_PONA_DECK || !winsForSure(course.strategy)) return false;
  return (
    <div class="welcome">
      <Mascot lives={course.lives} />
      <h2>Never lose at toki pona hangman</h2>
      <p>
        A proven strategy beats all {plural(course.list.words.length, 'word')}.{' '}
        <a href={href('play', 'reversed')}>Think of a word</a> and see.
      </p>
      <button
        class="text-button"
        onClick={() => void chooseCourse(course.deck, course.teachesWords ? 'no-words' : 'classic')}
      >
        {course.teachesWords ? 'No toki pona? ' : 'Know some toki pona? '}
        <u>{course.teachesWords ? 'Win with No words' : 'Learn Classic'}</u>
      </button>
    </div>
  );
}
