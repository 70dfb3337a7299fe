import type { JSX } from 'preact';
import { MAX_GUESSES } from '../../games/wordle/score';
import { canLose, isEstimate, kindOf, type Value, type Verdict } from '../../games/wordle/verdict';
import { formatNumber } from '../../text';
import { NONE_BETTER_FOUND } from '../../wording/wordle/review';
import { formatExpected } from '../../wording/wordle/rows';
import { Facts } from '../components/page/Facts';
import type { Tone } from '../components/page/Toned';

const TONES = { best: 'right', costly: 'caution', unproven: 'caution', losing: 'wrong' } as const;

export function toneOf(verdict: Verdict): Tone {
  return TONES[kindOf(verdict)];
}

export function headlineOf(verdict: Verdict): string {
  const { guess, rival } = verdict;
  if (kindOf(verdict) === 'best' && isEstimate(verdict))
    return `${guess.word}: ${NONE_BETTER_FOUND}`;
  const headline = {
    best: 'a best guess',
    costly: rival.sure || rival.wins === undefined ? 'costs more guesses' : 'wins less often',
    unproven: 'no sure win found yet',
    losing: rival.sure ? `gives up the sure win in ${MAX_GUESSES}` : 'cannot be the answer',
  }[kindOf(verdict)];
  return `${guess.word}: ${headline}${isEstimate(verdict) ? ' (estimate)' : ''}`;
}

function describeRisk(value: Value, answers: number): string {
  if (value.wins !== undefined) return `wins ${value.wins} of ${formatNumber(answers)}`;
  return canLose(value) ? `can run past ${MAX_GUESSES}` : 'no sure win found yet';
}

/** An average that counts on past the sixth guess would mean nothing, so a risky word has none. */
export function describeValue(value: Value, answers: number, played: number): string {
  if (!value.sure) return describeRisk(value, answers);
  return `${value.exact ? '' : '≈'}${formatExpected(value.total, answers, played)} guesses`;
}

/** Both words' expected guesses, counted for the whole game. */
export function Explanation({ verdict }: { verdict: Verdict }): JSX.Element {
  const { guess, rival, answers, rows } = verdict;
  const facts = (guess.word === rival.word ? [guess] : [guess, rival]).map(
    (value) =>
      [`Average with ${value.word}`, describeValue(value, answers.length, rows.length)] as const,
  );
  return <Facts rows={facts} />;
}
