import type { JSX } from 'preact';
import { isProven } from '../../../games/effort';
import type { Fits } from '../../../games/hangman/rules/phrase';
import { hasLetter } from '../../../games/hangman/rules/position';
import type { ShapeFlaw } from '../../../games/hangman/rules/shape-flaw';
import { isFault, type Option, type Verdict } from '../../../games/hangman/solver/verdict';
import { formatNumber, plural } from '../../../text';
import { describeShapeFlaw } from '../../../wording/hangman/shape';
import { formatBounds, formatChance } from '../../../wording/hangman/solving';
import { Facts } from '../../components/page/Facts';
import { useShown } from '../../components/page/shown-words';
import type { Tone } from '../../components/page/Toned';
import { Words } from '../../components/page/Words';
import './explanation.css';

export function toneOf(verdict: Verdict): Tone {
  if (verdict.kind === 'close') return 'unsure';
  return !isFault(verdict) ? 'right' : verdict.kind === 'losing' ? 'wrong' : 'caution';
}

export function ShapeNote({ flaw }: { flaw: ShapeFlaw | undefined }): JSX.Element | null {
  return flaw ? <span>{describeShapeFlaw(flaw)}</span> : null;
}

export function headlineOf({
  kind,
  shapeFlaw,
  guess: { letter, inWords, winChance },
}: Verdict): string {
  if (shapeFlaw && kind !== 'losing') return `${letter} cannot stand there`;
  if (inWords === 0 && kind !== 'losing') return `No word that fits has ${letter}`;
  return {
    best: `${letter} is a best guess`,
    taught: `${letter} follows your course`,
    safe: `${letter} still wins, but can cost one more`,
    losing: `${letter} gives away the sure win`,
    unproven: `After ${letter}, no sure win found yet`,
    weaker: `${letter} ${winChance.exact ? '' : 'probably '}lowers your chances`,
    close: `${letter} could not be told from best play`,
  }[kind];
}

function costOf({ letter, worstCase, winChance }: Option, sureWin: boolean): [JSX.Element, string] {
  const chance = sureWin ? '' : `, wins ${formatChance(winChance)}`;
  return [
    <>
      Worst case after <b>{letter}</b>
    </>,
    `${formatBounds(worstCase)} ${worstCase.upper === 1 ? 'mistake' : 'mistakes'}${chance}`,
  ];
}

export function Costs({ verdict }: { verdict: Verdict }): JSX.Element {
  const { guess, rival, kind, estimate } = verdict;
  const options = guess.letter === rival.letter ? [rival] : [rival, guess];
  return (
    <>
      {kind === 'losing' && guess.inWords === 0 && <p>No word that fits has {guess.letter}.</p>}
      <Facts rows={options.map((option) => costOf(option, verdict.sureWin))} />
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
  useShown([lineWord]);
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
        <span class="muted">and the answer is </span>
        <b>{lineWord}</b>
      </span>
    </p>
  );
}

/** The words that fit each word of a phrase. */
export function Slots({
  slots,
  mark,
  limit,
}: {
  slots: string[][];
  mark?: string;
  limit: number;
}): JSX.Element {
  return (
    <>
      {slots.map((words, index) => [
        <p class="muted">
          Word {index + 1}: {plural(words.length, 'fits', 'fit')}
        </p>,
        <Words words={words} mark={mark} limit={limit} />,
      ])}
    </>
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
  fits: { words, slots },
}: {
  verdict: Verdict;
  fits: Fits;
}): JSX.Element {
  return (
    <>
      <Costs verdict={verdict} />
      {isFault(verdict) && <PunishingLine verdict={verdict} />}
      {slots ? (
        <Slots slots={slots} mark={verdict.rival.letter} limit={6} />
      ) : (
        <FittingWords words={words} letter={verdict.rival.letter} />
      )}
    </>
  );
}
