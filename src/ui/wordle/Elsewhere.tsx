import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { prepareSolver } from '../../app/wordle/solve';
import { faultOfRows, rowsOf } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { faultOfWords, splitWords } from '../../games/wordle/lists';
import type { Lists } from '../../games/wordle/lists';
import { plural } from '../../text';
import { Form, TextField } from '../components/Fields';
import { Page } from '../components/Page';
import { go, href } from '../router';
import { exploreLink, reviewLink } from './guesses';

function faultOfGame(lists: Lists, guesses: string[], answer: string): string | undefined {
  if (guesses.length === 0) return 'Type the guesses of the game, in order.';
  const fault = faultOfWords(lists, [...guesses, answer]);
  if (fault) return fault;
  return lists.answers.includes(answer)
    ? faultOfRows(lists, rowsOf(guesses, answer))
    : `“${answer}” is not one of the ${plural(lists.answers.length, 'answer')} that the app knows. If the game was lost, give its answer too.`;
}

export function Elsewhere({ course }: { course: WordleCourse }): JSX.Element {
  const guesses = useSignal('');
  const answer = useSignal('');
  useEffect(() => prepareSolver(course), []);
  const review = (): string | undefined => {
    const words = splitWords(guesses.value);
    const target = splitWords(answer.value).join(' ') || (words.at(-1) ?? '');
    const fault = faultOfGame(course.lists, words, target);
    if (!fault) go(reviewLink(course, rowsOf(words, target)));
    return fault;
  };
  return (
    <Page title="A game played elsewhere" back={href('play')}>
      <Form action="Review" onSubmit={review}>
        <TextField
          label="Guesses"
          placeholder="crane moist hoist"
          help="In order, with spaces between."
          value={guesses.value}
          onInput={(value) => (guesses.value = value)}
        />
        <TextField
          label="Answer"
          help="Only if it was not the last guess."
          value={answer.value}
          onInput={(value) => (answer.value = value)}
        />
      </Form>
      <a class="button" href={exploreLink(course, [])}>
        Still playing? Enter the colours
      </a>
    </Page>
  );
}
