import type { WordleCourse } from '../../games/wordle/course';
import { hardModeFault } from '../../games/wordle/hard-mode';
import { faultOfWord } from '../../games/wordle/lists';
import { ABSENT, ELSEWHERE, IN_PLACE, rowKey } from '../../games/wordle/score';
import type { Row } from '../../games/wordle/score';
import { describeFault } from '../../wording/wordle/faults';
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

export function faultOfGuess(
  { lists, hard }: WordleCourse,
  rows: readonly Row[],
  word: string,
): string | undefined {
  return describeFault(faultOfWord(lists, word) ?? (hard ? hardModeFault(rows, word) : undefined));
}

export function exploreLink({ deck }: WordleCourse, rows: readonly Row[]): string {
  return deckHref(deck, 'explore', 'rows', ...rows.map(rowKey));
}

export function reviewLink({ deck, hard }: WordleCourse, rows: readonly Row[]): string {
  return deckHref(deck, 'play', 'review', hard ? 'hard' : 'normal', ...rows.map(rowKey));
}
