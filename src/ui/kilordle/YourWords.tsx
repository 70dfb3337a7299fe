import type { JSX } from 'preact';
import { finishFrom, proveFinish } from '../../app/kilordle/solve';
import type { Draft } from '../../app/store/drafts';
import type { KilordleCourse } from '../../games/kilordle/course';
import type { Cover } from '../../games/kilordle/cover';
import { uncovered } from '../../games/kilordle/pairs';
import { flawOfWord, flawOfWords, splitWords } from '../../games/wordle/lists';
import { plural } from '../../text';
import { describeFlaw } from '../../wording/wordle/flaws';
import { Form, Problem, TextField } from '../components/forms/Fields';
import { useAction, useTask } from '../components/hooks';
import { Icon } from '../components/page/Icon';
import { Toned } from '../components/page/Toned';
import { Words } from '../components/page/Words';
import { Await } from '../components/tasks/Await';
import { TaskStatus } from '../components/tasks/TaskStatus';
import { deckHref, replace } from '../shell/router';
import { Grid } from './Grid';
import '../components/page/chips.css';

interface Props {
  course: KilordleCourse;
  words: string[];
}

function Finish({ course, words, found }: Props & { found: Cover }): JSX.Element {
  const [proving, start] = useAction<Cover>();
  const state = proving?.state.value;
  const exact = state?.status === 'done' ? state.value : found;
  const { cover } = exact.cover.length < found.cover.length ? exact : found;
  const lowerBound = Math.max(found.lowerBound, exact.lowerBound);
  const proven = cover.length === lowerBound;
  return (
    <>
      <section class="panel" aria-live="polite">
        <h2>
          {plural(cover.length, 'more word')} to finish, {words.length + cover.length} in all
        </h2>
        <Words words={cover} limit={40} />
        <Toned tone={proven ? 'right' : 'caution'}>
          {proven ? 'Proven shortest' : `Not proven: at least ${lowerBound} are needed`}
        </Toned>
        {course.id === 'familiar' && (
          <p class="muted">Among words that can be answers, as in your course.</p>
        )}
        {!proven && state?.status === 'done' && (
          <p role="status">
            The exact solver ran out of time. It neither proved this finish the shortest nor ruled
            out a shorter one.
          </p>
        )}
        {!proven && !proving && (
          <>
            <button class="button" onClick={() => start((job) => proveFinish(course, words, job))}>
              Run the exact solver
            </button>
            <p class="muted">It is a download of about 1 MB, the first time.</p>
          </>
        )}
      </section>
      {proving && <TaskStatus task={proving} />}
    </>
  );
}

function Finishing({ course, words }: Props): JSX.Element {
  const task = useTask((job) => finishFrom(course, words, job), []);
  return (
    <Await task={task}>{(found) => <Finish course={course} words={words} found={found} />}</Await>
  );
}

export interface TypedWords {
  words: string[];
  text: string;
}

/** A link's words are shown in place of the user's own, and replace them only once edited. */
export function YourWords({
  course,
  words: inLink,
  draft,
}: Props & { draft: Draft<TypedWords> }): JSX.Element {
  const { lists, pairs, deck } = course;
  const typed = draft.content.value ?? { words: [], text: '' };
  const linked = inLink.length > 0 ? inLink : typed.words;
  const words = [...new Set(linked)].filter((word) => !flawOfWord(lists, word));
  const show = (next: string[], text = typed.text): void => {
    draft.keep({ words: next, text });
    replace(deckHref(deck, 'explore', 'words', ...new Set(next)));
  };
  const add = (): string | undefined => {
    const added = splitWords(typed.text);
    const flaw =
      added.length === 0 ? 'Type a word first.' : describeFlaw(flawOfWords(lists, added));
    if (flaw) return flaw;
    show([...words, ...added], '');
  };
  const linkFlaw = describeFlaw(flawOfWords(lists, linked));
  return (
    <>
      <div class="column">
        <Form action="Add" onSubmit={add}>
          <TextField
            label="Words"
            placeholder="fjord nymph"
            value={typed.text}
            onInput={(text) => draft.keep({ ...typed, text })}
          />
        </Form>
        {linkFlaw && <Problem>{linkFlaw} It is left out.</Problem>}
        {words.length > 0 && (
          <div class="chips">
            {words.map((word) => (
              <button
                aria-label={`Remove ${word}`}
                onClick={() => show(words.filter((other) => other !== word))}
              >
                {word}
                <Icon name="cross" />
              </button>
            ))}
          </div>
        )}
        {words.length === 0 ? (
          <p class="muted">
            Add words of your own to see what they leave, and the shortest way to finish.
          </p>
        ) : (
          uncovered(pairs, words).length > 0 && (
            <Finishing key={`${course.id} ${words.join()}`} course={course} words={words} />
          )
        )}
      </div>
      <Grid pairs={pairs} words={words} />
    </>
  );
}
