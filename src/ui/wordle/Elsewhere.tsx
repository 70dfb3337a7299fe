import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Draft } from '../../app/store/drafts';
import { prepareSolver } from '../../app/wordle/solve';
import { faultOfRows, rowsOf } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { faultOfWords, splitWords } from '../../games/wordle/lists';
import type { Lists } from '../../games/wordle/lists';
import { plural } from '../../text';
import { describeFault } from '../../wording/wordle/faults';
import { Drafted } from '../components/forms/Drafted';
import { Form, TextField } from '../components/forms/Fields';
import { Page } from '../components/page/Page';
import { go, href } from '../shell/router';
import { exploreLink, reviewLink } from './guesses';

function faultOfGame(lists: Lists, guesses: string[], answer: string): string | undefined {
  if (guesses.length === 0) return 'Type the guesses of the game, in order.';
  const fault = faultOfWords(lists, [...guesses, answer]);
  if (fault) return describeFault(fault);
  return lists.answers.includes(answer)
    ? describeFault(faultOfRows(lists, rowsOf(guesses, answer)))
    : `“${answer}” is not one of the ${plural(lists.answers.length, 'answer')} that the app knows. If the game was lost, give its answer too.`;
}

interface Typed {
  guesses: string;
  answer: string;
}

function GameForm({ course, draft }: { course: WordleCourse; draft: Draft<Typed> }): JSX.Element {
  const typed = draft.content.value ?? { guesses: '', answer: '' };
  useEffect(() => prepareSolver(course), []);
  const review = (): string | undefined => {
    const words = splitWords(typed.guesses);
    const target = splitWords(typed.answer).join(' ') || (words.at(-1) ?? '');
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
          value={typed.guesses}
          onInput={(guesses) => draft.keep({ ...typed, guesses })}
        />
        <TextField
          label="Answer"
          help="Only if it was not the last guess."
          value={typed.answer}
          onInput={(answer) => draft.keep({ ...typed, answer })}
        />
      </Form>
      {typed.guesses + typed.answer !== '' && (
        <button class="button" onClick={() => draft.keep(null)}>
          Clear, for another game
        </button>
      )}
      <a class="button" href={exploreLink(course, [])}>
        Still playing? Enter the colours
      </a>
    </Page>
  );
}

export function Elsewhere({ course }: { course: WordleCourse }): JSX.Element {
  return (
    <Drafted<Typed> name={`elsewhere:${course.deck}`}>
      {(draft) => <GameForm course={course} draft={draft} />}
    </Drafted>
  );
}
