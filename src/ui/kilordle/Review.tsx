import type { JSX } from 'preact';
import { dealAnswers, type KilordleGame } from '../../games/kilordle/boards';
import type { KilordleCourse } from '../../games/kilordle/course';
import { newPairs, pairsIn, pairsOf } from '../../games/kilordle/pairs';
import { plural } from '../../text';
import { Page } from '../components/page/Page';
import { Toned } from '../components/page/Toned';
import { Words } from '../components/page/Words';
import { href } from '../shell/router';

interface Props {
  course: KilordleCourse;
  game: KilordleGame;
}

export function Review({ course, game: { seed, guesses } }: Props): JSX.Element {
  const gains = newPairs(pairsIn(dealAnswers(course.lists.answers, seed)), guesses);
  const wasted = guesses.filter((_, turn) => gains[turn]!.length === 0);
  return (
    <Page
      title="Review"
      back={href('play')}
      subtitle={`${plural(guesses.length, 'guess', 'guesses')}. Your course never needs more than ${course.cover.length}.`}
    >
      <section class="panel">
        <h2>
          <Toned tone={wasted.length > 0 ? 'caution' : 'right'}>
            {wasted.length > 0
              ? `${plural(wasted.length, 'guess', 'guesses')} covered nothing new`
              : 'Every guess covered something new'}
          </Toned>
        </h2>
        {wasted.length > 0 && <Words words={wasted} />}
      </section>
      <section class="panel">
        <h2>What the guesses covered</h2>
        <p class="muted">A filled letter was new in its place, and some board needed it.</p>
        <div class="boards whole">
          {guesses.map((word, turn) => {
            const gain = gains[turn]!;
            return (
              gain.length > 0 && (
                <span class="tile-row" role="img" aria-label={`${word}: ${gain.length} new`}>
                  {pairsOf(word).map((pair, place) => (
                    <span class={gain.includes(pair) ? 'tile in-place' : 'tile absent'}>
                      {word[place]}
                    </span>
                  ))}
                </span>
              )
            );
          })}
        </div>
      </section>
    </Page>
  );
}
