import type { ComponentType, JSX } from 'preact';
import { deckId } from '../../app/deck/choice';
import { courseTask } from '../../app/deck/open-course';
import type { Course } from '../../course';
import { Lexicon, Spellings } from '../components/page/lexicon';
import { Page } from '../components/page/Page';
import { Lazy, preload } from '../components/tasks/Lazy';
import { isSlow, TaskStatus } from '../components/tasks/TaskStatus';
import type { ScreenProps } from '../game';
import { gameOf, LINK_SCREENS, textOf } from '../games';
import { Today } from '../screens/today/Today';
import { NotFound } from './NotFound';
import { href, path, query } from './router';

type CourseScreen = () => Promise<ComponentType<ScreenProps>>;
type PlainScreen = () => Promise<ComponentType<{ path: string[] }>>;

const round: CourseScreen = async () => (await import('../screens/round/Round')).Round;
const lesson: CourseScreen = async () =>
  (await import('../screens/round/LessonReplay')).LessonReplay;
const progress: CourseScreen = async () => (await import('../screens/progress/Progress')).Progress;
const match: CourseScreen = async () => (await import('../screens/match/MatchDay')).MatchDay;

const otherDeck = () => import('./OtherDeck');

/** Screens that need the open course. */
function courseScreen(name: string, { deck }: Course): CourseScreen | undefined {
  const { play, explore } = gameOf(deck);
  return new Map(Object.entries({ round, lesson, play, explore, progress, match })).get(name);
}

/** Screens that work even while no course does. */
const PLAIN_SCREENS = new Map<string, PlainScreen>([
  ['about', async () => (await import('../screens/settings/About')).About],
  ['courses', async () => (await import('../screens/courses/Courses')).Courses],
  ['lists', async () => (await import('../screens/lists/Lists')).Lists],
  ['open', async () => (await import('../screens/settings/OpenLink')).OpenLink],
  ['settings', async () => (await import('../screens/settings/Settings')).Settings],
]);

export function Routes(): JSX.Element {
  const [name = '', ...rest] = path.value;
  const plain = PLAIN_SCREENS.get(name) ?? LINK_SCREENS.get(name)?.load;
  if (plain) return <Lazy load={plain}>{(Screen) => <Screen path={rest} />}</Lazy>;

  const linked = query.value.get('deck');
  const task = courseTask.value;
  if (task && linked !== null && linked !== deckId.value)
    return <Lazy load={otherDeck}>{({ OtherDeck }) => <OtherDeck deck={linked} />}</Lazy>;
  const state = task?.state.value;
  if (state?.status !== 'done') {
    return (
      <Page title="alasa nimi" action={<a href={href('settings')}>Settings</a>}>
        <TaskStatus task={task} />
        {isSlow(task) && (
          <a class="button" href={href('courses')}>
            Choose another game or course
          </a>
        )}
      </Page>
    );
  }

  const course = state.value;
  if (name === '') return <Today />;
  const screen = courseScreen(name, course);
  if (!screen) return <NotFound />;
  return (
    <Lazy load={screen}>
      {(Screen) => (
        <Lexicon.Provider value={textOf(course).word}>
          <Spellings.Provider value={textOf(course).words ?? []}>
            <Screen key={course.deck} course={course} path={rest} />
          </Spellings.Provider>
        </Lexicon.Provider>
      )}
    </Lazy>
  );
}

/** Fetches what Start will need, once the first screen is up. */
export function warmUp(): void {
  if (courseTask.value?.state.value.status !== 'done') return;
  preload(round);
  preload(gameOf(deckId.value).roundViews);
}
