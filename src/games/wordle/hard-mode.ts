import { lettersOf } from '../../words/spelling/letters';
import { ABSENT, IN_PLACE, type Row } from './score';
import type { ScoreTable } from './solver/score-table';

/** Hard mode: greens stay in place, and every revealed letter is used again. */
interface Demands {
  /** By place; empty where any letter will do. */
  greens: string[];
  /** Sorted, with a letter twice if it is known to be there twice. */
  letters: string[];
}

const NO_DEMANDS: Demands = { greens: [], letters: [] };

/** The letters of `needed` that `supplied` lacks, copy for copy. */
function lacking(needed: readonly string[], supplied: readonly string[]): string[] {
  const left = [...needed];
  for (const letter of supplied) {
    const copy = left.indexOf(letter);
    if (copy >= 0) left.splice(copy, 1);
  }
  return left;
}

function withRow(before: Demands, { word, colours }: Row): Demands {
  const letters = lettersOf(word);
  const revealed = letters.filter((_, place) => colours[place] !== ABSENT);
  return {
    greens: letters.map((letter, place) =>
      colours[place] === IN_PLACE ? letter : (before.greens[place] ?? ''),
    ),
    letters: [...before.letters, ...lacking(revealed, before.letters)].sort(),
  };
}

export type HardModeFlaw =
  | { flaw: 'green-moved'; letter: string; place: number }
  | { flaw: 'letter-unused'; letter: string; another: boolean };

export function hardModeFlaw(rows: readonly Row[], word: string): HardModeFlaw | undefined {
  const { greens, letters } = rows.reduce(withRow, NO_DEMANDS);
  const spelled = lettersOf(word);
  const place = greens.findIndex((green, index) => green !== '' && green !== spelled[index]);
  if (place >= 0) return { flaw: 'green-moved', letter: greens[place]!, place };
  const [letter] = lacking(letters, spelled);
  if (letter) return { flaw: 'letter-unused', letter, another: spelled.includes(letter) };
}

/** The guesses that are allowed at some point of a game. */
export interface Allowed {
  /** The same for any two points with the same demands. */
  id: number;
  guesses(): Int32Array;
  after(guess: number, score: number): Allowed;
}

/** Absent letters demand nothing, so most guesses share this with many others. */
function revealedBy(spelled: readonly string[], score: number): string {
  let shown = '';
  for (let place = spelled.length - 1, rest = score; rest > 0; place--, rest = Math.floor(rest / 3))
    shown += rest % 3 === 0 ? '.' : spelled[place]! + (rest % 3);
  return shown;
}

export function allowedAtStart(table: ScoreTable, hard: boolean): Allowed {
  const all = Int32Array.from(table.words.keys());
  const free: Allowed = { id: 0, guesses: () => all, after: () => free };
  if (!hard) return free;

  const spellings = table.words.map(lettersOf);
  const known = new Map<string, Allowed>();
  const allowedBy = (demands: Demands, wider: Allowed): Allowed => {
    const { greens, letters } = demands;
    const key = `${greens.join()} ${letters.join()}`;
    const onward = new Map<string, Allowed>();
    const meets = (guess: number): boolean => {
      const spelled = spellings[guess]!;
      return (
        letters.every((letter) => spelled.includes(letter)) &&
        greens.every((green, place) => green === '' || green === spelled[place]) &&
        lacking(letters, spelled).length === 0
      );
    };
    let guesses: Int32Array | undefined;
    const allowed: Allowed = known.get(key) ?? {
      id: known.size + 1,
      guesses: () => (guesses ??= wider.guesses().filter(meets)),
      after(guess, score) {
        const shown = revealedBy(spellings[guess]!, score);
        if (!onward.has(shown))
          onward.set(
            shown,
            allowedBy(
              withRow(demands, { word: table.words[guess]!, colours: table.coloursOf(score) }),
              allowed,
            ),
          );
        return onward.get(shown)!;
      },
    };
    known.set(key, allowed);
    return allowed;
  };
  return allowedBy(NO_DEMANDS, free);
}
