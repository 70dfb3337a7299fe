import type { ComponentType } from 'preact';
import type { CourseLoader } from '../app/deck/deck';
import type { Attempt, Course, Targets } from '../course';

export interface ScreenProps<Own extends Course = Course> {
  course: Own;
  /** The route's segments after the screen's own name. */
  path: string[];
}

export interface CardProps<Own extends Course = Course> {
  course: Own;
  card: Own['cards'][number];
  targets: Targets;
  /** What `onProgress` was last given for this card in this round, if it was left half-way. */
  progress: unknown;
  onProgress: (progress: unknown) => void;
  /** Call as soon as the rating is known, and again for each wrong guess after that. */
  onAttempt: (attempt: Attempt) => void;
  /** Call at once for a wrong answer whose verdict takes time, so that it cannot be lost. */
  onSlip: (provisional: Attempt) => void;
  onDone: () => void;
}

export interface LessonProps<Own extends Course = Course> {
  course: Own;
  lesson: Own['lessons'][number];
}

export interface OptionsProps {
  deck: string;
  path: string[];
}

export interface RoundViews<Own extends Course = Course> {
  Card: ComponentType<CardProps<Own>>;
  Lesson: ComponentType<LessonProps<Own>>;
}

type LazyScreen<Own extends Course> = () => Promise<ComponentType<ScreenProps<Own>>>;

/** Everything but the labels loads on demand. */
export interface Game<Own extends Course = Course> {
  /** The decks that ship with it. */
  decks: { deck: string; name: string; note: string }[];
  /** What readiness counts, as in "58 of 137 words secure". */
  goalNoun: string;
  loadCourse: (...request: Parameters<CourseLoader>) => Promise<Own>;
  roundViews: () => Promise<RoundViews<Own>>;
  play: LazyScreen<Own>;
  explore: LazyScreen<Own>;
  /** The choice of course. It must work while no course is loaded. */
  options: () => Promise<ComponentType<OptionsProps>>;
}

/** A game's views only ever get the course that the same game loaded. */
export function defineGame<Own extends Course>(game: Game<Own>): Game {
  return game as unknown as Game;
}
