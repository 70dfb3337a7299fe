import type { JSX } from 'preact';
import { chooseCourse, requestFor } from '../../../app/deck/choice';
import { loadCourse } from '../../../app/hangman/course';
import { comparisonOf } from '../../../app/hangman/solved';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../../games/hangman/course/course';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import { plural } from '../../../text';
import { hangmanText } from '../../../wording/hangman/course';
import { describePromise, ORDER_RULE } from '../../../wording/hangman/promises';
import { describeNoTree } from '../../../wording/hangman/warnings';
import { describeMatchNeeds } from '../../../wording/match';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { go, href } from '../../shell/router';
import { Chain } from '../parts/Chain';
import { PlainRules } from './PlainRules';
import { TokiPonaProof } from './Proof';
import { ForgottenWord } from './Stuck';

function KeyWords({ course }: { course: HangmanCourse }): JSX.Element | null {
  const { keyWords, list, alwaysWins } = course;
  if (!keyWords || !alwaysWins) return null;
  const others = list.words.length - keyWords.length;
  return (
    <section class="panel">
      <h2>
        {keyWords.length > 0
          ? `Only ${keyWords.length} words must be known`
          : 'No word must be known'}
      </h2>
      <p>
        Past your course's letters, guess a letter of any word that comes to mind and fits, or else
        your last resort's next. The app has tried every way to mix the two, and{' '}
        {keyWords.length > 0
          ? `${others} words are won every time. The other ${keyWords.length} are the key words`
          : `all ${others} words are won every time`}
        . So {describeMatchNeeds(course)} win every game.
      </p>
    </section>
  );
}

function OneOrder({ course: { deck, id } }: { course: HangmanCourse }): JSX.Element {
  const task = useTask(
    (job) => loadCourse({ ...requestFor(deck), course: 'one-order' }, job),
    [deck],
  );
  const learn = (): void => {
    void chooseCourse(deck, 'one-order');
    go(href());
  };
  return (
    <Await task={task}>
      {(course) => {
        const { order } = course.strategy;
        if (!order) return <p class="panel">{describeNoTree(course.standsInFor!, course.lives)}</p>;
        return (
          <section class="panel">
            <h2>{plural(order.length, 'letter')} always win</h2>
            <p>
              <Chain letters={order} />
            </p>
            <p>
              {ORDER_RULE} {describePromise(course.strategy)}, even against a cheater, if you know
              the words.
            </p>
            {id !== 'one-order' && (
              <button class="button" onClick={learn}>
                Learn One order
              </button>
            )}
          </section>
        );
      }}
    </Await>
  );
}

/** Few lists have One order, and the search for it is slow, so another list's is shown only `withOrder`. */
export function Why({
  course,
  withOrder,
}: {
  course: HangmanCourse;
  withOrder: boolean;
}): JSX.Element {
  const task = useTask((job) => comparisonOf(course, job), [course]);
  const isTokiPona = course.deck === TOKI_PONA_DECK;
  return (
    <Page
      title="Why it works"
      back={href('explore')}
      subtitle={`${hangmanText(course).deckName} · ${plural(course.lives, 'life', 'lives')}`}
    >
      <Await task={task}>
        {(result) => (
          <>
            <PlainRules result={result} />
            <KeyWords course={course} />
            {(isTokiPona || withOrder || course.strategy.order) && <OneOrder course={course} />}
            {course.teachesWords && lastResortOf(course) && <ForgottenWord course={course} />}
            {isTokiPona && <TokiPonaProof />}
          </>
        )}
      </Await>
    </Page>
  );
}
