import type { JSX } from 'preact';
import { dayOf } from '../../app/deck/graduation';
import { changeSetting, setting } from '../../app/store/settings';
import { statesOf } from '../../app/store/states';
import type { HangmanCourse } from '../../games/hangman/course/course';
import { winsForSure } from '../../games/hangman/strategies/strategy';
import { describeAgreement } from '../../wording/hangman/agreement';
import { Menu, MenuItem } from '../components/page/Menu';
import { href } from '../shell/router';

interface Props {
  course: HangmanCourse;
}

/** For someone whose finish cards once counted words that they were never asked. */
function CountChanged({ course }: Props): JSX.Element | null {
  const present = new Set(course.cards.map(({ id }) => id));
  const gone = (kind: string): number =>
    [...statesOf(course.deck).keys()].filter((id) => id.startsWith(kind) && !present.has(id))
      .length;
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

export function Today({ course }: Props): JSX.Element {
  return (
    <>
      <CountChanged course={course} />
      {setting('knowWords') && (
        <p class="outlook">Your words are taken on trust: only the letters are tested.</p>
      )}
      {winsForSure(course.strategy) && dayOf('final', course.deck) === undefined && (
        <a class="button" href={href('play', 'final')}>
          Take the final
        </a>
      )}
    </>
  );
}

export function PickItem(): JSX.Element {
  return (
    <MenuItem
      title="Your turn to pick"
      note="The words that cost an ordinary guesser the most."
      to={href('play', 'pick')}
    />
  );
}

export function Match({ course }: Props): JSX.Element {
  return (
    <Menu>
      <MenuItem
        title="See the words"
        note={describeAgreement(course)}
        to={href('progress', 'words')}
      />
      <PickItem />
    </Menu>
  );
}
