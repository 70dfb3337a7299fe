import type { JSX } from 'preact';
import { plan } from '../../../app/deck/study';
import { moreToDo, resumable, stepsToStart } from '../../../app/round/to-do';
import { plural } from '../../../text';
import { matchOf } from '../../../training/schedule/match/match-phase';
import type { Plan } from '../../../training/schedule/plan';
import { cardIds, minutesFor, type Step } from '../../../training/schedule/rounds/round';
import { hasBegun, type Study } from '../../../training/schedule/study';
import { loadRound } from '../../chunks/load';
import { Icon } from '../../components/page/Icon';
import { loadOnce } from '../../components/tasks/Lazy';
import { go, href } from '../../shell/router';

function KeepGoing({ learner, plain }: Props): JSX.Element {
  const { kind, cards, steps } = moreToDo();
  const begin = (): void => void loadOnce(loadRound).then(({ openMore }) => openMore());
  const what = {
    rest: `${plural(cards.length, 'card')} left`,
    new: plural(cards.length, 'new card'),
    sheet: 'your sheet from memory',
    trouble: plural(cards.length, 'trouble spot'),
    game: 'a game',
  }[kind];
  return (
    <button class={plain ? 'button large' : 'button primary large'} onClick={begin}>
      Keep going{' '}
      <small>
        {what}
        {kind !== 'game' && `, ${minutesFor(steps, learner.course)} min`}
      </small>
    </button>
  );
}

/** As in "14 reviews, 6 new, then a game". */
function describeSteps(steps: readonly Step[], { due, fresh, backlog }: Plan): string {
  const { length: cards } = [...new Set(cardIds(steps))];
  if (cards === 0) return 'today’s game';
  const beyondSheet = cards - steps.filter(({ sheet }) => sheet).length;
  if (beyondSheet < cards)
    return `your sheet from memory${beyondSheet > 0 ? `, then ${plural(beyondSheet, 'card')}` : ''}`;
  const reviews =
    backlog > 0 ? `${due.length} of ${due.length + backlog} reviews` : plural(due.length, 'review');
  const parts = resumable('scheduled')
    ? [`${plural(cards, 'card')} left`]
    : [due.length > 0 && reviews, fresh.length > 0 && `${fresh.length} new`];
  return [...parts, steps.at(-1)!.kind === 'game' && 'then a game'].filter(Boolean).join(', ');
}

interface Props {
  learner: Study;
  /** For a screen whose main button is another. */
  plain?: boolean;
}

export function Start({ learner, plain }: Props): JSX.Element {
  const steps = stepsToStart();
  if (steps.length > 0) {
    return (
      <button
        class={plain ? 'button large' : 'button primary large'}
        onClick={() => go(href('round'))}
      >
        Start · {minutesFor(steps, learner.course)} min{' '}
        <small>{describeSteps(steps, plan.value!)}</small>
      </button>
    );
  }
  if (plan.value!.daysOfNewCards === Infinity && !hasBegun(learner)) {
    return (
      <p class="done">
        There is nothing to do, because New cards a day is 0 in{' '}
        <a href={href('settings')}>Settings</a>.
      </p>
    );
  }
  if (matchOf(learner).isRehearsalDue) {
    return (
      <a class="button primary large" href={href('play', 'rehearsal')}>
        Start the rehearsal
      </a>
    );
  }
  return (
    <>
      <KeepGoing learner={learner} plain={plain} />
      <p class="done">
        <Icon name="check" /> Done for today
      </p>
    </>
  );
}
