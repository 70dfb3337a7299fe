import type { Challenge } from '../../games/hangman/play/challenge';
import { applyRules, type HouseRules, STANDARD_RULES } from '../../games/hangman/rules/house-rules';
import { isAnswer, partsOf } from '../../games/hangman/rules/phrase-answers';
import { versionOf } from '../../games/hangman/rules/version';
import type { WordList } from '../../games/hangman/rules/word-list';
import { alphabetOf } from '../../words/spelling/letters';
import { requestFor } from '../deck/choice';
import { isShipped } from '../deck/shipped';
import { keepGame } from '../games/judging';
import { loadGames, unusedId } from '../games/kept';
import { loadStates } from '../store/stored';
import type { Job } from '../task';
import { loadCourse, loadList, loadShippedList } from './course';
import { entryOf } from './games';

function deckOf({ list }: Pick<Challenge, 'list'>): string {
  return `hangman/${list}`;
}

/** The words that someone can play with, under their house rules. */
export async function wordsInPlay(list: string): Promise<WordList> {
  return applyRules(await loadList(deckOf({ list })), requestFor(deckOf({ list })).rules);
}

export function challengeOf(id: string, list: WordList, word: string): Challenge {
  const { lives, added, removed } = requestFor(deckOf({ list: id })).rules;
  const own = {
    name: list.name,
    letters: alphabetOf(list.words).join(''),
    version: versionOf(list),
  };
  return {
    list: id,
    word,
    lives,
    ...(added.length + removed.length > 0 && { added, removed }),
    ...(!isShipped(`${id}.json`) && { own }),
  };
}

function rulesOf({ lives, added = [], removed = [] }: Challenge): HouseRules {
  return { lives, added, removed };
}

/** This device's version of its list, under its rules and with its word. Undefined if there is none. */
export async function listOfChallenge(challenge: Challenge): Promise<WordList | undefined> {
  const { own, word } = challenge;
  const base = own
    ? await loadList(deckOf(challenge)).catch(() => undefined)
    : await loadShippedList(challenge.list);
  const list = base && applyRules(base, rulesOf(challenge));
  if (!list || isAnswer(list.words, word)) return list;
  // An edit on either side may have taken the word out of a list of one's own.
  return own && applyRules(list, { ...STANDARD_RULES, added: partsOf(list.words, word) });
}

/** Puts a played challenge among the games of its list, unless it is there. */
export async function keepChallenge(
  id: string,
  challenge: Challenge,
  list: WordList,
  guesses: string[],
  job: Job,
): Promise<void> {
  const deck = deckOf(challenge);
  const [course] = await Promise.all([loadCourse(requestFor(deck), job), loadStates(deck)]);
  if ((await loadGames(deck)).some((kept) => kept.id.split('.')[0] === id)) return;
  const { word, lives } = challenge;
  await keepGame(
    course,
    entryOf(
      { list, rules: rulesOf(challenge) },
      { id: await unusedId(id), opponent: 'challenge', word, lives, guesses },
    ),
  );
}
