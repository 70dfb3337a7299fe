import type { Card } from '../../../course';
import { countsOf } from '../counts';
import { stepsOfRound, type Round } from './round';
import type { Study } from '../study';

export function makeRound(
  id: string,
  mode: Round['mode'],
  cards: readonly Card[],
  study: Study,
  steps = stepsOfRound(mode, cards, study),
): Round {
  const { course, today } = study;
  return {
    id,
    deck: course.deck,
    course: course.id,
    day: today,
    mode,
    steps,
    at: 0,
    before: countsOf(study),
    toLearn: [...new Set(cards.flatMap(({ asks = [] }) => asks))].filter(
      (word) => !study.words.get(word)?.known,
    ),
    firstSights: cards.flatMap(({ id, selfTaught }) =>
      selfTaught && !study.states.has(id) ? id : [],
    ),
  };
}
