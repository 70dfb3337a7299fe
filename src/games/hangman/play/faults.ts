import { attemptOf, type GameFault, type Outcome } from '../../../course';
import { parseCardId } from '../course/card-ids';
import { rescueId } from '../course/cards';
import type { HangmanCourse } from '../course/course';
import { letterCardsAt } from '../course/habits';
import { clueFor } from '../rules/clue';
import type { Fits } from '../rules/phrase';
import { hasLetter, positionKey, type Position } from '../rules/position';
import { pickable, type WordList } from '../rules/word-list';
import { isFault, outcomeOf, type Verdict } from '../solver/verdict';
import { resultOf, type Game } from './game';
import { opponentOf, type HangmanGame, type OpponentId } from './opponent';
import { courseNodeAt, wantedAt, type CheckedGuess } from './review';

/** In these games, to leave the course is a miss of its card, even by an equally good letter. */
const TESTS_OF_COURSE: OpponentId[] = ['daily', 'rehearsal', 'final'];

export interface JudgedTurn extends Fits, CheckedGuess {
  verdict: Verdict;
}

/**
 * The turn of the first miss that shows the word to be forgotten, or -1. That is a miss while only
 * one word fitted, or a miss of the last resort, which counts only if the game was then lost.
 * A word that the course never asks for cannot be forgotten.
 */
export function forgottenAt(
  course: HangmanCourse,
  game: Game,
  turns: readonly JudgedTurn[],
): number {
  const { given = 0, word } = game;
  if (!course.teachesWords || pickable(course.list, [word]).length === 0) return -1;
  return turns.findIndex(({ words, slots, letter, follows }, turn) => {
    if (turn < given || slots || !words.includes(word) || hasLetter(word, letter)) return false;
    return follows === 'resort' ? resultOf(game) === 'lost' : words.length === 1;
  });
}

/** Without words, a guess that leaves the last resort is a miss of the row that it should have come from. */
function faultOfRows(
  course: HangmanCourse,
  turns: readonly JudgedTurn[],
  asked: (card: string) => boolean,
): GameFault[] {
  const turn = turns.findIndex(({ follows }) => !follows);
  const left = turns[turn];
  if (!left || left.expected) return [];
  const wanted = wantedAt(course, left);
  if (!wanted) return [];
  const card = course.lastResort!.find((id) => parseCardId(id).answers[0]!.includes(wanted));
  const attempt = attemptOf('costly', [left.letter], wanted);
  return card && asked(card) ? [{ turn, card, attempt, isMiss: true }] : [];
}

/**
 * `asked` says whether a card has been asked before. With a clue, the only fault is to forget the
 * word, because the player knows more than the solver does.
 */
export function faultsOf(
  course: HangmanCourse,
  game: HangmanGame,
  turns: readonly JudgedTurn[],
  asked: (card: string) => boolean,
): GameFault[] {
  const { word } = game;
  const forgotten = forgottenAt(course, game, turns);
  const ofRows =
    course.teachesWords || opponentOf(game).clue ? [] : faultOfRows(course, turns, asked);

  return turns.flatMap(({ position, verdict }, turn): GameFault[] => {
    if (turn === ofRows[0]?.turn) return ofRows;
    if (turn === forgotten) {
      const own = course.cards.findLast(({ id, asks }) => asks?.includes(word) && asked(id));
      const attempt = { ...attemptOf('forgotten', [], word), named: [] };
      return [
        { turn, card: own?.id ?? forgotId(course.list, word, position), attempt, isMiss: true },
      ];
    }
    if (opponentOf(game).clue) return [];
    const { kind, estimate, guess, rival } = verdict;
    const node = courseNodeAt(course, position);
    if (turn < (game.given ?? 0) || node?.letter === guess.letter) return [];
    const isProven = isFault(verdict) && !estimate;
    const outcome = kind === 'losing' && isProven ? kind : 'costly';
    const [taught] = letterCardsAt(course, node ? [node] : []);
    if (taught && asked(taught.id)) {
      const attempt = attemptOf(isFault(verdict) ? outcome : outcomeOnCard(course, verdict), [
        guess.letter,
      ]);
      return [
        {
          turn,
          card: taught.id,
          attempt,
          isMiss: isProven || TESTS_OF_COURSE.includes(game.opponent),
        },
      ];
    }
    if (!isProven) return [];
    const attempt = attemptOf(outcome, [guess.letter], rival.letter);
    return [
      {
        turn,
        card: rescueId(position),
        attempt,
        isMiss: !!course.teachesWords && kind === 'losing' && (forgotten < 0 || turn < forgotten),
      },
    ];
  });
}

/** For a letter that is not a card's. Best play knows the words, so without them no other is as good. */
export function outcomeOnCard({ teachesWords }: HangmanCourse, verdict: Verdict): Outcome {
  return teachesWords || verdict.kind === 'losing' ? outcomeOf(verdict) : 'costly';
}

/** Whether a letter answers a rescue card. Where no sure win is left, it takes a best one. */
export function saves(verdict: Verdict): boolean {
  return verdict.guess.inWords > 0 && (verdict.kind === 'safe' || !isFault(verdict));
}

/** A word with no meaning to ask by is asked at a position that only it fits. */
export function forgotId(list: WordList, word: string, position: Position): string {
  return `forgot:${clueFor(list, word) ? word : `${positionKey(position)}=${word}`}`;
}
