import type { JSX } from 'preact';
import { dealAnswers } from '../../games/kilordle/boards';
import type { KilordleCourse } from '../../games/kilordle/course';
import { newPairs, pairsIn, pairsOf } from '../../games/kilordle/pairs';
import { plural } from '../../text';
import type { Answer } from '../../training/log';
import { Page } from '../components/page/Page';
import { Toned } from '../components/page/Toned';
import { Words } from '../components/page/Words';
import { RemoveGame } from '../components/play/PastGames';
import { href } from '../shell/router';

interface Props {
  course: KilordleCourse;
  entry: Answer;
  seed: number | undefined;
}

export function Review({ course, entry: { id, guesses }, seed }: Props): JSX.Element {
  const { answers } = course.lists;
  const gains = newPairs(
    pairsIn(seed === undefined ? answers : dealAnswers(answers, seed)),
    guesses,
  );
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
        <p class="muted">
          A filled letter was new in its place, and{' '}
          {seed === undefined
            ? 'some answer has it. This game was kept without its boards'
            : 'some board needed it'}
          .
        </p>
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
      <RemoveGame id={id} />
    </Page>
  );
}
