import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { studyOf } from '../../app/deck/study';
import type { KilordleCourse } from '../../games/kilordle/course';
import { countsOf } from '../../training/schedule/counts';
import { kilordleText, unitTitle } from '../../wording/kilordle';
import { describeCounts } from '../../wording/known';
import { Drafted } from '../components/forms/Drafted';
import { Page } from '../components/page/Page';
import { Segments } from '../components/page/Segments';
import type { ScreenProps } from '../game';
import { DrillButton } from '../screens/round/DrillButton';
import { NotFound } from '../shell/NotFound';
import { href } from '../shell/router';
import { Grid } from './Grid';
import { Proof } from './Proof';
import { YourWords, type TypedWords } from './YourWords';

const VIEWS = { unit: 'The course', words: 'Your words', proof: 'The proof' };

function Cover({ course, id }: { course: KilordleCourse; id: string | undefined }): JSX.Element {
  const { cover, units, cards } = course;
  const [count, setCount] = useState((units.find((unit) => unit.id === id)?.start ?? 0) + 1);
  const lesson = units.findLast(({ start }) => start < count)!;
  return (
    <>
      <div class="column">
        <div class="buttons stepper" data-repeats>
          <button
            class="button"
            aria-disabled={count === 1}
            onClick={() => setCount(Math.max(1, count - 1))}
          >
            Take back
          </button>
          <button class="button primary" onClick={() => setCount((count % cover.length) + 1)}>
            {count < cover.length ? `Add ${cover[count]}` : 'Start again'}
          </button>
        </div>
        <Grid pairs={course.pairs} words={cover.slice(0, count)} />
      </div>
      <div class="column">
        <p class="muted">{describeCounts(countsOf(studyOf(course)))}.</p>
        <ol class="panel cover">
          {cover.map((word, index) => (
            <li class={index < count ? undefined : 'muted'}>{word}</li>
          ))}
        </ol>
        <DrillButton
          cards={cards.filter((card) => card.lesson === lesson.id)}
        >{`Drill words ${unitTitle(lesson)}`}</DrillButton>
        <DrillButton plain cards={cards.slice(-1)}>
          Recite them all
        </DrillButton>
      </div>
    </>
  );
}

export function Explore({
  course,
  path: [view = 'unit', ...rest],
}: ScreenProps<KilordleCourse>): JSX.Element {
  if (!Object.hasOwn(VIEWS, view)) return <NotFound />;
  const links = Object.entries(VIEWS).map(([id, text]) => ({
    text,
    href: href('explore', id),
    current: id === view,
  }));
  return (
    <Page
      wide
      title="Explore"
      action={<a href={href('courses')}>{kilordleText(course).name} course</a>}
    >
      <Segments label="View" links={links} />
      {view === 'unit' && <Cover key={`${course.id} ${rest[0]}`} course={course} id={rest[0]} />}
      {view === 'words' && (
        <Drafted<TypedWords> name={`words:${course.deck}`}>
          {(draft) => <YourWords course={course} words={rest} draft={draft} />}
        </Drafted>
      )}
      {view === 'proof' && <Proof course={course} />}
    </Page>
  );
}
