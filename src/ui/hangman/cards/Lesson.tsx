import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chainAt, lookAlikeOf, missesAt, orderAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { type HangmanLesson, skippedAt } from '../../../games/hangman/course/lessons';
import type { TreeNode } from '../../../games/hangman/course/tree';
import { isAllBlank } from '../../../games/hangman/rules/position';
import { describeStep } from '../../../wording/hangman/lessons';
import { namePattern } from '../../../wording/hangman/positions';
import { endingRule, ORDER_RULE } from '../../../wording/hangman/promises';
import { describeAgreement } from '../../../wording/hangman/rules';
import { Figure } from '../../components/drawings/Figure';
import { Continue } from '../../components/stage/Feedback';
import { Keyboard } from '../../components/stage/Keyboard';
import { Question, Stage } from '../../components/stage/Stage';
import type { LessonProps } from '../../game';
import { keyStates, Misses, Pattern, Place, Tiles } from '../parts/Board';
import { Chain, Mnemonic } from '../parts/Chain';
import { ResortLesson } from './LastResort';
import { Split } from './Split';
import './cards.css';

function Title({ lesson }: { lesson: HangmanLesson }): JSX.Element {
  const first = lesson.walk[0]!.position;
  if (lesson.kind !== 'branch')
    return <>{lesson.kind === 'order' ? 'One order' : 'First guesses'}</>;
  return isAllBlank(first) ? <>{namePattern(first)}</> : <Pattern position={first} />;
}

function ChainRow({ node }: { node: TreeNode }): JSX.Element {
  return (
    <li>
      <Place position={node.position} />
      <Chain letters={orderAt(node)} />
    </li>
  );
}

/** What to carry away: the chains, and what to do when they run out. */
function Summing({ course, lesson }: LessonProps<HangmanCourse>): JSX.Element {
  const { order } = course.strategy;
  const lookAlike = lookAlikeOf(course, lesson);
  const starts = lesson.walk.filter((node, index) => node.hit || index === 0);
  return (
    <section id="lesson" class="scrolling column summing" tabIndex={0} aria-label="Lesson">
      {order ? (
        <p>{ORDER_RULE}</p>
      ) : (
        <>
          <ul class="panel chains">
            {starts.map((node) => (
              <ChainRow node={node} />
            ))}
          </ul>
          {lookAlike && (
            <div class="panel caution">
              <h2>Do not mix these up</h2>
              <ul class="chains">
                {[lookAlike, starts[0]!].map((node) => (
                  <ChainRow node={node} />
                ))}
              </ul>
            </div>
          )}
          <p>
            Stop at the first letter that hits. Where the chains end, {endingRule(course.strategy)}.
          </p>
        </>
      )}
      {lesson === course.lessons[0] && <p class="muted">{describeAgreement(course)}</p>}
    </section>
  );
}

export function Lesson(props: LessonProps<HangmanCourse>): JSX.Element {
  return props.lesson.kind === 'last-resort' ? (
    <ResortLesson {...props} />
  ) : (
    <TreeLesson {...props} />
  );
}

function TreeLesson(props: LessonProps<HangmanCourse>): JSX.Element {
  const { course, lesson, replay, onDone } = props;
  const { walk } = lesson;
  const [at, setAt] = useState(0);
  const node = walk[at];
  const shown = node ?? walk[0]!;
  const chain = lesson.kind === 'openings' ? [shown.letter!] : chainAt(course, shown);
  const head = (
    <div class="lesson-head">
      <Question>
        <span class="eyebrow">{replay ? 'Lesson' : 'New lesson'}</span> <Title lesson={lesson} />
      </Question>
      {(node ?? course.strategy.order) && (
        <Chain letters={chain} next={node?.letter ?? undefined} />
      )}
      {!node && <Mnemonic course={course} chain={chain} />}
    </div>
  );
  if (!node) {
    return (
      <Stage key="summing" compact prompt={[head, <Figure lives={course.lives} />]}>
        <Summing {...props} />
        <Continue onClick={onDone} describedBy="lesson" />
      </Stage>
    );
  }

  const { order } = course.strategy;
  const before = walk[at - 1];
  const sentence = describeStep(node, before, order ? skippedAt(node, order) : []);
  const landed = node.parent && node.parent === before ? before.letter! : undefined;
  const prompt = [
    head,
    <div id="board" class="lesson-board">
      <Tiles position={node.position} landed={landed} />
      {node.position.missed && <Misses letters={missesAt(node)} landed={landed} />}
    </div>,
    <Split key={at} course={course} node={node} />,
    <div class="lesson-step">
      <p aria-live="polite">{sentence}</p>
      <button class="text-button" onClick={onDone}>
        <u>Skip</u>
      </button>
    </div>,
  ];
  return (
    <Stage prompt={prompt}>
      <Keyboard
        alphabet={course.alphabet}
        states={keyStates(node.position).set(node.letter!, 'lit')}
        onLetter={(letter) => letter === node.letter && setAt(at + 1)}
      />
    </Stage>
  );
}
