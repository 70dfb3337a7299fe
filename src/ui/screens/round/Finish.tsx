import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counts, lessonWrite, plan, readiness, study } from '../../../app/deck/study';
import { savedRound } from '../../../app/round/saved-rounds';
import { save } from '../../../app/store/outbox';
import { cardIn, type Card, type Course, type Slip } from '../../../course';
import { plural } from '../../../text';
import { isFull } from '../../../training/schedule/counts';
import { MATCH_READY } from '../../../training/schedule/match/match-ready';
import { planDay } from '../../../training/schedule/plan';
import { scoreOf } from '../../../training/schedule/rounds/round-moves';
import { describeMatchNeeds } from '../../../wording/match';
import { describeSlip } from '../../../wording/slips';
import { CardName } from '../../components/page/CardName';
import { Celebration } from '../../components/drawings/Celebration';
import { Facts } from '../../components/page/Facts';
import { Glyph } from '../../components/drawings/Glyph';
import { Streak } from '../../components/page/Streak';
import { Continue } from '../../components/stage/Feedback';
import { Stage } from '../../components/stage/Stage';
import { textOf } from '../../games';
import { dayOfRound, type Round } from '../../../training/schedule/rounds/round';
import './finish.css';

/** One row of them fits the narrowest phone. */
const WORDS_SHOWN = 6;

interface Props {
  course: Course;
  round: Round;
  onLeave: () => void;
}

/** The words that became known, and those that had their lesson. */
function WordsWon({
  course,
  round: { toLearn = [], steps },
}: Omit<Props, 'onLeave'>): JSX.Element | null {
  const known = toLearn.filter((word) => study.value!.words.get(word)?.known);
  const taught = steps.flatMap(({ kind, id }) =>
    kind === 'word' && !known.includes(id) ? id : [],
  );
  if (known.length + taught.length === 0) return null;
  const title = [
    known.length > 0 && (
      <span>
        <span class="brick known" /> {plural(known.length, 'more word')} known
      </span>
    ),
    taught.length > 0 && (
      <span>
        <span class="brick learning" />{' '}
        {known.length > 0 ? taught.length : plural(taught.length, 'word')} taught
      </span>
    ),
  ];
  return (
    <section class="panel words-won">
      <h2 class="key-to-bricks">{title}</h2>
      <ul>
        {[...known.slice(0, Math.max(WORDS_SHOWN / 2, WORDS_SHOWN - taught.length)), ...taught]
          .slice(0, WORDS_SHOWN)
          .map((word) => {
            const { form = word, glyph } = textOf(course).word?.(word) ?? {};
            return (
              <li>
                <span class={known.includes(word) ? 'brick known' : 'brick learning'}>
                  <Glyph glyph={glyph} />
                </span>
                <bdi>{form}</bdi>
                <span class="spoken">{known.includes(word) ? ', known' : ', taught'}</span>
              </li>
            );
          })}
      </ul>
    </section>
  );
}

function Figures({ course, round }: Omit<Props, 'onLeave'>): JSX.Element {
  const { cards, firstTry } = scoreOf(round);
  const { before = counts.value!, game } = round;
  const gained = counts.value!.positions.known - before.positions.known;
  const rows: ([string, string] | false | undefined)[] = [
    gained > 0 && [gained > 1 ? 'positions' : 'position', `+${gained}`],
    cards > 0 && ['right first time', `${firstTry}/${cards}`],
    game && [textOf(course).word?.(game.word).form ?? game.word, game.won ? 'Won' : 'Lost'],
  ];
  return <Facts large rows={rows.filter((row) => !!row)} />;
}

function Misses({ course, missed }: { course: Course; missed: [Card, Slip[]][] }): JSX.Element {
  return (
    <ul class="panel rows ruled scrolling" tabIndex={0} aria-label="Your misses">
      {missed.map(([card, slips]) => (
        <li class="grow">
          <CardName course={course} card={card.id} />
          <span class="muted">
            {[...new Set(slips.map((slip) => describeSlip(card, slip, textOf(course))))].join(' ')}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Finish({ course, round, onLeave }: Props): JSX.Element | null {
  const [showsMisses, setShowsMisses] = useState(false);
  // Fixed on arrival, since noting it makes it no longer the first time.
  const [isReadyAtLast] = useState(readiness.value?.cards === 0 && !readiness.value.wasReached);
  useEffect(() => void (isReadyAtLast && save(lessonWrite(course, MATCH_READY))), []);
  if (!plan.value || !counts.value) return null;
  const missed = Object.entries(round.slips ?? {}).flatMap(([id, slips]): [Card, Slip[]][] => {
    const card = cardIn(course, id);
    return card ? [[card, slips]] : [];
  });
  // A round that ran past 04:00 ends its own day, and the new day's work is for Today to tell.
  const day = dayOfRound(savedRound(round.deck, round.mode) ?? round, study.value!, Date.now());
  const { left } = planDay({ ...study.value!, today: day });
  const returns = day < study.value!.today ? 'in the next round' : 'tomorrow';
  const prompt = (
    <Celebration
      title={isReadyAtLast ? 'Match-ready!' : 'pona!'}
      grand={isReadyAtLast || (isFull(counts.value) && !isFull(round.before ?? counts.value))}
      plain={showsMisses}
    >
      <Streak spelledOut />
      {!showsMisses && [
        isReadyAtLast ? (
          <p class="panel">You know {describeMatchNeeds(course)}. That wins every game.</p>
        ) : (
          <WordsWon course={course} round={round} />
        ),
        <Figures course={course} round={round} />,
      ]}
    </Celebration>
  );
  return (
    <Stage compact prompt={prompt}>
      {showsMisses && <Misses course={course} missed={missed} />}
      <p class="after-round muted">
        {left.length > 0 && `${plural(left.length, 'card')} still to do today`}
        {missed.length > 0 && (
          <button
            class="text-button"
            aria-expanded={showsMisses}
            onClick={() => setShowsMisses(!showsMisses)}
          >
            <u>
              {plural(missed.length, 'card comes', 'cards come')} back {returns}
            </u>
          </button>
        )}
      </p>
      <Continue onClick={onLeave} describedBy="summary" />
    </Stage>
  );
}
