import type { JSX } from 'preact';
import type { Course } from '../../../course';
import type { DayTotals } from '../../../training/history/replay';
import { TROUBLE_DAYS, troubleSpots, type TroubleSpot } from '../../../training/history/statistics';
import { NO_TARGETS } from '../../../training/schedule/card-state';
import type { Study } from '../../../training/schedule/study';
import { SmallTiles } from '../../components/page/SmallTiles';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import { DrillButton } from '../round/DrillButton';

const SPOTS_SHOWN = 6;

export function CardName({ course, card }: { course: Course; card: string }): JSX.Element {
  const { title, detail, spaced, tiles } = textOf(course).card(card);
  return (
    <span>
      {tiles ? (
        <SmallTiles letters={tiles} label={title} />
      ) : (
        <b class={spaced ? 'spot-pattern' : undefined}>{title}</b>
      )}{' '}
      <span class="muted">{detail}</span>
    </span>
  );
}

function describeSlip({ card, instead }: TroubleSpot, { states }: Study): string {
  const { missed, played } = states.get(card.id)?.targets ?? NO_TARGETS;
  const forgotten = card.selfTaught && (missed ?? played.at(-1));
  if (forgotten) return `forgot ${forgotten}${instead ? `, and tried ${instead}` : ''}`;
  if (instead === undefined) return 'needed the hint';
  return card.answer === null ? `slipped with ${instead}` : `${instead} instead of ${card.answer}`;
}

export function TroubleSpots({ study, days }: { study: Study; days: DayTotals[] }): JSX.Element {
  const spots = troubleSpots(study.course.cards, days, study.today).slice(0, SPOTS_SHOWN);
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
                  <CardName course={study.course} card={spot.card.id} />
                  <span class="muted">{describeSlip(spot, study)}</span>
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
