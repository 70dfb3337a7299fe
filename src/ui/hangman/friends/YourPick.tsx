import type { JSX } from 'preact';
import { listIdOf } from '../../../app/deck/choice';
import { hardestWordsToPick } from '../../../app/hangman/solve';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { HardWord } from '../../../games/hangman/studies/hardest-picks';
import { joinList, plural } from '../../../text';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { href } from '../../shell/router';
import { Glosses } from '../parts/Glosses';

const PICKS = 10;
const NEIGHBOURS_NAMED = 4;

function describePick({ misses, neighbours }: HardWord): string {
  const more = neighbours.length - NEIGHBOURS_NAMED;
  const named = [...neighbours.slice(0, NEIGHBOURS_NAMED), ...(more > 0 ? [`${more} more`] : [])];
  return [
    misses.length > 0 && `They miss with ${misses.join(', ')}.`,
    neighbours.length > 0
      ? `It is one letter away from ${joinList(named)}.`
      : misses.length > 0 && 'Its letters come late in their order.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function YourPick({ course }: { course: HangmanCourse }): JSX.Element {
  const { deck, list, lives } = course;
  const task = useTask(
    (job) => hardestWordsToPick(list.words, PICKS + (list.unasked?.length ?? 0), job),
    [course],
  );
  return (
    <Page title="Your turn to pick" back={href('play')}>
      <p>
        These cost an ordinary guesser the most: someone who knows the words, and tries the vowels
        and then the commonest letters.
      </p>
      <Await task={task}>
        {(picks) => (
          <>
            {picks
              .filter(({ word }) => !list.unasked?.includes(word))
              .slice(0, PICKS)
              .map((pick) => {
                const { word, misses } = pick;
                return (
                  <section class="panel">
                    <Glosses list={list} words={[word]} target={word} />
                    <p>
                      <b>
                        {plural(misses.length, 'mistake')}
                        {misses.length >= lives && ': you win'}.
                      </b>{' '}
                      {describePick(pick)}
                    </p>
                    <a class="button" href={href('new-challenge', listIdOf(deck), word)}>
                      Challenge a friend with {word}
                    </a>
                  </section>
                );
              })}
          </>
        )}
      </Await>
    </Page>
  );
}
