import type { JSX } from 'preact';
import { range } from '../../../collections';
import './figure.css';

const COLOURS = ['#ffab5e', '#ffd84d', '#8fd9a8', '#ff8a7a', '#7cc7f2', '#c3a6f5'];
/** For up to six, in the order in which they pop. */
const PLACES = [
  [0, -6],
  [-33, 8],
  [33, 8],
  [-52, 34],
  [52, 34],
  [0, 26],
] as const;
const GOLDEN_ANGLE = 2.4;

/** Any number of balloons in one bunch: more of them are smaller, and lie on a spiral. */
function placeOf(index: number, count: number): { x: number; y: number; size: number } {
  const few = count <= PLACES.length && PLACES[PLACES.length - count + index];
  if (few) return { x: few[0], y: few[1], size: 1 };
  const out = Math.sqrt((count - index - 0.5) / count);
  const angle = index * GOLDEN_ANGLE;
  return {
    x: 64 * out * Math.cos(angle),
    y: 22 + 36 * out * Math.sin(angle),
    size: Math.sqrt(6 / count),
  };
}

// The same element is never drawn twice.
const RACCOON = (
  <g>
    <path d="M26 166q34 8 34-26" stroke-width="17" />
    <path d="M26 166q34 8 34-26" stroke="#aab0c8" stroke-width="12" />
    <path
      d="M26 166q34 8 34-26"
      stroke-width="12"
      stroke-dasharray="6 8"
      stroke-linecap="butt"
      stroke-dashoffset="-10"
    />
    <path d="M2 150-2 94" stroke-width="11" />
    <path d="M8 176v8M24 176v8" stroke-width="9" />
    <ellipse cx="16" cy="160" rx="18" ry="20" fill="#aab0c8" />
    <path d="M-2 116 0 98l15 9M38 116l-1-18-15 9" fill="#aab0c8" />
    <path d="M-9 128q2-23 27-23t27 23q-10 17-27 17t-27-17z" fill="#aab0c8" />
    <g stroke="#1b2559">
      <path d="M-5 127q8-13 23-5 15-8 23 5-9 11-23 2-14 9-23-2z" fill="#1b2559" />
      <path d="M7 126h0M29 126h0" stroke="#fff" stroke-width="6" />
      <path d="M16 162v4" stroke="#fff" stroke-width="20" />
      <path d="M16 136h4" stroke="#fff" stroke-width="14" />
      <path d="M18 133h0" stroke-width="5" />
      <path d="M14 138q4 3 8 0" stroke-width="1.5" />
    </g>
  </g>
);

interface Props {
  lives: number;
  lost?: number;
  /** `popping` bursts the last balloon lost. The others are how the figure feels. */
  mood?: 'popping' | 'hopping' | 'flying' | 'fallen';
}

/** A raccoon with one balloon for each life. The count is always given in text beside it. */
export function Figure({ lives, lost = 0, mood }: Props): JSX.Element {
  const balloons = range(lives).map((index) => ({ index, ...placeOf(index, lives) }));
  const strings = balloons
    .slice(lost)
    .map(({ x, y, size }) => `M${x} ${y + 21 * size}Q${x / 2} ${y + 50} 0 92`);
  return (
    <svg class={`figure ${mood ?? ''}`} viewBox="-85 -32 170 222" aria-hidden="true">
      <path class="strings" d={strings.join('')} />
      {balloons.map(({ index, x, y, size }) => {
        const shape = { cx: x, cy: y, rx: 17 * size, ry: 21 * size };
        const fill = COLOURS[index % COLOURS.length];
        if (index >= lost) return <ellipse key={index} {...shape} fill={fill} />;
        return (
          <g key={`lost ${index}`}>
            <ellipse class="popped" {...shape} />
            {mood === 'popping' && index === lost - 1 && (
              <ellipse class="burst" {...shape} fill={fill} />
            )}
          </g>
        );
      })}
      {RACCOON}
    </svg>
  );
}
