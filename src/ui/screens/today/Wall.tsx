import type { JSX } from 'preact';
import type { Course } from '../../../course';
import { compareText } from '../../../text';
import { countWords, standingsByWord } from '../../../training/schedule/readiness';
import type { Readiness } from '../../../training/schedule/readiness';
import { Glyph } from '../../components/page/Glyph';
import { Meter } from '../../components/page/Meter';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import './wall.css';

/** A longer list gets a bar. */
const MAX_BRICKS = 300;

export function Wall({ course, readiness }: { course: Course; readiness: Readiness }): JSX.Element {
  const total = countWords(course.goals);
  const text = textOf(course);
  const standings =
    total <= MAX_BRICKS && [...standingsByWord(readiness)].sort(([a], [b]) => compareText(a, b));
  return (
    <a class="wall" href={href('progress', 'words')} aria-label={`All the ${text.goalNoun}`}>
      {standings ? (
        standings.map(([word, standing]) => (
          <span class={`brick ${standing}`}>
            <Glyph glyph={text.word?.(word).glyph} />
          </span>
        ))
      ) : (
        <Meter share={countWords(readiness.learned) / total} />
      )}
    </a>
  );
}
