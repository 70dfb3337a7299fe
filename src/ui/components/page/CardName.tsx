import type { JSX } from 'preact';
import type { Course } from '../../../course';
import { cardTextOf } from '../../games';
import { SmallTiles } from './SmallTiles';
import './card-name.css';

export function CardName({ course, card }: { course: Course; card: string }): JSX.Element {
  const { title, detail, spaced, tiles } = cardTextOf(course).card(card);
  return (
    <span>
      {tiles ? (
        <SmallTiles letters={tiles} label={title} />
      ) : (
        <b class={spaced ? 'spot-pattern' : undefined}>{title}</b>
      )}{' '}
      <span class="muted">{detail}</span>
    </span>
  );
}
