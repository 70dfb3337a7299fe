/** npm run rows -- [SEED] [STEPS]: looks for rows that make No words smaller, and keeps any that do. */

import { readFileSync, writeFileSync } from 'node:fs';
import { byOpening, DEFAULT_LIVES } from '../src/games/hangman/rules/position';
import { TOKI_PONA } from '../src/games/hangman/rules/toki-pona';
import { rowsNear } from '../src/games/hangman/strategies/last-resort';
import { COST, NoWordsSearch, Spots } from '../src/games/hangman/strategies/no-words';
import { pick, seededRandom, shuffled } from '../src/random';

const FILE = new URL('../src/games/hangman/strategies/no-words-rows.json', import.meta.url);
/** A step to a larger tree is taken now and then, and less often as the search goes on. */
const FIRST_HEAT = 1.2 * COST.position;

const [seed = 1, steps = 3000] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const shape = TOKI_PONA.shape!;
// The largest length comes last, when the others have left it the least room.
const lengths = byOpening(TOKI_PONA.words)
  .sort((a, b) => a.words.length - b.words.length)
  .map(({ words }) => new Spots(words, shape, DEFAULT_LIVES));

function costOf(rows: string[], limit = Infinity) {
  return lengths.reduce(
    (cost, spots) =>
      cost < limit ? cost + new NoWordsSearch(spots, rows.join('')).cost(limit - cost) : Infinity,
    0,
  );
}

function keepIfBest([vowels, consonants]: string[], cost: number) {
  if (cost >= costOf(Object.values(JSON.parse(readFileSync(FILE, 'utf8'))), cost + 1)) return;
  writeFileSync(FILE, `{ "vowels": "${vowels}", "consonants": "${consonants}" }\n`);
}

let rows = [shape.vowels, shape.consonants].map((row) => shuffled([...row], random).join(''));
let cost = costOf(rows);
let best = Infinity;
for (let step = 0; step < steps; step++) {
  const row = Number(random() < 0.75);
  const near = rows.with(
    row,
    pick(
      rowsNear(rows[row]).filter((other) => other !== rows[row]),
      random,
    ),
  );
  const tolerance = -FIRST_HEAT * (1 - step / steps) * Math.log(1 - random());
  const found = costOf(near, cost + tolerance);
  if (found < Infinity) [rows, cost] = [near, found];
  if (cost >= best) continue;

  best = cost;
  const chains = Math.floor((cost % COST.position) / COST.chain);
  console.log(
    `Step ${step}: ${rows.join(' ')}, ${Math.floor(cost / COST.position)} positions in ${chains} chains`,
  );
  keepIfBest(rows, cost);
}
