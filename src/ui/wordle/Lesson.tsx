import type { JSX } from 'preact';
import type { WordleCourse } from '../../games/wordle/course';
import { isOwn, specOf } from '../../games/wordle/course-id';
import type { TreeNode } from '../../games/wordle/tree';
import { formatNumber } from '../../text';
import { lessonTitle } from '../../wording/wordle/course';
import { describeEverydayCost } from '../../wording/wordle/openers';
import { ReadLesson } from '../components/stage/ReadLesson';
import type { LessonProps } from '../game';
import { href } from '../shell/router';
import { Legend, SmallRows } from '../word-games/Tiles';

/** The rows, the word that answers them, and how many answers lead there. */
export function Reply({ node: { rows, word, answers } }: { node: TreeNode }): JSX.Element {
  return (
    <>
      <SmallRows rows={rows} />
      <b class="word">{word}</b>
      <span class="muted">
        {formatNumber(answers.length)}
        <span class="spoken"> answers</span>
      </span>
    </>
  );
}

export function Lesson({ course, lesson, onDone }: LessonProps<WordleCourse>): JSX.Element {
  const { root, best } = course;
  const spec = specOf(course.id);
  return (
    <ReadLesson onDone={onDone}>
      <h1>{lessonTitle(course, lesson)}</h1>
      <p>
        {lesson.nodes.includes(root) && (
          <>
            Always open with <b class="word">{root.word}</b>.{' '}
          </>
        )}
        The colours decide the next word. The number is how many answers give them.
      </p>
      <ul class="panel rows ruled replies-list">
        {lesson.nodes.map(
          (node) =>
            node !== root && (
              <li>
                <Reply node={node} />
              </li>
            ),
        )}
      </ul>
      <Legend />
      {lesson.nodes.includes(root) && !isOwn(spec) && (
        <>
          {spec.everyday && best && (
            <p class="muted">
              This course keeps to everyday words. That costs {describeEverydayCost(root, best)}.
            </p>
          )}
          <a class="button" href={href('courses', 'opener')}>
            Use your own opener{!spec.everyday && ', and everyday words'}
          </a>
        </>
      )}
    </ReadLesson>
  );
}
