import type { JSX } from 'preact';
import { wordStandings } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import { STANDING_NAMES } from '../../../wording/counts';
import { loadRound } from '../../chunks/load';
import { useSettled } from '../../components/hooks';
import { Lazy } from '../../components/tasks/Lazy';
import { href } from '../../shell/router';
import './wall.css';

/** A longer list has only its bar. */
const MAX_BRICKS = 300;
const COLUMNS = 14;

/** A brick for each word, in the order in which they are taught. */
export function Wall({ study }: { study: Study }): JSX.Element | null {
  const words = [...wordStandings(study)];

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
        {laid && (
          <Lazy quiet load={loadRound}>
            {({ Bricks }) => <Bricks study={study} />}
          </Lazy>
        )}
      </a>
      <p class="key-to-bricks muted">
        {Object.entries(STANDING_NAMES).map(([standing, name]) => (
          <span>
            <span class={`brick ${standing}`} /> {name}
          </span>
        ))}
      </p>
    </>
  );
}
