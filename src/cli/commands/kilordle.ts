import { InputError } from '../../errors';
import { solveCover } from '../../games/kilordle/cover';
import { missingPairs, uncovered } from '../../games/kilordle/pairs';
import { makeLists } from '../../games/wordle/lists';
import { plural } from '../../text';
import { describeBeyondReach, describeCovering } from '../../wording/kilordle';
import { parseArguments, secondsLeftFrom } from '../terminal/arguments';
import { printResult, progressReporter, warn } from '../terminal/output';
import { LIST_FLAGS, listsFromFlags } from '../terminal/wordle-lists';

const FLAGS = { ...LIST_FLAGS, 'only-guesses': 'boolean', seconds: 'string' } as const;

export async function run(args: string[]): Promise<void> {
  const { flags } = parseArguments(args, FLAGS, 0);
  const secondsLeft = secondsLeftFrom(flags.seconds);
  const { answers, others } = await listsFromFlags(flags);
  const guesses = flags['only-guesses'] ? others : makeLists(answers, others).guesses;
  if (guesses.length === 0)
    throw new InputError('With --answers, --only-guesses needs --guesses too.');
  const pairs = missingPairs(answers);
  const beyondReach = uncovered(pairs, guesses);
  if (beyondReach.length > 0) throw new InputError(describeBeyondReach(beyondReach));
  const progress = progressReporter();
  const highs = await (await import('highs')).default();
  const { cover, lowerBound } = solveCover(pairs, guesses, {
    highs,
    secondsLeft,
    report: (state) => progress(describeCovering(state)),
  });

  const proven = cover.length === lowerBound;
  printResult(flags.json, { cover, lowerBound, proven, pairs: pairs.length }, cover.join('\n'));
  warn(
    `${plural(cover.length, 'word')} for ${plural(pairs.length, 'pair')}. ${proven ? 'Proven smallest.' : `Not proven: no cover has fewer than ${lowerBound}.`}`,
  );
}
