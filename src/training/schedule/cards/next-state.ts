import type { Targets } from '../../../course';
import { parseDay, type Day } from '../../days';
import type { Answer } from '../../log';
import { isMended, NO_TARGETS, type CardState } from './card-state';
import { nextMemory } from './memory';

function nextTargets(before: Targets, { target, rating }: Answer): Targets {
  if (!target) return before;
  return {
    played: [...before.played.filter((word) => word !== target), target],
    missed: rating === 'good' ? null : target,
  };
}

function nextWords(
  before: CardState['words'],
  { named, prompted = [], target }: Answer,
  day: Day,
): CardState['words'] {
  if (!named) return before;
  const words = new Map(before);
  for (const word of named)
    if (words.get(word)?.lastDay !== day)
      words.set(word, { lastDay: day, known: true, wasKnown: true });
  for (const word of target ? [...prompted, target] : prompted)
    words.set(word, { ...words.get(word), lastDay: day, known: false });
  return words;
}

type Run = Pick<CardState, 'rightDays' | 'missedDays' | 'instead' | 'faulted'>;

function nextRun(before: CardState | undefined, answer: Answer, sameDay: boolean): Run {
  const { rightDays = 0, missedDays = 0, instead, faulted } = before ?? {};
  if (answer.rating === 'good') {
    const run = { rightDays: rightDays + Number(!sameDay), instead, faulted };
    return { ...run, missedDays: isMended(run) ? 0 : missedDays };
  }
  const isNewMiss = answer.outcome !== 'new' && (!sameDay || before!.right);
  return {
    rightDays: 0,
    missedDays: missedDays + Number(isNewMiss),
    // A guess that was just as good was not confused with anything.
    instead: answer.outcome === 'off-course' ? undefined : (answer.guesses.at(-1) ?? instead),
    faulted: answer.game === undefined ? faulted : true,
  };
}

/** Only a card's first answer of the day feeds its memory, but any miss leaves it unknown until the next. */
export function nextState(before: CardState | undefined, answer: Answer): CardState | undefined {
  if (answer.mode === 'play') return before;
  const day = parseDay(answer.day);
  const words = nextWords(before?.words, answer, day);
  if (answer.outcome === 'named') return before && { ...before, words };
  const right = answer.rating === 'good';
  const targets = nextTargets(before?.targets ?? NO_TARGETS, answer);
  const run = nextRun(before, answer, before?.lastDay === day);
  const isFault = answer.game !== undefined;
  const lostWord = (isFault && answer.named && answer.target) || undefined;
  if (before?.lastDay === day) {
    const shelved = before.shelved || answer.shelved;
    const owed = !shelved && (isFault ? answer.due === true : before.owed && !right);
    const standing = { right: before.right && right, owed, shelved };
    return { ...before, ...run, ...standing, lostWord, targets, words };
  }
  return {
    deck: answer.deck,
    card: answer.card,
    ...nextMemory(
      before,
      day - (before?.lastDay ?? day),
      answer.outcome === 'known' ? 'easy' : answer.rating,
    ),
    ...run,
    firstDay: before?.firstDay ?? day,
    lastDay: day,
    right,
    wasKnown: right || before?.wasKnown,
    owed: !right && !answer.shelved && (answer.mode === 'scheduled' || answer.due === true),
    shelved: answer.shelved,
    lostWord,
    targets,
    words,
  };
}
