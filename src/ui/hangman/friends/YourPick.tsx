import type { JSX } from 'preact';
import { listIdOf } from '../../../app/deck/choice';
import { picksFor } from '../../../app/hangman/picks';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { glyphOf } from '../../../games/hangman/rules/word-list';
import type { Odds } from '../../../games/hangman/studies/casual-friend';
import { plural } from '../../../text';
import { hangmanText } from '../../../wording/hangman/course';
import { formatChance } from '../../../wording/hangman/solving';
import { glossOf } from '../../../words/gloss';
import { spelledAs } from '../../../words/spelling/accents';
import { Glyph } from '../../components/drawings/Glyph';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';

function AgainstCourse({
  course,
  odds: { word, mistakes },
}: {
  course: HangmanCourse;
  odds: Odds;
}): JSX.Element {
  return (
    <p class="panel">
      <span>
        No word beats a friend who has learned a course. Against {hangmanText(course).name},{' '}
        <b>{spelledAs(course.list, word)}</b> comes closest: it costs them up to{' '}
        {plural(mistakes.most, 'mistake')}.
      </span>
    </p>
  );
}

export function YourPick({ course }: { course: HangmanCourse }): JSX.Element {
  const { deck, list, lives } = course;
  const task = useTask((job) => picksFor(course, job), [course]);
  return (
    <Page title="Your turn to pick" back={href('play')}>
      <p>
        How often you win with each word against a casual friend, who has{' '}
        {plural(lives, 'life', 'lives')}, knows the words, and guesses any letter of one that fits.
        Tap a word to send it as a challenge.
      </p>
      <Await task={task}>
        {({ casual, learned }) => (
          <>
            <Menu>
              {casual.map(({ word, chance, mistakes }) => (
                <MenuItem
                  title={
                    <>
                      <Glyph glyph={glyphOf(list, word)} /> <bdi>{spelledAs(list, word)}</bdi>:{' '}
                      {chance.share > 0 || !chance.exact
                        ? `you win ${formatChance(chance)}`
                        : `up to ${plural(mistakes.most, 'mistake')}, but no win`}
                    </>
                  }
                  note={glossOf(list, word)}
                  to={href('new-challenge', listIdOf(deck), word)}
                />
              ))}
            </Menu>
            {learned && <AgainstCourse course={course} odds={learned} />}
          </>
        )}
      </Await>
    </Page>
  );
}
