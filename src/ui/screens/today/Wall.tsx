import type { JSX } from 'preact';
import { sumBy } from '../../../collections';
import { positionStandings } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import { STANDING_NAMES, wordGroups, type WordGroup } from '../../../wording/counts';
import { loadRound } from '../../chunks/load';
import { useSettled } from '../../components/hooks';
import { Lazy } from '../../components/tasks/Lazy';
import { href } from '../../shell/router';
import './wall.css';

/** A longer list has only its bar. */
const MAX_BRICKS = 300;
/** The words that matter less have smaller bricks. */
const COLUMNS = { large: 14, small: 20 };

/** A brick for each word, in the order in which they are taught. No words has one for each position. */
export function Wall({ study }: { study: Study }): JSX.Element | null {
  const ofPositions = study.course.teachesWords === false;
  const groups: WordGroup[] = ofPositions
    ? [{ words: [...positionStandings(study)] }]
    : wordGroups(study);
  // The bricks follow the first frame, so that Start does not wait for them.
  const laid = useSettled(study.course, 0);
  const count = sumBy(groups, ({ words }) => words.length);
  if (count === 0 || count > MAX_BRICKS) return null;

  return (
    <>
      <a class="walls" href={href('progress', ofPositions ? 'cards' : 'words')}>
        <span class="spoken">All the {ofPositions ? 'cards' : 'words'}</span>
        {groups.map(({ title, note, words }, index) => {
          const columns = index > 0 ? COLUMNS.small : COLUMNS.large;
          return [
            title && (
              <span class="muted">
                <b>{title}</b> {note}
              </span>
            ),
            <span
              class="wall"
              style={{ '--columns': columns, '--rows': Math.ceil(words.length / columns) }}
            >
              {laid && (
                <Lazy quiet load={loadRound}>
                  {({ Bricks }) => <Bricks course={study.course} words={words} />}
                </Lazy>
              )}
            </span>,
          ];
        })}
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
