import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { requestFor } from '../../app/deck/choice';
import type { Draft } from '../../app/store/drafts';
import { courseWithId } from '../../app/wordle/course';
import { learnCourse } from '../../app/wordle/own-courses';
import type { WordleCourse } from '../../games/wordle/course';
import { idForOpener, idOf, specOf, type CourseSpec } from '../../games/wordle/course-id';
import { flawOfSpelling, splitWords } from '../../games/wordle/lists';
import { MAX_GUESSES } from '../../games/wordle/score';
import type { TreeNode } from '../../games/wordle/tree';
import { joinList } from '../../text';
import { describeFlaw, describeUnlisted } from '../../wording/wordle/flaws';
import {
  describeAverage,
  describeEveryday,
  describeGap,
  describeLosses,
  NOT_PROVEN,
} from '../../wording/wordle/openers';
import { Drafted } from '../components/forms/Drafted';
import { Form, TextField, Toggle } from '../components/forms/Fields';
import { useAction, useAutoFocus, useTask } from '../components/hooks';
import { Page } from '../components/page/Page';
import { Toned } from '../components/page/Toned';
import { Await } from '../components/tasks/Await';
import { go, href } from '../shell/router';

type Choice = Required<Pick<CourseSpec, 'opener' | 'everyday' | 'hard'>>;

/** The trees that a course is measured against. */
function Comparisons({ course }: { course: WordleCourse }): JSX.Element {
  const { root } = course;
  const spec = specOf(course.id);
  const task = useTask(
    async (job) => {
      const treeOf = async (other: CourseSpec): Promise<TreeNode> =>
        (await courseWithId(idOf(other), job)).root;
      return {
        standard: await treeOf({ ...spec, opener: undefined }),
        other: await treeOf({ ...spec, everyday: !spec.everyday }),
      };
    },
    [course],
  );
  return (
    <Await task={task}>
      {({ standard, other }) => (
        <section class="panel" aria-label="How it compares">
          <p>
            {spec.everyday
              ? `Everyday words take ${describeGap(root, other)}. With every allowed word, it is ${describeAverage(other)}.`
              : `Everyday words would take ${describeGap(other, root)}.`}
          </p>
          <p>
            Against {standard.word} with every allowed word, at {describeAverage(standard)}, this
            course takes {describeGap(root, standard)}.
          </p>
          <p class="muted">{NOT_PROVEN}</p>
        </section>
      )}
    </Await>
  );
}

function Solved({ course }: { course: WordleCourse }): JSX.Element {
  const { deck, id, root, lists } = course;
  const learn = (): void => {
    learnCourse(deck, id);
    go(href());
  };
  const losses = describeLosses(root);
  const unlisted = describeUnlisted(lists, root.word);
  return (
    <>
      <section class="panel">
        <h2 ref={useAutoFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {root.word}: {describeAverage(root)}
        </h2>
        <p>
          Its commonest replies are{' '}
          {joinList([...new Set(root.children.slice(0, 4).map(({ word }) => word))])}.{' '}
          {specOf(id).everyday && describeEveryday(root)} {unlisted}
        </p>
        <p>
          {losses ? (
            <Toned tone="caution">{losses}</Toned>
          ) : (
            `It always wins within ${MAX_GUESSES}.`
          )}
        </p>
        <button class="button primary" onClick={learn}>
          Learn this course
        </button>
      </section>
      {specOf(id).opener && <Comparisons course={course} />}
    </>
  );
}

function OpenerForm({ deck, draft }: { deck: string; draft: Draft<Choice> }): JSX.Element {
  const current = specOf(requestFor(deck).course);
  const choice = draft.content.value ?? {
    opener: current.opener ?? '',
    everyday: true,
    hard: current.hard,
  };
  const [task, start] = useAction<WordleCourse>();
  const [solving, setSolving] = useState<Choice | null>(null);
  const solve = (): string | undefined => {
    const opener = splitWords(choice.opener).join(' ');
    const flaw =
      opener === '' ? 'Type the word that you open with.' : describeFlaw(flawOfSpelling(opener));
    if (flaw) return flaw;
    draft.keep(choice);
    setSolving(choice);
    start((job) => courseWithId(idForOpener({ ...choice, opener, deep: false }), job));
  };
  // A result is for the choice that it was solved for.
  const state = solving === choice ? task?.state.value : undefined;
  return (
    <Page title="Your own opener" back={href('courses')}>
      <Form action="Solve" plain={!!state} onSubmit={solve}>
        <TextField
          label="Opener"
          placeholder="crane"
          value={choice.opener}
          onInput={(opener) => draft.keep({ ...choice, opener })}
        />
        <Toggle
          label="Everyday words"
          help="After the opener, only words that can be answers."
          checked={choice.everyday}
          onChange={(everyday) => draft.keep({ ...choice, everyday })}
        />
        <Toggle
          label="Hard mode"
          checked={choice.hard}
          onChange={(hard) => draft.keep({ ...choice, hard })}
        />
      </Form>
      {state && <Await task={task!}>{(course) => <Solved course={course} />}</Await>}
    </Page>
  );
}

export function Opener({ deck }: { deck: string }): JSX.Element {
  return (
    <Drafted<Choice> name={`opener:${deck}`}>
      {(draft) => <OpenerForm deck={deck} draft={draft} />}
    </Drafted>
  );
}
