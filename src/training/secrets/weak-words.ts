import { compareScores } from '../../collections';
import { isMended, recallOn } from '../schedule/cards/card-state';
import { positionStandings, wordStandings, type Standing } from '../schedule/counts';
import type { Study } from '../schedule/study';

/** The words that are not known, and then those that have slipped and are not mended, each by recall. */
export function shakyWords({ course, states, words, today }: Study): string[] {
  const ranked = course.cards.flatMap(({ id, asks = [] }) => {
    const state = states.get(id);
    if (!state) return [];
    return asks.flatMap((word) => {
      const isLearning = words.get(word)?.known === false;
      const hasSlipped = state.targets.played.includes(word) && !isMended(state);
      const rank = [-Number(isLearning), recallOn(today, state)];
      return isLearning || hasSlipped ? { word, rank } : [];
    });
  });
  ranked.sort((a, b) => compareScores(a.rank, b.rank));
  return [...new Set(ranked.map(({ word }) => word))];
}

/** The words that are not known, or whose games pass a position that is not. */
export function weakWords(study: Study): string[] {
  const [positions, words] = [positionStandings(study), wordStandings(study)];
  const isWeak = (standing: Standing = 'known'): boolean => standing !== 'known';
  return study.course.goals.flatMap((goal) =>
    goal.cards.some((card) => isWeak(positions.get(card)))
      ? goal.words
      : goal.words.filter((word) => isWeak(words.get(word))),
  );
}
