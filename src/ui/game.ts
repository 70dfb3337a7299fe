import type { ComponentType, JSX } from 'preact';
import type { CourseLoader } from '../app/deck/open-course';
import type { Attempt, Course, FirstDayOf, HabitOf, Mistake, Targets } from '../course';
import type { Step } from '../training/schedule/round';
import type { CourseText } from '../wording/course-text';

export interface ScreenProps<GameCourse extends Course = Course> {
  course: GameCourse;
  /** The route's segments after the screen's own name. */
  path: string[];
}

export interface CardProps<GameCourse extends Course = Course> {
  course: GameCourse;
  card: GameCourse['cards'][number];
  targets: Targets;
  /** It has never been asked before. */
  firstSight: boolean;
  /** One more miss leaves it for tomorrow. */
  lastTry: boolean;
  /** What `onProgress` was last given for this card in this round, if it was left half-way. */
  progress: unknown;
  onProgress: (progress: unknown) => void;
  /** Call as soon as the rating is known, and again for each wrong guess after that. */
  onAttempt: (attempt: Attempt) => void;
  /** Call at once for a wrong answer whose verdict takes time, so that it cannot be lost. */
  onSlip: (provisional: Attempt) => void;
  onDone: () => void;
}

export interface LessonProps<GameCourse extends Course = Course> {
  course: GameCourse;
  lesson: GameCourse['lessons'][number];
  replay?: boolean;
  onDone: () => void;
}

/** For a step of a round that is neither a card nor a lesson. */
export interface StepProps<GameCourse extends Course = Course> {
  course: GameCourse;
  id: string;
  /** For a recap: whether its card is still to come back in this round. */
  returns?: boolean;
  onDone: () => void;
}

export interface OptionsProps {
  deck: string;
  path: string[];
}

export interface RoundViews<GameCourse extends Course = Course> {
  Card: ComponentType<CardProps<GameCourse>>;
  Lesson: ComponentType<LessonProps<GameCourse>>;
  /** The game's own views of other steps, by their kind. Without one, a recap shows the card's text. */
  steps?: Partial<Record<Step['kind'], ComponentType<StepProps<GameCourse>>>>;
}

/** What a game adds at the end of the screens that all games share. */
export type Panels<GameCourse extends Course = Course> = Partial<
  Record<'Today' | 'Match' | 'Progress', ComponentType<{ course: GameCourse }>>
>;

export interface HabitProps<GameCourse extends Course = Course> {
  course: GameCourse;
  mistakes: Mistake[];
  /** The course in which a mistake was made, which may not be the open one. */
  courseOf: (mistake: Mistake) => GameCourse;
}

/** The kinds of mistake that a game can name. Each record is by a habit's code. */
export interface Habits<GameCourse extends Course = Course> {
  finderFor: (course: GameCourse, firstDayOf: FirstDayOf) => HabitOf;
  names: Record<string, string>;
  /** What happened, and a drill for it. */
  pages: Record<string, ComponentType<HabitProps<GameCourse>>>;
}

type LazyScreen<GameCourse extends Course> = () => Promise<ComponentType<ScreenProps<GameCourse>>>;

/** Everything but the labels loads on demand. */
export interface GameDefinition<GameCourse extends Course = Course> {
  /** The decks that ship with it. */
  decks: { deck: string; name: string }[];
  /** Screens that links lead to, by route. They work whichever game is open. */
  screens?: Record<
    string,
    { load: () => Promise<ComponentType<{ path: string[] }>>; fullScreen?: boolean }
  >;
  /** What a first visit shows around the Start button, in place of the counts. */
  welcome?: (course: GameCourse, start: JSX.Element) => JSX.Element | false;
  /** Runs before the user switches to one of its decks. */
  beforeOpening?: (deck: string) => Promise<void>;
  panels?: () => Promise<Panels<GameCourse>>;
  habits?: () => Promise<Habits<GameCourse>>;
  /** The views under #/play that take the whole screen. */
  fullScreenViews: string[];
  text: () => Promise<(course: GameCourse) => CourseText<GameCourse>>;
  loadCourse: (...request: Parameters<CourseLoader>) => Promise<GameCourse>;
  roundViews: () => Promise<RoundViews<GameCourse>>;
  play: LazyScreen<GameCourse>;
  explore: LazyScreen<GameCourse>;
  /** The choice of course. It must work while no course is loaded. */
  options: () => Promise<ComponentType<OptionsProps>>;
}

/** A game's views only ever get the course that the same game loaded. */
export function defineGame<GameCourse extends Course>(
  game: GameDefinition<GameCourse>,
): GameDefinition {
  return game as unknown as GameDefinition;
}
