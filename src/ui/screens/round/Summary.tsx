import type { JSX } from 'preact';
import { plan, readiness, study } from '../../../app/deck/study';
import { keepGoing } from '../../../app/round/round';
import { streak } from '../../../app/store/states';
import type { Course, Unit } from '../../../course';
import { formatNumber, joinList, plural } from '../../../text';
import { countWords, type Readiness } from '../../../training/schedule/readiness';
import { cardIds, scoreOf, type Round } from '../../../training/schedule/round';
import { Celebration } from '../../components/page/Celebration';
import { Facts } from '../../components/page/Facts';
import { Toned } from '../../components/page/Toned';
import { Continue } from '../../components/stage/Feedback';
import { Stage } from '../../components/stage/Stage';
import { textOf } from '../../games';

/** The parts of the course whose every word is now learned, with a card of this round among their own. */
function finishedUnits(course: Course, round: Round, { unlearned, covered }: Readiness): Unit[] {
  const asked = new Set(cardIds(round.steps));
  const { states } = study.value!;
  const isNew = (card: string): boolean =>
    asked.has(card) && states.get(card)?.firstDay === round.day;
  const open = new Set([...unlearned, ...covered].map(({ unit }) => unit));
  return course.units.filter(
    ({ id }) =>
      !open.has(id) && course.goals.some(({ unit, cards }) => unit === id && cards.some(isNew)),
  );
}

interface Props {
  course: Course;
  round: Round;
  onLeave: () => void;
}

export function Summary({ course, round, onLeave }: Props): JSX.Element | null {
  if (!plan.value || !readiness.value) return null;
  const { cards, firstTry } = scoreOf(round);
  const { left, ahead } = plan.value;
  const text = textOf(course);
  const finished = finishedUnits(course, round, readiness.value).map(text.unit);
  const summary = (
    <Celebration title="Round finished" grand={finished.length > 0}>
      {finished.length > 0 && <Toned tone="right">All learned: {joinList(finished)}!</Toned>}
      <Facts
        large
        rows={[
          ['right first time', `${firstTry}/${cards}`],
          [`${text.goalNoun} learned`, formatNumber(countWords(readiness.value.learned))],
          ['day streak', streak.value],
        ]}
      />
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
