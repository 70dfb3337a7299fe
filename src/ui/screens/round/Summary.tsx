import type { JSX } from 'preact';
import { counts, plan } from '../../../app/deck/study';
import { keepGoing } from '../../../app/round/round';
import { cardIn, type Card, type Course } from '../../../course';
import { formatNumber, plural } from '../../../text';
import { isFull, type Counts } from '../../../training/schedule/counts';
import type { Round } from '../../../training/schedule/round';
import { scoreOf } from '../../../training/schedule/round-moves';
import { namedCounts } from '../../../wording/counts';
import { describeSlip } from '../../../wording/slips';
import { CardName } from '../../components/page/CardName';
import { Celebration } from '../../components/page/Celebration';
import { Facts } from '../../components/page/Facts';
import { Continue } from '../../components/stage/Feedback';
import { Stage } from '../../components/stage/Stage';
import { textOf } from '../../games';
import { practise } from './practise';

/** How far each count has moved since the round began. */
function CountsMoved({ before, now }: { before: Counts; now: Counts }): JSX.Element {
  const rows = namedCounts(now).map(({ known, total, noun }) => {
    const gain = known - before[`${noun}s`].known;
    return [
      `${formatNumber(known)} of ${plural(total, noun)} known`,
      `${gain < 0 ? '−' : '+'}${Math.abs(gain)}`,
    ] as const;
  });
  return <Facts large rows={rows} />;
}

interface Props {
  course: Course;
  round: Round;
  onLeave: () => void;
}

export function Summary({ course, round, onLeave }: Props): JSX.Element | null {
  if (!plan.value || !counts.value) return null;
  const { cards, firstTry } = scoreOf(round);
  const { left, ahead } = plan.value;
  const { before = counts.value, slips = {} } = round;
  const missed = Object.keys(slips).flatMap((id) => cardIn(course, id) ?? []);
  const sentencesOn = (card: Card): string =>
    [...new Set(slips[card.id]!.map((slip) => describeSlip(card, slip, textOf(course))))].join(' ');
  const summary = (
    <Celebration
      title={cards > 0 ? `${firstTry} of ${cards} right first time` : 'Round finished'}
      grand={isFull(counts.value) && !isFull(before)}
      plain={missed.length > 0}
    >
      <CountsMoved before={before} now={counts.value} />
      <p class="muted">
        {left.length > 0
          ? `${plural(left.length, 'card')} still to do today.`
          : 'That is all for today. pona!'}
      </p>
    </Celebration>
  );
  const goOn = round.mode === 'scheduled' && left.length + ahead.length > 0;
  return (
    <Stage compact prompt={summary}>
      {missed.length > 0 && (
        <ul class="panel rows ruled scrolling" tabIndex={0} aria-label="Your misses">
          {missed.map((card) => (
            <li class="grow">
              <CardName course={course} card={card.id} />
              <span class="muted">{sentencesOn(card)}</span>
            </li>
          ))}
        </ul>
      )}
      <div class="buttons">
        {missed.length > 0 && (
          <button class="button" onClick={() => practise(missed)}>
            Go over these
          </button>
        )}
        {goOn && (
          <button class="button" onClick={keepGoing}>
            Keep going
          </button>
        )}
      </div>
      <Continue onClick={onLeave} describedBy="summary" />
    </Stage>
  );
}
