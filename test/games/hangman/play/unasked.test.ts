import { describe, expect, it } from 'vitest';
import { startWordCard } from '../../../../src/games/hangman/course/word-card';
import { OPPONENTS, wordsFor } from '../../../../src/games/hangman/play/opponent';
import { dealFinal } from '../../../../src/games/hangman/play/series';
import { seededRandom } from '../../../../src/random';
import { shippedCourse } from '../../../shipped';

const CRUDE = ['rape', 'bastard', 'pornography', 'cs', 'dago'];
const isCrude = (word: string) => CRUDE.includes(word);

describe.each(['everyday-english', 'webster-a'])('in %s', (name) => {
  const course = shippedCourse('optimal', name);
  const { list } = course;

  it('no opponent picks a crude word or a non-word, though it stays in the list', () => {
    const weak = list.words.filter(isCrude);
    expect(weak.length).toBeGreaterThan(1);
    for (const opponent of ['honest', 'cheater', 'rehearsal'] as const)
      expect(wordsFor(OPPONENTS[opponent], course).filter(isCrude)).toEqual([]);
    expect(
      dealFinal(course, weak, '', seededRandom(1))
        .games.map(({ word }) => word)
        .filter(isCrude),
    ).toEqual([]);
  });

  it('a word card has them filled in, and still has something to ask', () => {
    for (const { prompt } of course.cards.filter(({ prompt }) => prompt.kind === 'words')) {
      const { found } = startWordCard(prompt.node, list, undefined);
      expect(found).toEqual(expect.arrayContaining(prompt.node.words.filter(isCrude)));
      expect(found.length).toBeLessThan(prompt.node.words.length);
    }
  });
});
