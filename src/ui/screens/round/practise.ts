import { startPractice } from '../../../app/round/round';
import type { Card } from '../../../course';
import { go, href, path, replace } from '../../shell/router';

export function practise(cards: readonly Card[]): void {
  // A drill that follows a round takes its place, so that it ends where the round would have.
  if (startPractice(cards)) (path.peek()[0] === 'round' ? replace : go)(href('round', 'drill'));
}

export function openRound(start: () => boolean): void {
  if (start()) go(href('round'));
}
