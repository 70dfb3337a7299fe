import { compareScores, groupBy } from '../../collections';
import { isMended, recallOn } from '../schedule/card-state';
import { positionStandings, wordStandings, type Standing } from '../schedule/counts';
import type { Study } from '../schedule/study';

/** The words that have been asked, shakiest first: by the days on which they were missed, and then by recall. */
export function shakiestWords({
  course,
  states,
  words,
  today,
}: Study): { word: string; isShaky: boolean }[] {
  const ranked = course.cards.flatMap(({ id, asks = [] }) => {
    const state = states.get(id);
    if (!state) return [];
    return asks.map((word) => {
      const isLearning = words.get(word)?.known === false;
      const hasSlipped = state.targets.played.includes(word) && !isMended(state);
      return {
        word,
        isShaky: isLearning || hasSlipped,
        rank: [-Number(isLearning), -Number(hasSlipped), recallOn(today, state)],
      };
    });
  });
  ranked.sort((a, b) => compareScores(a.rank, b.rank));
  return [...groupBy(ranked, ({ word }) => word).values()].map(([first]) => first!);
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
