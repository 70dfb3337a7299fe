import type { WordleCourse } from '../../games/wordle/course';
import { hardModeFlaw } from '../../games/wordle/hard-mode';
import { flawOfWord } from '../../games/wordle/lists';
import { ABSENT, ELSEWHERE, IN_PLACE, isWin, type Row, rowKey } from '../../games/wordle/score';
import { describeFlaw } from '../../wording/wordle/flaws';
import type { KeyState } from '../components/stage/Keyboard';
import { deckHref } from '../shell/router';

const KEY_STATES: [string, KeyState][] = [
  [ABSENT, 'miss'],
  [ELSEWHERE, 'elsewhere'],
  [IN_PLACE, 'in-place'],
];

/** Each key shows the best colour that its letter has had. */
export function keyStates(rows: readonly Row[]): Map<string, KeyState> {
  return new Map(
    KEY_STATES.flatMap(([colour, state]) =>
      rows.flatMap(({ word, colours }) =>
        [...word]
          .filter((_, place) => colours[place] === colour)
          .map((letter) => [letter, state] as const),
      ),
    ),
  );
}

export function flawOfGuess(
  { lists, hard, root }: WordleCourse,
  rows: readonly Row[],
  word: string,
): string | undefined {
  // A course may open with a word that only a newer list allows.
  const unknown = word === root.word ? undefined : flawOfWord(lists, word);
  return describeFlaw(unknown ?? (hard ? hardModeFlaw(rows, word) : undefined));
}

/** It names the mode, on which the best guesses depend. */
export function exploreLink({ deck, hard }: WordleCourse, rows: readonly Row[]): string {
  return `${deckHref(deck, 'explore', 'rows', ...rows.map(rowKey))}&mode=${hard ? 'hard' : 'normal'}`;
}

/** The answer is named only if the rows do not show it. */
export function reviewLink(
  { deck, hard }: WordleCourse,
  rows: readonly Row[],
  answer?: string,
): string {
  const hidden = answer && !rows.some(isWin) ? [answer] : [];
  return deckHref(deck, 'play', 'review', hard ? 'hard' : 'normal', ...rows.map(rowKey), ...hidden);
}
