import { sumBy } from '../../../collections';
import { lettersOf } from '../../../words/spelling/letters';

/** 3^10 colourings still fit in 16 bits. */
export const MAX_TABLE_LENGTH = 10;
export const MAX_TABLE_CELLS = 500_000_000;

/** For each letter of a word, its places as bits. */
function placesIn(word: string): Map<string, number> {
  const places = new Map<string, number>();
  lettersOf(word).forEach((letter, place) =>
    places.set(letter, (places.get(letter) ?? 0) | (1 << place)),
  );
  return places;
}

/** One letter's share of a score, read as a number in base 3. Letters never affect each other. */
function shareOf(inGuess: number, inAnswer: number, length: number): number {
  let unmatched = inAnswer & ~inGuess;
  let share = 0;
  for (let place = 0; place < length; place++) {
    share *= 3;
    if (!(inGuess & (1 << place))) continue;
    if (inAnswer & (1 << place)) {
      share += 2;
    } else if (unmatched !== 0) {
      share += 1;
      unmatched &= unmatched - 1;
    }
  }
  return share;
}

/** Every guess's score against every answer. A word has the same index as guess and as answer. */
export class ScoreTable {
  /** The answers, and then the other guesses. */
  readonly words: string[];
  readonly answerCount: number;
  readonly length: number;
  /** The score of a guess is at `answer * stride + guess`: a search reads many guesses for few answers. */
  readonly scores: Uint8Array | Uint16Array;
  readonly stride: number;
  /** The highest score: every letter in place. */
  readonly win: number;

  constructor(answers: readonly string[], guesses: readonly string[]) {
    const words = (this.words = [...new Set([...answers, ...guesses])]);
    const length = (this.length = lettersOf(words[0]!).length);
    this.answerCount = answers.length;
    this.win = 3 ** length - 1;
    this.stride = Math.ceil(words.length / 4) * 4;
    this.scores = this.cells(answers.length * this.stride);
    this.fill();
  }

  scoreOf(guess: number, answer: number): number {
    return this.scores[answer * this.stride + guess]!;
  }

  coloursOf(score: number): string {
    return score.toString(3).padStart(this.length, '0');
  }

  /** What a guess is expected to reveal, in bits. */
  entropy(guess: number): number {
    const { answerCount } = this;
    const sizes = new Map<number, number>();
    for (let answer = 0; answer < answerCount; answer++) {
      const score = this.scoreOf(guess, answer);
      sizes.set(score, (sizes.get(score) ?? 0) + 1);
    }
    return sumBy(sizes.values(), (size) => (size / answerCount) * Math.log2(answerCount / size));
  }

  private cells(count: number): Uint8Array | Uint16Array {
    return this.win < 256 ? new Uint8Array(count) : new Uint16Array(count);
  }

  /** An answer's row is the sum of a cached row for each of its letters, added 32 bits at a time. */
  private fill(): void {
    const { words, length, stride } = this;
    const having = new Map<string, { guess: number; places: number }[]>();
    words.forEach((word, guess) => {
      for (const [letter, places] of placesIn(word)) {
        if (!having.get(letter)?.push({ guess, places })) having.set(letter, [{ guess, places }]);
      }
    });

    const parts = new Map<string, Int32Array>();
    const partFor = (letter: string, inAnswer: number): Int32Array => {
      let part = parts.get(`${letter}${inAnswer}`);
      if (!part) {
        const row = this.cells(stride);
        for (const { guess, places } of having.get(letter)!)
          row[guess] = shareOf(places, inAnswer, length);
        parts.set(`${letter}${inAnswer}`, (part = new Int32Array(row.buffer)));
      }
      return part;
    };

    const packed = new Int32Array(this.scores.buffer);
    const width = packed.length / this.answerCount;
    for (let answer = 0; answer < this.answerCount; answer++) {
      for (const [letter, places] of placesIn(words[answer]!))
        addRow(packed, answer * width, partFor(letter, places));
    }
  }
}

/** No sum passes the highest score, so nothing carries from one cell into the next. */
function addRow(target: Int32Array, start: number, part: Int32Array): void {
  for (let index = 0; index < part.length; index++) target[start + index]! += part[index]!;
}
