import type { JSX } from 'preact';
import { loadCardAnswers } from '../../../app/store/history';
import { revision } from '../../../app/store/stored';
import { cardIn, type Outcome } from '../../../course';
import { plural } from '../../../text';
import { parseDay } from '../../../training/days';
import type { Answer } from '../../../training/log';
import { recallOn } from '../../../training/schedule/cards/card-state';
import { reviewsComingUp } from '../../../training/schedule/coming-up';
import { nextReview, scheduledCards } from '../../../training/schedule/reviews';
import type { Study } from '../../../training/schedule/study';
import { percent } from '../../../wording/phrasing';
import { nameDay } from '../../components/dates';
import { useTask } from '../../components/hooks';
import { Bars } from '../../components/page/Bars';
import { CardName } from '../../components/page/CardName';
import { Facts, Table } from '../../components/page/Facts';
import { Icon } from '../../components/page/Icon';
import { Page } from '../../components/page/Page';
import { Toned } from '../../components/page/Toned';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';
import { DrillButton } from '../round/DrillButton';

const ANSWERS_SHOWN = 200;
const DAYS_AHEAD = 14;

/** A backup from a later version may bring others. */
const OUTCOME_NAMES: Partial<Record<Outcome, string>> = {
  right: 'right',
  'off-course': "as good, but not the course's",
  costly: 'costly',
  losing: 'gives away the win',
  hinted: 'needed help',
  forgotten: 'forgotten',
  known: 'known already',
  new: 'new to you',
  named: 'named unaided',
  eliminated: 'found by elimination',
  shown: 'named after it was shown',
  'wrong-word': 'wrong word',
};

function Answers({ answers, study }: { answers: Answer[]; study: Study }): JSX.Element {
  if (answers.length === 0) return <p class="panel">This card has not been asked yet.</p>;
  const rows = answers
    .slice(-ANSWERS_SHOWN)
    .reverse()
    .map(
      ({ day, guesses, target, rating, outcome, game }) =>
        [
          `${nameDay(parseDay(day), study.today)}${game ? ', in a game' : ''}`,
          guesses.join(' ') ||
            (outcome === 'eliminated' || outcome === 'forgotten'
              ? target
              : `asked for ${target ?? 'help'}`),
          <Toned tone={rating === 'good' ? 'right' : outcome === 'losing' ? 'wrong' : 'caution'}>
            {OUTCOME_NAMES[outcome] ?? (rating === 'good' ? 'right' : 'missed')}
          </Toned>,
        ] as const,
    );
  return (
    <div class="panel">
      <Table head={['Day', 'Answer', 'Result']} rows={rows} />
      {answers.length > ANSWERS_SHOWN && (
        <p class="muted">The latest {ANSWERS_SHOWN}. The CSV export has them all.</p>
      )}
    </div>
  );
}

export function CardHistory({ study, id }: { study: Study; id: string }): JSX.Element {
  const task = useTask(() => loadCardAnswers(study.course.deck, id), [id, revision.value]);
  const state = study.states.get(id);
  const card = cardIn(study.course, id);
  const isScheduled = scheduledCards(study).some((other) => other.id === id);
  return (
    <Page
      title="A card's history"
      back={href('progress')}
      subtitle={<CardName course={study.course} card={id} />}
    >
      {!card ? (
        <p>Your present course does not ask this card. Its answers are kept.</p>
      ) : (
        state && (
          <Facts
            large
            rows={[
              state.right
                ? ['chance of recall today', percent(recallOn(study.today, state))]
                : ['last missed', nameDay(state.lastDay, study.today)],
              [
                'next review',
                isScheduled ? nameDay(nextReview(card, study)!, study.today) : 'none',
              ],
            ]}
          />
        )
      )}
      <DrillButton cards={card ? [card] : []}>Drill this card</DrillButton>
      <Await task={task}>{(answers) => <Answers answers={answers} study={study} />}</Await>
    </Page>
  );
}

export function AllCards({ study }: { study: Study }): JSX.Element {
  const active = new Map(scheduledCards(study).map((card) => [card.id, card]));
  const seen = [...new Set([...active.keys(), ...study.states.keys()])].filter((id) =>
    study.states.has(id),
  );
  const comingUp = reviewsComingUp(study, DAYS_AHEAD).map((count, ahead) => {
    const label = nameDay(study.today + ahead, study.today);
    return { label, text: `${label}: ${plural(count, 'card')}`, parts: [count] };
  });
  return (
    <Page title="Cards" back={href('progress')} subtitle="Each with the day of its next review.">
      <div class="panel">
        <Bars title="Cards that fall due" bars={comingUp} />
      </div>
      <ul class="panel rows ruled">
        {seen.length === 0 && <li class="grow">No card of this course has been asked yet.</li>}
        {seen.map((card) => (
          <li>
            <a href={href('progress', 'card', card)}>
              <span class="grow">
                <CardName course={study.course} card={card} />
              </span>
              <span class="muted">
                {active.has(card)
                  ? nameDay(nextReview(active.get(card)!, study)!, study.today)
                  : 'not asked now'}
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
