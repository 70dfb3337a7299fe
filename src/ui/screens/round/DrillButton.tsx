import type { JSX } from 'preact';
import { study } from '../../../app/deck/study';
import type { Card } from '../../../course';
import { activeCards } from '../../../training/schedule/study';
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
  const active = new Set(study.value ? activeCards(study.value) : []);
  if (!cards.some((card) => active.has(card))) return null;
  return (
    <button class={plain ? 'button' : 'button primary'} onClick={() => practise(cards)}>
      {children}
    </button>
  );
}
