import type { JSX } from 'preact';
import { plan } from '../../../app/deck/study';
import { matchOf } from '../../../training/schedule/match/match-phase';
import type { Study } from '../../../training/schedule/study';
import { describeEve } from '../../../wording/match';

export function EveNote({ study }: { study: Study }): JSX.Element {
  const { phase } = matchOf(study);
  const isReviewed = plan.value!.due.length === 0;
  return (
    <p class="outlook">
      The match is {phase === 'eve' ? 'tomorrow' : 'today'}.{' '}
      {isReviewed
        ? 'Rehearse it: play as you will then, with no hints.'
        : describeEve(study.course)}
    </p>
  );
}
