import { type ComponentType, h, type JSX } from 'preact';
import { deckId } from '../../app/deck/choice';
import { courseTask } from '../../app/deck/open-course';
import { loadRound, loadScreens } from '../chunks/load';
import { Lexicon, Spellings } from '../components/page/lexicon';
import { Page } from '../components/page/Page';
import { Lazy } from '../components/tasks/Lazy';
import { isSlow, TaskStatus } from '../components/tasks/TaskStatus';
import type { ScreenProps } from '../game';
import { gameLinking, gameOf, textOf } from '../games';
import { Today } from '../screens/today/Today';
import { NotFound } from './NotFound';
import { href, path, query } from './router';

type Chunk = Awaited<ReturnType<typeof loadScreens>>;

/** Screens that work even while no course does. */
const PLAIN_SCREENS = new Map<string, (chunk: Chunk) => ComponentType<{ path: string[] }>>([
  ['about', (chunk) => chunk.About],
  ['courses', (chunk) => chunk.Courses],
  ['lists', (chunk) => chunk.Lists],
  ['open', (chunk) => chunk.OpenLink],
  ['settings', (chunk) => chunk.Settings],
]);

function CourseScreen({ name, ...props }: ScreenProps & { name: string }): JSX.Element {
  const { screens } = gameOf(props.course.deck);
  const from = <Module,>(
    load: () => Promise<Module>,
    pick: (module: Module) => ComponentType<ScreenProps>,
  ): JSX.Element => <Lazy load={load}>{(module) => h(pick(module), props)}</Lazy>;
  if (name === 'round') return from(loadRound, (chunk) => chunk.Round);
  if (name === 'lesson') return from(loadRound, (chunk) => chunk.LessonReplay);
  if (name === 'progress') return from(loadScreens, (chunk) => chunk.Progress);
  if (name === 'match') return from(loadScreens, (chunk) => chunk.MatchDay);
  if (name === 'play') return from(screens, (game) => game.Play);
  if (name === 'explore') return from(screens, (game) => game.Explore);
  return <NotFound />;
}

export function Routes(): JSX.Element {
  const [name = '', ...rest] = path.value;
  const plain = PLAIN_SCREENS.get(name);
  if (plain) return <Lazy load={loadScreens}>{(chunk) => h(plain(chunk), { path: rest })}</Lazy>;
  const linking = gameLinking(name);
  if (linking)
    return <Lazy load={linking.screens}>{({ links }) => h(links![name]!, { path: rest })}</Lazy>;

  const linked = query.value.get('deck');
  const task = courseTask.value;
  if (task && linked !== null && linked !== deckId.value)
    return <Lazy load={loadScreens}>{({ OtherDeck }) => <OtherDeck deck={linked} />}</Lazy>;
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
  const { word, words = [] } = textOf(course);
  return (
    <Lexicon.Provider value={word}>
      <Spellings.Provider value={words}>
        <Lazy load={gameOf(course.deck).views}>
          {() => <CourseScreen key={course.deck} name={name} course={course} path={rest} />}
        </Lazy>
      </Spellings.Provider>
    </Lexicon.Provider>
  );
}
