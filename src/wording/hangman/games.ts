import { missesOf, resultOf, type Game } from '../../games/hangman/play/game';
import type { OpponentId } from '../../games/hangman/play/opponent';
import { plural } from '../../text';

export const OPPONENT_NAMES: Record<OpponentId, string> = {
  honest: 'Honest opponent',
  clue: 'With a clue',
  cheater: 'Against the cheater',
  rehearsal: 'A weak word',
  final: 'The final',
  paper: 'On paper',
  challenge: "A friend's challenge",
};

export function describeResult(game: Game): string {
  const mistakes = missesOf(game).length;
  return resultOf(game) === 'won'
    ? `Won with ${plural(mistakes, 'mistake')}${mistakes > 0 && mistakes === game.lives - 1 ? ', on the last balloon' : ''}`
    : `Lost: it was ${game.word}`;
}
