import { sumBy } from '../../collections';
import { hardModeFlaw } from '../../games/wordle/hard-mode';
import {
  lossOfGame,
  skillOf,
  tellsNothing,
  wasChancy,
  type Luck,
  type Skill,
} from '../../games/wordle/play/review';
import { MAX_GUESSES } from '../../games/wordle/score';
import { OPENER } from '../../games/wordle/tree';
import { isEstimate, kindOf, lossOf, type Verdict } from '../../games/wordle/verdict';
import { formatNumber } from '../../text';
import { percent } from '../phrasing';

const SKILL_NAMES: Record<Skill, string> = {
  best: 'a best guess',
  close: 'a hair from best',
  good: 'good',
  loose: 'a little loose',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

export const NONE_BETTER_FOUND = 'nothing better was found in time';

/** Each name with the highest rank that it covers. */
const LUCK_NAMES: [string, number][] = [
  ['very unlucky', 0.15],
  ['unlucky', 0.35],
  ['about as usual', 0.65],
  ['lucky', 0.85],
  ['very lucky', 1],
];

export function luckName(rank: number): string {
  return LUCK_NAMES.find(([, most]) => rank <= most)![0];
}

function formatLoss(loss: number): string {
  return loss < 0.01 ? 'under 0.01' : loss.toFixed(2);
}

/** `proven` says whether the rival opener is the best one known for these lists. */
export function describeSkill(verdict: Verdict, proven: boolean): string {
  const skill = skillOf(verdict);
  if (skill === 'best' && verdict.rows.length === 0)
    return proven ? 'the best opener known' : `at least as good as ${OPENER}`;
  if (skill === 'best' && isEstimate(verdict)) return NONE_BETTER_FOUND;
  return `${SKILL_NAMES[skill]}${isEstimate(verdict) ? ' (estimate)' : ''}`;
}

/** Why it has its grade, unless it is a best guess. */
export function describeCost(verdict: Verdict): string | undefined {
  const { guess, rival, answers } = verdict;
  const kind = kindOf(verdict);
  if (tellsNothing(verdict)) return 'It could tell you nothing new, so it wastes a whole turn.';
  if (kind === 'best') return undefined;
  if (rival.sure && !guess.sure) {
    return kind === 'losing'
      ? `It gives up the sure win in ${MAX_GUESSES}, which ${rival.word} keeps.`
      : `${rival.word} takes about ${formatLoss(lossOf(verdict))} fewer guesses on average, and always wins. No sure win was found after ${guess.word}.`;
  }
  if (!rival.sure && guess.wins !== undefined)
    return `It wins ${guess.wins} of ${formatNumber(answers.length)}, and ${rival.word} wins ${rival.wins}.`;
  return `${rival.word} takes ${formatLoss(lossOf(verdict))} fewer guesses on average.`;
}

export function describeLuck({ before, left, more, fewer, rank }: Luck): string {
  if (before === 1) return 'No luck in it: only one word was left.';
  if (left === 0) return `It had a 1 in ${formatNumber(before)} chance.`;
  if (more + fewer === 0) return 'No luck in it: any answer would have left as many.';
  return `The colours were ${luckName(rank)}: ${percent(more)} of the answers would have left more, and ${percent(fewer)} fewer.`;
}

function describeChoices(verdicts: readonly Verdict[], hard: boolean): string {
  const turnOf = (test: (verdict: Verdict) => boolean): number => verdicts.findIndex(test) + 1;
  const broke = turnOf(({ rows, guess }) => hard && !!hardModeFlaw(rows, guess.word));
  if (broke > 0) return `Guess ${broke} broke hard mode`;
  const lost = turnOf((verdict) => verdict.rival.sure && kindOf(verdict) === 'losing');
  if (lost > 0) return `Guess ${lost} gave up the sure win`;
  const lowered = turnOf(
    (verdict) =>
      !verdict.rival.sure && verdict.guess.wins !== undefined && kindOf(verdict) !== 'best',
  );
  if (lowered > 0) return `Guess ${lowered} lowered your chance to win`;
  return lossOfGame(verdicts).loss === 0 ? 'No better guess was found at any turn' : '';
}

/** From the luck that the rows themselves name, so that the two never disagree. */
function describeLucks(lucks: readonly Luck[]): string[] {
  const chancy = lucks.filter(wasChancy);
  const colours = chancy.filter(({ left }) => left > 0);
  const win = chancy.find(({ left }) => left === 0);
  return [
    ...(colours.length > 0
      ? [`your colours were ${luckName(sumBy(colours, ({ rank }) => rank) / colours.length)}`]
      : []),
    ...(win ? [`your last guess was ${luckName(win.rank)}`] : []),
  ];
}

/** One line for a whole game. */
export function describeWholeGame(
  verdicts: readonly Verdict[],
  lucks: readonly Luck[],
  hard: boolean,
): string {
  const { loss, isEstimate } = lossOfGame(verdicts);
  const cost = `choices cost ${isEstimate && loss >= 0.01 ? 'about ' : ''}${formatLoss(loss)} guesses against best play`;
  const turning = describeChoices(verdicts, hard);
  const parts = [
    ...(turning ? [turning] : []),
    ...(loss > 0 ? [`${turning ? 'your' : 'Your'} ${cost}`] : []),
    ...describeLucks(lucks),
  ];
  return `${parts.length > 1 ? `${parts.slice(0, -1).join(', ')}, and ` : ''}${parts.at(-1)}.`;
}
