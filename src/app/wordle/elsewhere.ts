import { rowsOf } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { hardModeFlaw } from '../../games/wordle/hard-mode';
import type { Lists } from '../../games/wordle/lists';
import { wordleEntry, type WordleGame } from '../../games/wordle/play/game';
import type { Write } from '../../storage/writes';
import { formatDay } from '../../training/days';
import type { Answer } from '../../training/log';
import { describeFlaw } from '../../wording/wordle/flaws';
import { randomId } from '../clock';
import { keepGame } from '../games/judging';
import { correctionOf, dayOfGame } from '../games/kept';

type Entered = Omit<WordleGame, 'id' | 'opponent'>;

/** Keeps a game from elsewhere, or its correction, in one write. Returns its id. */
export async function keepEntered(
  course: WordleCourse,
  game: Entered,
  corrects: string | undefined,
  ...others: Write[]
): Promise<string> {
  const { id, writes } = corrects ? await correctionOf(corrects) : { id: randomId(), writes: [] };
  const entry = wordleEntry({ ...game, id, opponent: 'elsewhere' });
  void keepGame(course, corrects ? { ...entry, corrected: true } : entry, ...writes, ...others);
  return id;
}

/** What may be a slip of the finger, though it can also be true. `others` were played elsewhere too. */
export function doubtsAbout(
  { guesses, answer, hard, date }: Entered,
  lists: Lists,
  others: readonly Answer[],
): string[] {
  const rows = rowsOf(guesses, answer);
  const flaws = guesses.map((word, turn) =>
    hard ? hardModeFlaw(rows.slice(0, turn), word) : undefined,
  );
  const broken = flaws.findIndex(Boolean);
  return [
    broken >= 0 && `Guess ${broken + 1} breaks its mode. ${describeFlaw(flaws[broken])}`,
    others.some((other) => formatDay(dayOfGame(other)) === date) &&
      'You have a game of that date already.',
    !lists.guesses.includes(answer) && `It ends on “${answer}”, which is in no list.`,
  ].filter((doubt) => doubt !== false);
}
