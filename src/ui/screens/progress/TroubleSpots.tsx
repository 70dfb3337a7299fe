import type { JSX } from 'preact';
import type { Card, Course } from '../../../course';
import type { DayTotals } from '../../../training/history/replay';
import { TROUBLE_DAYS, troubleSpots } from '../../../training/history/statistics';
import type { TroubleSpot } from '../../../training/history/statistics';
import { readinessOf } from '../../../training/schedule/readiness';
import { activeCards } from '../../../training/schedule/study';
import type { Study } from '../../../training/schedule/study';
import { Words } from '../../components/page/Words';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import { DrillButton } from '../round/DrillButton';

const SPOTS_SHOWN = 6;

export function CardName({ course, card }: { course: Course; card: Card }): JSX.Element {
  const { title, detail, spaced } = textOf(course).card(card);
  return (
    <span>
      <b class={spaced ? 'spot-pattern' : undefined}>{title}</b> <span class="muted">{detail}</span>
    </span>
  );
}

function describeSlip({ card, instead }: TroubleSpot): string {
  if (instead === undefined) return 'needed the hint';
  return card.answer === null ? `slipped with ${instead}` : `${instead} instead of ${card.answer}`;
}

export function TroubleSpots({ study, days }: { study: Study; days: DayTotals[] }): JSX.Element {
  const spots = troubleSpots(activeCards(study), days, study.today).slice(0, SPOTS_SHOWN);
  return (
    <section class="panel">
      <h2>Trouble spots</h2>
      {spots.length === 0 ? (
        <p class="muted">No card was missed in the last {TROUBLE_DAYS} days.</p>
      ) : (
        <ul class="rows ruled spots">
          {spots.map((spot) => (
            <li>
              <a href={href('progress', 'card', spot.card.id)}>
                <span class="grow">
                  <CardName course={study.course} card={spot.card} />
                  <span class="muted">{describeSlip(spot)}</span>
                </span>
                <b>
                  <span class="spoken">missed </span>
                  {spot.misses}×
                </b>
              </a>
            </li>
          ))}
        </ul>
      )}
      <DrillButton cards={spots.map(({ card }) => card)}>Drill these</DrillButton>
      <a class="button" href={href('progress', 'cards')}>
        Every card's history
      </a>
    </section>
  );
}

export function NotYetSecure({ study }: { study: Study }): JSX.Element {
  const noun = textOf(study.course).goalNoun;
  const { insecure } = readinessOf(study);
  // Those already met come first: they are the ones slipping away.
  const isMet = (cards: string[]): number => Number(cards.every((card) => study.states.has(card)));
  const words = insecure
    .sort((a, b) => isMet(b.cards) - isMet(a.cards))
    .flatMap((goal) => goal.words);
  return (
    <section class="panel">
      <h2>
        {noun.charAt(0).toUpperCase()}
        {noun.slice(1)} not yet secure
      </h2>
      {words.length > 0 ? (
        <Words words={words} limit={14} />
      ) : (
        <p class="muted">None. You are ready.</p>
      )}
    </section>
  );
}
