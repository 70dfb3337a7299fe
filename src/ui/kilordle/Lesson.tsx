import type { JSX } from 'preact';
import type { KilordleCourse } from '../../games/kilordle/course';
import { pairsIn, pairsOf } from '../../games/kilordle/pairs';
import { joinList } from '../../text';
import { namePair } from '../../wording/kilordle';
import { ReadLesson } from '../components/stage/ReadLesson';
import type { LessonProps } from '../game';
import '../word-games/tiles.css';
import './kilordle.css';

/** A word of the cover, with the letters marked that no other word has in that place. */
export function CoverWord({
  course: { cover, pairs },
  word,
}: {
  course: KilordleCourse;
  word: string;
}): JSX.Element {
  const others = pairsIn(cover.filter((other) => other !== word));
  const unique = pairsOf(word).filter((pair) => pairs.includes(pair) && !others.has(pair));
  return (
    <span
      class="tile-row"
      role="img"
      aria-label={`${word}: ${[...word].join(' ')}. Only it has ${joinList(unique.map(namePair))}`}
    >
      {pairsOf(word).map((pair, place) => (
        <span class={unique.includes(pair) ? 'tile in-place' : 'tile'}>{word[place]}</span>
      ))}
    </span>
  );
}

export function Lesson({
  course,
  lesson: { start, words },
  onDone,
}: LessonProps<KilordleCourse>): JSX.Element {
  const { cover } = course;
  if (words.length === cover.length) {
    return (
      <ReadLesson onDone={onDone}>
        <h1>The recital</h1>
        <p>Last, all {cover.length} words in one go. They are in alphabetical order.</p>
        <ol class="panel cover">
          {cover.map((word) => (
            <li>{word}</li>
          ))}
        </ol>
      </ReadLesson>
    );
  }
  return (
    <ReadLesson onDone={onDone}>
      <h1>
        Words {start + 1} to {start + words.length}
      </h1>
      <p>
        {start === 0
          ? `These ${cover.length} words win every Kilordle. They go in alphabetical order.`
          : `These come after ${cover[start - 1]}.`}{' '}
        A filled letter is in that place in no other word.
      </p>
      <div class="panel tile-rows centred">
        {words.map((word) => (
          <CoverWord course={course} word={word} />
        ))}
      </div>
    </ReadLesson>
  );
}
