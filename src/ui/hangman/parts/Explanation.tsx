import type { JSX } from 'preact';
import { isProven } from '../../../games/effort';
import { hasLetter } from '../../../games/hangman/rules/position';
import { isFault } from '../../../games/hangman/solver/verdict';
import type { Option, Verdict } from '../../../games/hangman/solver/verdict';
import { formatNumber, percent, plural } from '../../../text';
import { formatBounds } from '../../../wording/hangman/solving';
import type { Tone } from '../../components/page/Toned';
import { Words } from '../../components/page/Words';
import './explanation.css';
import '../../components/page/figures.css';

export function toneOf(verdict: Verdict): Tone {
  return !isFault(verdict) ? 'right' : verdict.kind === 'losing' ? 'wrong' : 'caution';
}

export function headlineOf({ kind, guess: { letter, inWords, winChance } }: Verdict): string {
  if (inWords === 0 && kind !== 'losing') return `No word that fits has ${letter}`;
  return {
    best: `${letter} is a best guess`,
    taught: `${letter} follows your course`,
    safe: `${letter} still wins, but can cost one more`,
    losing: `${letter} gives away the sure win`,
    unproven: `After ${letter}, no sure win found yet`,
    weaker: `${letter} ${winChance.exact ? '' : 'probably '}lowers your chances`,
    close: `${letter} is too close to the best to tell`,
  }[kind];
}

function Cost({ option, verdict }: { option: Option; verdict: Verdict }): JSX.Element {
  const { letter, worstCase, winChance } = option;
  return (
    <div>
      <dt>
        Worst case after <b>{letter}</b>
      </dt>
      <dd>
        {formatBounds(worstCase)} {worstCase.upper === 1 ? 'mistake' : 'mistakes'}
        {!verdict.sureWin && `, wins ${winChance.exact ? '' : '≥'}${percent(winChance.share)}`}
      </dd>
    </div>
  );
}

export function Costs({ verdict }: { verdict: Verdict }): JSX.Element {
  const { guess, rival, kind, estimate } = verdict;
  return (
    <>
      {kind === 'losing' && guess.inWords === 0 && <p>No word that fits has {guess.letter}.</p>}
      <dl class="facts">
        <Cost option={rival} verdict={verdict} />
        {guess.letter !== rival.letter && <Cost option={guess} verdict={verdict} />}
      </dl>
      {estimate && (
        <p class="muted">
          {[guess, rival].every(({ worstCase }) => isProven(worstCase))
            ? 'The chances, and so the verdict, are estimates.'
            : 'An estimate: too many words fit to prove it in time.'}
        </p>
      )}
    </>
  );
}

export function PunishingLine({ verdict: { line, lineWord } }: { verdict: Verdict }): JSX.Element {
  return (
    <p class="line">
      <span class="muted">
        Against a cheater, who changes the word after each guess, even the best play from here goes
      </span>
      {line.map(({ letter, hit }) => (
        <span class={hit ? 'move right' : 'move wrong'}>
          {letter}
          <span class="spoken">{hit ? ' hits, ' : ' misses, '}</span>
        </span>
      ))}
      <span>
        <span class="muted">and the word is </span>
        <b>{lineWord}</b>
      </span>
    </p>
  );
}

/** The words that fit, those with the letter first. */
function FittingWords({ words, letter }: { words: string[]; letter: string }): JSX.Element {
  const having = words.filter((word) => hasLetter(word, letter));
  const sorted = [...having, ...words.filter((word) => !hasLetter(word, letter))];
  return (
    <>
      <p class="muted">
        {words.length === 1
          ? 'Only one word fits'
          : `${letter} is in ${formatNumber(having.length)} of the ${plural(words.length, 'word')} that fit`}
      </p>
      <Words words={sorted} mark={letter} limit={words.length > 100 ? 4 : 12} />
    </>
  );
}

/** Why a guess fell short: both worst cases, the line that punishes it, and the words that fit. */
export function Explanation({
  verdict,
  words,
}: {
  verdict: Verdict;
  words: string[];
}): JSX.Element {
  return (
    <>
      <Costs verdict={verdict} />
      {isFault(verdict) && <PunishingLine verdict={verdict} />}
      <FittingWords words={words} letter={verdict.rival.letter} />
    </>
  );
}
