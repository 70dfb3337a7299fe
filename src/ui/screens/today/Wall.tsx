import type { JSX } from 'preact';
import { wordStandings } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import { STANDING_NAMES } from '../../../wording/counts';
import { useSettled } from '../../components/hooks';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import '../../components/page/glyph.css';
import './wall.css';

/** A longer list has only its bar. */
const MAX_BRICKS = 300;
const COLUMNS = 14;

/** A brick for each word, in the order in which they are taught. */
export function Wall({ study }: { study: Study }): JSX.Element | null {
  const words = [...wordStandings(study)];
  const { word: infoOf } = textOf(study.course);
  // The bricks follow the first frame, so that Start does not wait for them.
  const laid = useSettled(study.course, 0);
  if (words.length === 0 || words.length > MAX_BRICKS) return null;
  return (
    <>
      <a
        class="wall"
        href={href('progress', 'words')}
        aria-label="All the words"
        style={{ '--columns': COLUMNS, '--rows': Math.ceil(words.length / COLUMNS) }}
      >
        {laid &&
          words.map(([word, standing]) => (
            <span class={`glyph brick ${standing}`} data-glyph={infoOf?.(word).glyph} />
          ))}
      </a>
      <p class="key-to-bricks muted">
        Words:
        {Object.entries(STANDING_NAMES).map(([standing, name]) => (
          <span>
            <span class={`brick ${standing}`} /> {name}
          </span>
        ))}
      </p>
    </>
  );
}
