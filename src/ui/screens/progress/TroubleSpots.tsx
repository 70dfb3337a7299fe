import type { JSX } from 'preact';
import { plural } from '../../../text';
import { type TroubleSpot, troubleSpots } from '../../../training/history/mistakes';
import type { Study } from '../../../training/schedule/study';
import { countTimes } from '../../../wording/phrasing';
import { describeSlip } from '../../../wording/slips';
import { onDay } from '../../components/dates';
import { CardName } from '../../components/page/CardName';
import { Icon } from '../../components/page/Icon';
import { Page } from '../../components/page/Page';
import { Section } from '../../components/page/Section';
import { Toned } from '../../components/page/Toned';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import { DrillButton } from '../round/DrillButton';
import type { Past } from './spans';

const ON_PROGRESS = 3;

function Spots({
  spots,
  study: { course, today },
  dated = false,
}: {
  spots: TroubleSpot[];
  study: Study;
  dated?: boolean;
}): JSX.Element {
  return (
    <ul class="panel rows ruled">
      {spots.map(({ card, mistakes, usual, usualTimes, mendedOn }) => {
        const last = mistakes.at(-1)!;
        const several = mistakes.length > 1;
        return (
          <li>
            <a href={href('progress', 'card', card.id)}>
              <span class="grow">
                <CardName course={course} card={card.id} />
                <span class="muted">
                  Missed {countTimes(mistakes.length)}
                  {dated && `, ${several ? 'last ' : ''}${onDay(last.day, today)}`}
                  {last.inGame && ', in a game'}.{' '}
                  {describeSlip(card, usual, textOf(course), several ? usualTimes : undefined)}
                </span>
                {mendedOn && (
                  <span class="muted">
                    <Toned tone="right">Mended: right on {mendedOn} days since</Toned>
                  </span>
                )}
              </span>
              <Icon name="next" />
            </a>
          </li>
        );
      })}
    </ul>
  );
}

export function WorstSpots({ past: { mistakes, study, span } }: { past: Past }): JSX.Element {
  const spots = troubleSpots(mistakes, study);
  const worst = spots.slice(0, ON_PROGRESS);
  return (
    <Section
      title="Trouble spots"
      all={spots.length > worst.length ? spots.length : undefined}
      to={href('progress', 'spots', span.route)}
    >
      {spots.length === 0 ? (
        <p class="muted">No card of this course was missed {span.within}.</p>
      ) : (
        <Spots spots={worst} study={study} />
      )}
      <DrillButton cards={worst.map(({ card }) => card)}>Drill these</DrillButton>
    </Section>
  );
}

export function AllSpots({ past: { mistakes, study, span } }: { past: Past }): JSX.Element {
  const spots = troubleSpots(mistakes, study);
  const open = spots.filter(({ mendedOn }) => !mendedOn);
  return (
    <Page
      title="Trouble spots"
      back={href('progress', span.route)}
      subtitle={`${plural(spots.length, 'card')} missed ${span.within}.`}
    >
      <DrillButton
        cards={open.map(({ card }) => card)}
      >{`Drill the ${open.length} not yet mended`}</DrillButton>
      {spots.length > 0 && <Spots dated spots={spots} study={study} />}
      <DrillButton plain cards={open.length < spots.length ? spots.map(({ card }) => card) : []}>
        Drill them all
      </DrillButton>
    </Page>
  );
}
