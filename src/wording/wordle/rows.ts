import { ABSENT, ELSEWHERE, IN_PLACE, type Row } from '../../games/wordle/score';
import { lettersOf } from '../../words/spelling/letters';

export const COLOUR_NAMES: Record<string, string> = {
  [ABSENT]: 'absent',
  [ELSEWHERE]: 'elsewhere',
  [IN_PLACE]: 'in place',
};

export function speakRow({ word, colours }: Row): string {
  const letters = lettersOf(word).map(
    (letter, place) => `${letter} ${COLOUR_NAMES[colours[place]!]}`,
  );
  return `${word}: ${letters.join(', ')}`;
}

/** Without colour: a capital is in place, a small letter is elsewhere, and a dot is absent. */
export function spellRow({ word, colours }: Row): string {
  return lettersOf(word)
    .map((letter, place) =>
      colours[place] === IN_PLACE
        ? letter.toUpperCase()
        : colours[place] === ELSEWHERE
          ? letter
          : '·',
    )
    .join('');
}

/** The guesses that a whole game takes on average, counting the rows already played. */
export function formatExpected(total: number, answers: number, played: number): string {
  return (played + total / answers).toFixed(2);
}
