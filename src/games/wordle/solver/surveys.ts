import { ScoreTable } from './score-table';
import { Splitter, type AnswerSet } from './splitter';

// All tuned on proofs for the shipped lists.
const SURVEYS_KEPT = 256;
/** Asked for fewer colourings than this, a survey rules out too few guesses to pay. */
const MIN_COLOURINGS = 10;
/** If no survey narrows the guesses to this share, the set gets a survey of its own. */
const USEFUL_SHARE = 0.35;
/** A shortlist this short is not worth bettering. */
const SHORT_ENOUGH = 50;

/** Each guess's number of colourings on one set. */
interface Survey {
  guesses: Int32Array;
  colourings: Uint16Array;
  /** By answer: 1 if it is in the set. */
  members: Uint8Array;
  /** How many guesses have at least each number of colourings. */
  reaching: Int32Array;
}

/**
 * A proof scans thousands of sets that are much alike. A guess has no more colourings on a set than
 * on a surveyed one, plus one for each answer that the surveyed one lacks. So the survey of a
 * similar set rules out most guesses unseen.
 */
export class Surveys {
  /** Most recently useful first. */
  private kept: Survey[] = [];
  private readonly passing: Int32Array;

  constructor(
    private readonly splitter: Splitter,
    private readonly table: ScoreTable,
  ) {
    this.passing = new Int32Array(table.words.length);
  }

  /**
   * Some of the guesses, in order: among them, all that have at least so many colourings on the
   * set. The next call overwrites the result.
   */
  shortlist(set: AnswerSet, guesses: Int32Array, colourings: number): Int32Array {
    if (colourings < MIN_COLOURINGS) return guesses;
    const survey = this.mostTelling(set, guesses, colourings) ?? this.survey(set, guesses);
    this.kept = [survey, ...this.kept.filter((other) => other !== survey)].slice(0, SURVEYS_KEPT);
    const needed = colourings - countLacking(survey, set);
    let count = 0;
    for (let index = 0; survey.reaching[needed]! > count; index++) {
      this.passing[count] = guesses[index]!;
      count += +(survey.colourings[index]! >= needed);
    }
    return this.passing.subarray(0, count);
  }

  private mostTelling(set: AnswerSet, guesses: Int32Array, colourings: number): Survey | undefined {
    let best: Survey | undefined;
    let fewest = USEFUL_SHARE * guesses.length;
    for (const survey of this.kept) {
      if (survey.guesses !== guesses) continue;
      const count = survey.reaching[Math.max(0, colourings - countLacking(survey, set))] ?? 0;
      if (count < fewest) [best, fewest] = [survey, count];
      if (best && fewest < SHORT_ENOUGH) break;
    }
    return best;
  }

  private survey(set: AnswerSet, guesses: Int32Array): Survey {
    const members = new Uint8Array(this.table.answerCount);
    for (const answer of set) members[answer] = 1;
    const colourings = this.splitter.colourings(set, guesses);
    const reaching = new Int32Array(set.length + 1);
    for (let index = 0; index < colourings.length; index++) reaching[colourings[index]!]!++;
    for (let count = set.length; count > 0; count--) reaching[count - 1]! += reaching[count]!;
    return { guesses, colourings, members, reaching };
  }
}

function countLacking({ members }: Survey, set: AnswerSet): number {
  let lacking = set.length;
  for (let index = 0; index < set.length; index++) lacking -= members[set[index]!]!;
  return lacking;
}
