import type { JSX } from 'preact';
import { changeSetting, setting } from '../../../app/store/settings';
import type { Study } from '../../../training/schedule/study';

/** For someone whose finish cards once counted words that they were never asked. */
export function CountChanged({
  learner: { course, states },
}: {
  learner: Study;
}): JSX.Element | null {
  const present = new Set(course.cards.map(({ id }) => id));
  const gone = (kind: string): number =>
    [...states.keys()].filter((id) => id.startsWith(kind) && !present.has(id)).length;
  if (setting('toldOfWordCards') || gone('finish:') === 0) return null;
  return (
    <section class="panel caution">
      <h2>Why your count has changed</h2>
      <p>
        A word now counts only once you have named it yourself, and new word cards will ask for the
        words.{' '}
        {gone('letter:') === 0
          ? 'Your letter cards are kept.'
          : `This course no longer asks ${gone('letter:')} of your letter cards, whose answers stay in Progress.`}
      </p>
      <button class="button" onClick={() => void changeSetting('toldOfWordCards', true)}>
        Got it
      </button>
    </section>
  );
}
