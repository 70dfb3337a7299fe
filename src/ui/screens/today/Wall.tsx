import type { JSX } from 'preact';
import type { Course } from '../../../course';
import { countWords, standingsByWord, type Readiness } from '../../../training/schedule/readiness';
import { useSettled } from '../../components/hooks';
import { Meter } from '../../components/page/Meter';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import '../../components/page/glyph.css';
import './wall.css';

/** A longer list gets a bar. */
const MAX_BRICKS = 300;
const COLUMNS = 14;

export function Wall({ course, readiness }: { course: Course; readiness: Readiness }): JSX.Element {
  const total = countWords(course.goals);
  const text = textOf(course);
  // The bricks follow the first frame, so that Start does not wait for them.
  const laid = useSettled(course, 0);
  const hasBricks = total <= MAX_BRICKS;
  const rows = hasBricks ? Math.ceil(total / COLUMNS) : 1;
  return (
    <a
      class="wall"
      href={href('progress', 'words')}
      aria-label={`All the ${text.goalNoun}`}
      style={{ '--columns': COLUMNS, aspectRatio: `${COLUMNS} / ${rows}` }}
    >
      {hasBricks ? (
        laid &&
        [...standingsByWord(readiness)].map(([word, standing]) => (
          <span class={`glyph brick ${standing}`} data-glyph={text.word?.(word).glyph} />
        ))
      ) : (
        <Meter share={countWords(readiness.learned) / total} />
      )}
    </a>
  );
}
