import { keepGoing, startPractice, startSheet } from '../../../app/round/round';
import { moreToDo } from '../../../app/round/to-do';
import type { Card } from '../../../course';
import { go, href, path, replace } from '../../shell/router';

export function practise(cards: readonly Card[]): void {
  // A drill that follows a round takes its place, so that it ends where the round would have.
  if (startPractice(cards)) (path.peek()[0] === 'round' ? replace : go)(href('round', 'drill'));
}

export function openSheet(): void {
  if (startSheet()) go(href('round', 'drill'));
}

export function openMore(): void {
  const { kind, cards } = moreToDo();
  if (kind === 'sheet') openSheet();
  else if (kind === 'trouble') practise(cards);
  else go(keepGoing() ? href('round') : href('play', 'rehearsal'));
}
