import type { JSX } from 'preact';
import { study } from '../../app/deck/study';
import { dismissNextStep, nextStepOf, takeNextStep } from '../../app/hangman/next-step';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { plural } from '../../text';
import { planDay } from '../../training/schedule/plan';
import { useTask } from '../components/hooks';

const AIMS = {
  words: ['Next: the words', 'Classic teaches them, with chains of its own.'],
  'fewer-lives': ['Next: win with five lives', 'The Optimal course still wins every game.'],
};

export function NextStep({ course }: { course: HangmanCourse }): JSX.Element | null {
  const learner = study.value!;
  const state = useTask(
    (job) => nextStepOf(learner, job),
    [course, learner.today, learner.matchDay, learner.taught.size],
  ).state.value;
  const next = state.status === 'done' && state.value;
  if (!next) return null;
  const [title, how] = AIMS[next.aim];
  const unseen = next.study.course.cards.filter(({ id }) => !learner.states.has(id)).length;
  const days = planDay(next.study).daysOfNewCards;
  return (
    <section class="panel whole-row">
      <h2>{title}</h2>
      <p>
        {how} It takes {plural(unseen, 'new card')}
        {days > 0 && days < Infinity && `, in about ${plural(days, 'day')}`}.
      </p>
      <div class="buttons">
        <button class="button" onClick={() => dismissNextStep(course)}>
          Dismiss
        </button>
        <button class="button" onClick={() => takeNextStep(next)}>
          Switch to it
        </button>
      </div>
    </section>
  );
}
