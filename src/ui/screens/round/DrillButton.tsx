import type { JSX } from 'preact';
import type { Card } from '../../../course';
import { practise } from './practise';

/** Shown only if it has something to ask. */
export function DrillButton({
  cards,
  plain,
  children,
}: {
  plain?: boolean;
  cards: readonly Card[];
  children: string;
}): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <button class={plain ? 'button' : 'button primary'} onClick={() => practise(cards)}>
      {children}
    </button>
  );
}
