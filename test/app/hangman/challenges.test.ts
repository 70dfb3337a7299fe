import { expect, it } from 'vitest';
import { packChallenge, unpackChallenge } from '../../../src/games/hangman/play/challenge';
import { seededRandom } from '../../../src/random';
import {
  describeChallengeResult,
  describeOtherVersion,
} from '../../../src/wording/hangman/results';
import { JOB, openNewDevice } from '../app';

const sent = (challenge) => unpackChallenge(packChallenge(challenge, seededRandom(1)))!;

async function challengeFrom(app, id: string, word: string) {
  return sent(app.challengeOf(id, await app.wordsInPlay(id), word));
}

it('carries a phrase with a word of the house rules, which the friend can keep once', async () => {
  const sender = await openNewDevice();
  await sender.setRules('hangman/toki-pona', { lives: 8, added: ['majuna'], removed: ['kala'] });
  const challenge = await challengeFrom(sender, 'toki-pona', 'jan majuna');
  const friend = await openNewDevice();
  const list = (await friend.listOfChallenge(challenge))!;
  expect([challenge.word, list.words.includes('majuna'), list.words.includes('kala')]).toEqual([
    'jan majuna',
    true,
    false,
  ]);
  for (const id of ['same', 'same'])
    await friend.keepChallenge(id, challenge, list, [...'anjum'], JOB);
  expect(await friend.loadGames('hangman/toki-pona')).toMatchObject([
    { card: 'game:challenge', outcome: 'won', setup: { lives: 8, added: ['majuna'] } },
  ]);
});

it('can be kept again after it was removed', async () => {
  const app = await openNewDevice();
  const challenge = await challengeFrom(app, 'toki-pona', 'soko');
  const list = await app.listOfChallenge(challenge);
  const keep = () => app.keepChallenge('same', challenge, list, [...'sok'], JOB);
  for (let times = 0; times < 3; times++) {
    await keep();
    await keep();
    const games = await app.loadGames('hangman/toki-pona');
    expect(games).toHaveLength(1);
    await app.removeGame(games[0].id);
  }
});

it("is judged with any version of the sender's own list", async () => {
  const sender = await openNewDevice();
  const list = { id: 'own', name: 'Español', words: ['año', 'sol'], glosses: {}, deleted: false };
  await sender.saveList('hangman/own', list);
  const challenge = await challengeFrom(sender, 'own', 'año');
  expect(challenge.own).toMatchObject({ name: 'Español', letters: 'alños' });
  expect(await sender.listOfChallenge(challenge)).toMatchObject({ name: 'Español' });
  const friend = await openNewDevice();
  expect(await friend.listOfChallenge(challenge)).toBeUndefined();
  await friend.saveList('hangman/own', { ...list, words: ['luz', 'mar'] });
  const theirs = await friend.listOfChallenge(challenge);
  expect(theirs.words).toEqual(['año', 'luz', 'mar']);
  expect(describeOtherVersion(challenge, theirs)).toContain('another version of Español');
});

it('takes only letters for guesses, and tells a result without any', () => {
  const result = sent({
    list: 'toki-pona',
    word: 'soko',
    lives: 6,
    guesses: ['a', '<', 's', 'o', 'o', 'k'],
  });
  expect(result.guesses).toEqual([...'asok']);
  expect(describeChallengeResult(result)).toBe(
    'Your hangman of 4 letters: I won with 1 mistake.\n🟥🟩🟩🟩',
  );
});
