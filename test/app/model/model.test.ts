import { expect, it, vi } from 'vitest';
import { range } from '../../../src/collections';
import { pick, seededRandom } from '../../../src/random';
import { FULL } from '../../full';
import { ACTIONS, expectNothingInProgress } from './actions';
import { expectCachesToEqualReplay, expectMergesToAgree, faultsAgainst } from './checks';
import { World } from './world';

const STEPS = 40;
const NAMES = Object.entries(ACTIONS).flatMap(([name, [weight]]) => range(weight).map(() => name));

/** An action that is cut off counts as far as one of its steps, and never as half of one. */
async function act(world: World, name: string) {
  const { random } = world;
  const run = () => ACTIONS[name][1](world);
  const lastReset = async () => (await world.app.lastReset(world.app.deckId.value))?.id;
  const resetBefore = await lastReset();
  world.stages = [world.device.deeds];

  let wasCutOff = false;
  if (random() < 0.15) wasCutOff = await world.interrupt(run, pick([0, 1, 1, 2, 3], random));
  else await run();
  await world.settle();

  let faults;
  for (const deeds of wasCutOff ? world.stages.toReversed() : [world.device.deeds]) {
    faults = await faultsAgainst(world, (world.device.deeds = deeds));
    if (faults.length === 0) break;
  }
  expect(faults).toEqual([]);
  if (name === 'reset' && (await lastReset()) !== resetBefore) await expectNothingInProgress(world);
}

it.each(range(FULL ? 40 : 6))(
  'loses nothing in random use of two devices, seed %i',
  async (seed) => {
    const random = seededRandom(seed);
    vi.spyOn(Math, 'random').mockImplementation(seededRandom(seed));
    const world = new World(random);
    const story = [];
    await world.open();

    for (const step of range(STEPS)) {
      world.backups.push({ backup: await world.app.readBackup(), deeds: world.device.deeds });
      const switches = step % 8 === 1;
      if (switches) await world.open(world.devices.find((other) => other !== world.device));
      // Both devices begin with the list, and then often go their own ways.
      const merges = switches && (step === 1 || random() < 0.5);
      story.push(step === 0 ? 'editList' : merges ? 'merge' : pick(NAMES, random));
      world.wait(1);
      try {
        await act(world, story.at(-1));
        await expectCachesToEqualReplay(world);
        expectMergesToAgree(world);
      } catch (error) {
        throw new Error(`After ${story.join(', ')}`, { cause: error });
      }
    }
  },
);
