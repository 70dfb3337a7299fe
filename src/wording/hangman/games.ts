import { type Game, missesOf, resultOf } from '../../games/hangman/play/game';
import type { OpponentId } from '../../games/hangman/play/opponent';
import { plural } from '../../text';
import { spelledAs } from '../../words/spelling/accents';
import type { Vocabulary } from '../../words/gloss';

export const OPPONENT_NAMES: Record<OpponentId, string> = {
  honest: 'Honest opponent',
  clue: 'With a clue',
  cheater: 'Against the cheater',
  daily: 'The day’s game',
  rehearsal: 'Practice',
  final: 'The final',
  paper: 'On paper',
  challenge: "A friend's challenge",
};

export function describeResult(game: Game, list: Vocabulary = { words: [] }): string {
  const mistakes = missesOf(game).length;
  return resultOf(game) === 'won'
    ? `Won with ${plural(mistakes, 'mistake')}${mistakes > 0 && mistakes === game.lives - 1 ? ', on the last balloon' : ''}`
    : `Lost: it was ${spelledAs(list, game.word)}`;
}
