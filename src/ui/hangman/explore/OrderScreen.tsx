import type { JSX } from 'preact';
import { chooseCourse, requestFor } from '../../../app/deck/choice';
import { loadCourse } from '../../../app/hangman/course';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../../games/hangman/course/course';
import { plural } from '../../../text';
import { describePromise, ORDER_RULE } from '../../../wording/hangman/promises';
import { describeNoTree } from '../../../wording/hangman/warnings';
import { useTask } from '../../components/hooks';
import { Page } from '../../components/page/Page';
import { Await } from '../../components/tasks/Await';
import { go, href } from '../../shell/router';
import { Chain, Mnemonic } from '../parts/Chain';

export function OrderScreen({ course: { deck, id } }: { course: HangmanCourse }): JSX.Element {
  const task = useTask(
    (job) => loadCourse({ ...requestFor(deck), course: 'one-order' }, job),
    [deck],
  );
  const learn = (): void => {
    void chooseCourse(deck, 'one-order');
    go(href());
  };
  return (
    <Page title="One order" back={href('explore')}>
      <Await task={task}>
        {(course) => {
          const { order } = course.strategy;
          if (!order)
            return <p class="panel">{describeNoTree(course.standsInFor!, course.lives)}</p>;
          return (
            <>
              <section class="panel">
                <h2>{plural(order.length, 'letter')} always win</h2>
                <p>
                  <Chain letters={order} />
                </p>
                <Mnemonic course={course} chain={order} />
                <p>{ORDER_RULE}</p>
                <p class="muted">
                  {describePromise(course.strategy)}, even against a cheater, if you know all{' '}
                  {plural(course.list.words.length, 'word')}. The course teaches those too.
                </p>
              </section>
              <button class="button primary large" onClick={learn}>
                {id === 'one-order' ? 'Go on learning it' : 'Learn One order'}
              </button>
              {deck === TOKI_PONA_DECK && (
                <a class="button" href={href('explore', 'why')}>
                  Why it works
                </a>
              )}
            </>
          );
        }}
      </Await>
    </Page>
  );
}
