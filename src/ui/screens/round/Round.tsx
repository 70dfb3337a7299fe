import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { plan, readiness, study } from '../../../app/deck/study';
import {
  answer,
  canUndo,
  leaveRound,
  moveOn,
  noteProgress,
  noteSlip,
  undo,
} from '../../../app/round/answering';
import { resumeRound, showing, startRound } from '../../../app/round/round';
import type { Showing } from '../../../app/round/round';
import { savedRound } from '../../../app/round/saved-rounds';
import { streak } from '../../../app/store/history';
import type { Course } from '../../../course';
import { formatNumber, plural } from '../../../text';
import { NO_TARGETS } from '../../../training/schedule/card-state';
import { countWords } from '../../../training/schedule/readiness';
import { countCards, scoreOf } from '../../../training/schedule/round';
import type { Round as RoundState } from '../../../training/schedule/round';
import { Icon } from '../../components/page/Icon';
import { Meter } from '../../components/page/Meter';
import { useTitle } from '../../components/page/Page';
import { Continue } from '../../components/stage/Feedback';
import { useSettling } from '../../components/stage/pauses';
import { Stage } from '../../components/stage/Stage';
import { Lazy } from '../../components/tasks/Lazy';
import type { RoundViews, ScreenProps } from '../../game';
import { gameOf, textOf } from '../../games';
import { announce } from '../../shell/announce';
import { href, replace } from '../../shell/router';
import './round.css';
import '../../components/page/figures.css';

function goToToday(): void {
  replace(href());
}

function Header({ shown }: { shown: Showing }): JSX.Element {
  const { steps, at } = shown.round;
  const total = countCards(steps);
  const saved = savedRound(shown.round.deck, shown.round.mode) ?? shown.round;
  const settling = useSettling(shown.id);
  return (
    <header class={settling ? 'round-header settling' : 'round-header'}>
      <a class="icon-button" href={href()} aria-label="Close the round">
        <Icon name="cross" />
      </a>
      <Meter share={countCards(saved.steps.slice(0, saved.at)) / countCards(saved.steps)} />
      <span class="muted">
        {Math.min(total, countCards(steps.slice(0, at)) + 1)} of {total}
      </span>
      <button class="text-button" disabled={!canUndo.value} onClick={() => void undo()}>
        Undo
      </button>
    </header>
  );
}

function Summary({ course, round }: { course: Course; round: RoundState }): JSX.Element {
  const { cards, firstTry } = scoreOf(round);
  const left = plan.value?.left.length ?? 0;
  const secure = countWords(readiness.value?.secure ?? []);
  const summary = (
    <div id="summary" class="summary">
      <span class="medal">
        <Icon name="check" />
      </span>
      <h1>Round finished</h1>
      <dl class="figures">
        <div>
          <dt>right first time</dt>
          <dd>
            {firstTry}/{cards}
          </dd>
        </div>
        <div>
          <dt>{textOf(course).goalNoun} secure</dt>
          <dd>{formatNumber(secure)}</dd>
        </div>
        <div>
          <dt>day streak</dt>
          <dd>{streak.value}</dd>
        </div>
      </dl>
      <p class="muted">
        {left > 0 ? `${plural(left, 'card')} still to do today.` : 'That is all for today. pona!'}
      </p>
    </div>
  );
  return (
    <Stage prompt={summary}>
      <Continue onClick={goToToday} describedBy="summary" />
    </Stage>
  );
}

function Step({
  course,
  shown,
  views,
}: {
  course: Course;
  shown: Showing;
  views: RoundViews;
}): JSX.Element | null {
  const { round } = shown;
  const step = round.steps[round.at];
  // Fixed for the showing, because its own answer changes them.
  const targets = useMemo(
    () => study.peek()?.states.get(step?.id ?? '')?.targets ?? NO_TARGETS,
    [],
  );
  const settling = useSettling();
  const onDone = (): void => void moveOn(shown);
  if (!step) return <Summary course={course} round={round} />;

  const lesson = step.kind === 'lesson' && course.lessons.find(({ id }) => id === step.id);
  if (lesson) {
    return (
      <div class={settling ? 'lesson settling' : 'lesson'}>
        <section id="lesson" tabIndex={0} aria-label="Lesson">
          <p class="eyebrow">New lesson</p>
          <views.Lesson course={course} lesson={lesson} />
        </section>
        <Continue onClick={onDone} describedBy="lesson" />
      </div>
    );
  }
  const card = course.cards.find(({ id }) => id === step.id);
  if (!card) return null;
  return (
    <views.Card
      course={course}
      card={card}
      targets={targets}
      progress={round.progress?.[card.id]}
      onProgress={(progress) => noteProgress(shown, progress)}
      onAttempt={(attempt) => answer(shown, attempt)}
      onSlip={(slip) => noteSlip(shown, slip)}
      onDone={onDone}
    />
  );
}

export function Round({ course, path }: ScreenProps): JSX.Element | null {
  useTitle('Round');
  useLayoutEffect(() => {
    const open = (): boolean => (path[0] === 'drill' ? resumeRound('practice') : startRound());
    if (!showing.peek() && !open()) goToToday();
    return leaveRound;
  }, [course, path[0]]);

  const shown = showing.value;
  // The last verdict must not linger in the page: its card may be the next one.
  useLayoutEffect(() => announce(''), [shown?.id]);
  return (
    shown && (
      <div class="round">
        <Header shown={shown} />
        <Lazy load={gameOf(course.deck).roundViews}>
          {(views) => <Step key={shown.id} course={course} shown={shown} views={views} />}
        </Lazy>
      </div>
    )
  );
}
