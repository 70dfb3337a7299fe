import { expect, it, vi } from 'vitest';
import { answerOn } from '../training/learner';
import { openNewDevice, openPage, playRound } from './app';

async function twoTabs() {
  await openNewDevice();
  const channels = [];
  class Channel extends EventTarget {
    constructor() {
      super();
      channels.push(this);
    }
    postMessage(data) {
      for (const other of channels)
        if (other !== this) other.dispatchEvent(new MessageEvent('message', { data }));
    }
  }
  return [await openPage(Channel), await openPage(Channel)];
}

it('a game in progress takes the moves of both tabs', async () => {
  const rules = { isPlayable: () => true, isOver: () => false, hasBegun: () => true };
  const [first, second] = await Promise.all(
    (await twoTabs()).map((tab) => tab.openSlot(tab.study.value.course, 'game', rules)),
  );
  first.begin(['fjord']);
  await vi.waitUntil(() => second.game.value);
  second.move([...second.game.value, 'nymph']);
  await vi.waitFor(() => expect(first.game.value).toEqual(['fjord', 'nymph']));
});

it('so does a draft, as of a paper game, a challenge or the puzzle, until it is finished', async () => {
  const tabs = await twoTabs();
  const [first, second] = await Promise.all(tabs.map((tab) => tab.openDraft('paper')));
  first.keep(['a']);
  await vi.waitFor(() => expect(second.content.value).toEqual(['a']));
  await tabs[1].save({ type: 'entry', draft: answerOn(1, 'game:paper', 'good') }, second.finish());
  await vi.waitFor(() => expect(first.content.value).toBeNull());
});

it('a round that one tab has finished is offered by neither', async () => {
  const [first, second] = await twoTabs();
  first.startRound();
  await vi.waitUntil(() => second.resumable('scheduled'));
  await playRound(first);

  await vi.waitFor(() => expect(second.stepsToStart()).toEqual([]));
});

it("a round on both screens follows the other tab's answers, and ends with its Reset", async () => {
  const [first, second] = await twoTabs();
  first.startRound();
  await vi.waitUntil(() => second.resumable('scheduled'));
  second.startRound();
  await second.flush();
  await playRound(first, 2);

  await vi.waitFor(() => expect(second.showing.value.round.at).toBe(3));
  await first.resetDeck(first.deckId.value);
  await vi.waitFor(() => expect(second.showing.value).toBeNull());
});
