import { startPractice } from '../../../app/round/round';
import type { Card } from '../../../course';
import { go, href } from '../../shell/router';

export function practise(cards: readonly Card[]): void {
  if (startPractice(cards)) go(href('round', 'drill'));
}

export function openRound(start: () => boolean): void {
  if (start()) go(href('round'));
}
