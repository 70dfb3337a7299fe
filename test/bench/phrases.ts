import { maxBy } from '../../src/collections';
import { cold, sizeRow, timeRow, valueRow } from './measure';

const NO_SURE_WIN =
  '1+1+2:6,1+2+2:6,1+2+3:6,1+2+4:7,1+3+3:6,2+2+4:6,2+3+3:6,2+4+4:6,3+3+3:6,3+3+4:6';

export function* phrases() {
  const joined = cold('joinedPhrases', { args: ['4+4+4'], runs: 1 });
  const bySlots = cold('phrase', { args: ['4+4+4'] });
  yield valueRow('4+4+4: worst case, both ways', [joined.value, bySlots.value], [4, 4]);
  yield timeRow('4+4+4 as a list of joined phrases', joined.ms);
  yield timeRow('4+4+4 by slots', bySlots.ms, joined.ms / 10);

  const pairs = cold('phraseShapes', { args: ['2'], runs: 1 });
  for (const { shape } of pairs.value.sort((a, b) => b.ms - a.ms).slice(0, 3))
    yield timeRow(
      `a slow pair, in a new process: ${shape}`,
      cold('phrase', { args: [shape] }).ms,
      300,
    );

  const triples = cold('phraseShapes', { args: ['3'], runs: 1 });
  const costs = (wanted) =>
    triples.value.filter(wanted).map(({ shape, worstCase }) => `${shape}:${worstCase}`);
  const named = ['1+1+1', '2+2+2', '2+3+4', '3+4+4'];
  yield valueRow(
    'triples with no sure win',
    costs(({ worstCase }) => worstCase >= 6),
    NO_SURE_WIN,
  );
  yield valueRow(
    'other triples',
    costs(({ shape }) => named.includes(shape)),
    '1+1+1:3,2+2+2:5,2+3+4:5,3+4+4:5',
  );
  yield timeRow(`all ${triples.value.length} triples`, triples.ms);
  const slowest = maxBy(triples.value, ({ ms }) => ms);
  yield timeRow(`the slowest triple: ${slowest.shape}`, slowest.ms);
  yield sizeRow('peak memory', Math.max(bySlots.megabytes, triples.megabytes), 200);
}
