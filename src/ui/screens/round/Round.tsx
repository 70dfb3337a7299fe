import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { plan, study } from '../../../app/deck/study';
import {
  answer,
  canUndo,
  leaveRound,
  moveOn,
  noteProgress,
  noteProvisional,
  noteShown,
  undo,
} from '../../../app/round/answering';
import { resumeRound, showing, type Showing, startRound } from '../../../app/round/round';
import { savedRound } from '../../../app/round/saved-rounds';
import { cardIn, type Course } from '../../../course';
import { NO_TARGETS } from '../../../training/schedule/cards/card-state';
import { cardIds } from '../../../training/schedule/rounds/round';
import { isLastTry, shareDone } from '../../../training/schedule/rounds/round-moves';
import { Icon } from '../../components/page/Icon';
import { Meter } from '../../components/page/Meter';
import { useTitle } from '../../components/page/Page';
import { WordsShown } from '../../components/page/shown-words';
import { useSettling } from '../../components/stage/pauses';
import type { CardProps, ScreenProps } from '../../game';
import { viewsOf } from '../../games';
import { announce } from '../../shell/announce';
import { go, goBack, href, path } from '../../shell/router';
import { Finish } from './Finish';
import { PlainRecap } from './PlainRecap';

/** A drill goes back to the screen that began it. */
function leave(): void {
  if (path.peek()[1] === 'drill') goBack();
  else go(href());
}

function Header({ shown }: { shown: Showing }): JSX.Element {
  const { done, total } = shareDone(savedRound(shown.round.deck, shown.round.mode) ?? shown.round);
  const settling = useSettling(shown.id);
  const close = (event: Event): void => {
    event.preventDefault();
    leave();
  };
  return (
    <header class={settling ? 'round-header settling' : 'round-header'}>
      <a class="icon-button" href={href()} aria-label="Close the round" onClick={close}>
        <Icon name="cross" />
      </a>
      <Meter share={done / total} />
      <span class="spoken">
        {done} of {total} done
      </span>
      <button class="text-button" disabled={!canUndo.value} onClick={() => void undo()}>
        Undo
      </button>
    </header>
  );
}

function Step({ course, shown }: { course: Course; shown: Showing }): JSX.Element | null {
  const views = viewsOf(course);
  const { round } = shown;
  const step = round.steps[round.at];
  // Fixed for the showing, because its own answer changes it.
  const { states, words } = useMemo(() => study.peek()!, []);
  const state = states.get(step?.id ?? '');
  const onDone = (): void => void moveOn(shown);
  if (!step) return <Finish course={course} round={round} onLeave={leave} />;
  const { Recap = PlainRecap, WordLesson, Game, Sheet } = views;
  if (step.kind === 'game' && Game)
    return (
      <Game course={course} round={round.id} onDone={(result) => void moveOn(shown, result)} />
    );
  const View = step.kind === 'recap' ? Recap : step.kind === 'word' && WordLesson;
  const returns = cardIds(round.steps.slice(round.at)).includes(step.id);
  if (View) return <View course={course} id={step.id} returns={returns} onDone={onDone} />;

  const lesson = step.kind === 'lesson' && course.lessons.find(({ id }) => id === step.id);
  if (lesson) return <views.Lesson course={course} lesson={lesson} onDone={onDone} />;
  const card = cardIn(course, step.id);
  if (!card) return null;
  const props: CardProps = {
    course,
    card,
    targets: state?.targets ?? NO_TARGETS,
    firstSight: !state,
    words,
    lastTry: isLastTry(round),
    progress: round.progress?.[card.id],
    onProgress: (progress) => noteProgress(shown, progress),
    onAttempt: (attempt) => answer(shown, attempt),
    onProvisional: (slip) => noteProvisional(shown, slip),
    onDone,
  };
  return step.sheet && Sheet ? (
    <Sheet {...props} showing={shown.id} round={round} />
  ) : (
    <views.Card {...props} />
  );
}

export function Round({ course, path: [view] }: ScreenProps): JSX.Element | null {
  useTitle('Round');
  useLayoutEffect(() => {
    if (!showing.peek()) void (view === 'drill' ? resumeRound('practice') : startRound());
    return leaveRound;
  }, [course]);

  const shown = showing.value;
  useLayoutEffect(() => void (showing.peek() ?? leave()), [!shown]);
  // The last verdict must not linger in the page: its card may be the next one.
  useLayoutEffect(() => announce(''), [shown?.id]);
  // A drill's answer needs the day's plan. It is worked out while the user thinks, not at the tap.
  useEffect(() => void (shown?.round.mode === 'practice' && plan.peek()), [shown?.id]);
  return (
    shown && (
      <div class="round">
        <Header shown={shown} />
        <WordsShown.Provider value={(words) => noteShown(shown, words)}>
          <Step
            key={shown.round.steps[shown.round.at]?.sheet ?? shown.id}
            course={course}
            shown={shown}
          />
        </WordsShown.Provider>
      </div>
    )
  );
}
