import type { JSX } from 'preact';
import { chooseCourse } from '../../app/deck/choice';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../games/hangman/course/course';
import { winsForSure } from '../../games/hangman/strategies/strategy';
import { plural } from '../../text';
import { Figure } from '../components/drawings/Figure';
import { href } from '../shell/router';
import './welcome.css';

export function welcome(course: HangmanCourse): JSX.Element | false {
  if (course.deck !== TOKI_PONA_DECK || !winsForSure(course.strategy)) return false;
  return (
    <div class="welcome">
      <Figure lives={course.lives} />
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
