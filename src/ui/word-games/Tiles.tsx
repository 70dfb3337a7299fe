import type { JSX } from 'preact';
import { range } from '../../collections';
import { WORD_LENGTH } from '../../games/wordle/lists';
import { ABSENT, ELSEWHERE, IN_PLACE, type Row } from '../../games/wordle/score';
import { COLOUR_NAMES, speakRow } from '../../wording/wordle/rows';
import './tiles.css';

const COLOUR_CLASSES: Record<string, string> = {
  [ABSENT]: 'absent',
  [ELSEWHERE]: 'elsewhere',
  [IN_PLACE]: 'in-place',
};

/** Each colour has a shape of its own too: a square, a circle, or none. */
export function tileClass(colour: string | undefined): string {
  return `tile ${colour ? COLOUR_CLASSES[colour] : ''}`;
}

export function TileRow({ row }: { row: Row }): JSX.Element {
  return (
    <span class="tile-row" role="img" aria-label={speakRow(row)}>
      {[...row.word].map((letter, place) => (
        <span class={tileClass(row.colours[place])}>{letter}</span>
      ))}
    </span>
  );
}

export function SmallRows({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <span class="tile-rows small">
      {rows.map((row) => (
        <TileRow row={row} />
      ))}
    </span>
  );
}

/** The row being typed; without `typed`, one that is yet to come. */
export function OpenRow({ typed }: { typed?: string }): JSX.Element {
  const tiles = range(WORD_LENGTH).map((place) => <span class="tile">{typed?.[place]}</span>);
  return typed === undefined ? (
    <span class="tile-row" aria-hidden="true">
      {tiles}
    </span>
  ) : (
    <span
      class="tile-row typing"
      role="img"
      aria-label={`Typed: ${[...typed].join(' ') || 'nothing yet'}`}
    >
      {tiles}
    </span>
  );
}

export function Legend(): JSX.Element {
  return (
    <p class="legend muted" aria-hidden="true">
      {[IN_PLACE, ELSEWHERE, ABSENT].map((colour) => (
        <span>
          <span class={tileClass(colour)}>a</span> {COLOUR_NAMES[colour]}
        </span>
      ))}
    </p>
  );
}
