import type { JSX } from 'preact';
import { counts, plan } from '../../../app/deck/study';
import { keepGoing } from '../../../app/round/round';
import { formatNumber, plural } from '../../../text';
import { isFull, type Counts } from '../../../training/schedule/counts';
import { scoreOf, type Round } from '../../../training/schedule/round';
import { namedCounts } from '../../../wording/counts';
import { Celebration } from '../../components/page/Celebration';
import { Facts } from '../../components/page/Facts';
import { Continue } from '../../components/stage/Feedback';
import { Stage } from '../../components/stage/Stage';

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
  round: Round;
  onLeave: () => void;
}

export function Summary({ round, onLeave }: Props): JSX.Element | null {
  if (!plan.value || !counts.value) return null;
  const { cards, firstTry } = scoreOf(round);
  const { left, ahead } = plan.value;
  const { before = counts.value } = round;
  const summary = (
    <Celebration
      title={
        cards > 0 ? `${firstTry} of ${plural(cards, 'card')} right first time` : 'Round finished'
      }
      grand={isFull(counts.value) && !isFull(before)}
    >
      <CountsMoved before={before} now={counts.value} />
      <p class="muted">
        {left.length > 0
          ? `${plural(left.length, 'card')} still to do today.`
          : 'That is all for today. pona!'}
      </p>
    </Celebration>
  );
  return (
    <Stage prompt={summary}>
      {round.mode === 'scheduled' && left.length + ahead.length > 0 && (
        <button class="button" onClick={keepGoing}>
          Keep going
        </button>
      )}
      <Continue onClick={onLeave} describedBy="summary" />
    </Stage>
  );
}
