import type { ComponentType, JSX } from 'preact';
import type { CourseLoader } from '../app/deck/open-course';
import type { Attempt, Course, Targets } from '../course';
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

export interface RecapProps<GameCourse extends Course = Course> {
  course: GameCourse;
  card: GameCourse['cards'][number];
}

export interface FirstGameProps<GameCourse extends Course = Course> {
  course: GameCourse;
  word: string;
  onDone: () => void;
}

export interface OptionsProps {
  deck: string;
  path: string[];
}

export interface RoundViews<GameCourse extends Course = Course> {
  Card: ComponentType<CardProps<GameCourse>>;
  Lesson: ComponentType<LessonProps<GameCourse>>;
  /** Teaches a card again. Without it, the card's text does. */
  Recap?: ComponentType<RecapProps<GameCourse>>;
  /** For a course with `hasFirstGame`. */
  FirstGame?: ComponentType<FirstGameProps<GameCourse>>;
}

type LazyScreen<GameCourse extends Course> = () => Promise<ComponentType<ScreenProps<GameCourse>>>;

/** Everything but the labels loads on demand. */
export interface GameDefinition<GameCourse extends Course = Course> {
  /** The decks that ship with it. */
  decks: { deck: string; name: string; note: string }[];
  /** What "I know my words" turns off, if it has vocabulary cards. */
  knowWordsHelp?: string;
  /** Whether `#/play/final` sets a final, which leads to `#/play/graduation`. */
  hasFinal?: (course: GameCourse) => boolean;
  /** Screens that links lead to, by route. They work whichever game is open. */
  screens?: Record<
    string,
    { load: () => Promise<ComponentType<{ path: string[] }>>; fullScreen?: boolean }
  >;
  /** What a first visit shows in place of Today's standing. */
  welcome?: {
    suits: (course: GameCourse) => boolean;
    View: ComponentType<{ course: GameCourse; start: JSX.Element }>;
  };
  /** More ways to get ready, for Match day. */
  matchLinks?: { title: string; note: string; to: string }[];
  /** The views under #/play that take the whole screen. */
  fullScreenViews: string[];
  /** Fetches what it will want later, whichever game is open, once the first screen is up. */
  warmUp?: () => Promise<void>;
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
