/** npm run bench -- [GROUP...] [--web2 FILE] [--answers FILE --guesses FILE] [--against FOLDER] */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { hangman } from './hangman';
import { history } from './history';
import { kilordle } from './kilordle';
import { learner } from './learner';
import type { Inputs, Row } from './measure';
import { mistakes } from './mistakes';
import { phone } from './phone';
import { phrases } from './phrases';
import { wordle } from './wordle';

const GROUPS: Record<string, (inputs: Inputs) => Iterable<Row> | AsyncIterable<Row>> = {
  hangman,
  phrases,
  wordle,
  kilordle,
  phone,
  history,
  learner,
  mistakes,
};

const path = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { web2: path, answers: path, guesses: path, against: path },
});
const unknown = positionals.find((name) => !(name in GROUPS));
if (unknown) {
  console.error(`No benchmark "${unknown}". There are: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const group of positionals.length > 0 ? positionals : Object.keys(GROUPS)) {
  console.log(`\n${group}`);
  for await (const { name, result, target, met } of GROUPS[group](values)) {
    const verdict = target === undefined ? '' : `${met ? 'met' : 'MISSED'} (${target})`;
    console.log(`  ${name.padEnd(58)} ${result.padEnd(12)} ${verdict}`.trimEnd());
    if (met === false) process.exitCode = 1;
  }
}
