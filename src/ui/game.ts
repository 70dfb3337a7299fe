import type { ComponentChildren, ComponentType, JSX } from 'preact';
import type { CourseLoader } from '../app/deck/open-course';
import type { FindFaults } from '../app/games/judging';
import type { Attempt, Course, FirstDayOf, HabitOf, Mistake, Targets } from '../course';
import type { Answer } from '../training/log';
import type { GameEnd, Round } from '../training/schedule/rounds/round';
import type { Study } from '../training/schedule/study';
import type { CardText, CourseText } from '../wording/course-text';
import type { ListContent } from '../words/list-content';
import type { ListKind } from './list-kind';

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
  /** How each word stood when the card was shown. */
  words: Study['words'];
  /** One more miss leaves it for tomorrow. */
  lastTry: boolean;
  /** What `onProgress` was last given for this card in this round, if it was left half-way. */
  progress: unknown;
  onProgress: (progress: unknown) => void;
  /** Call as soon as the rating is known, and again for each wrong guess after that. */
  onAttempt: (attempt: Attempt) => void;
  /** Call at once for a wrong answer whose verdict takes time, so that it cannot be lost. */
  onProvisional: (provisional: Attempt) => void;
  onDone: () => void;
}

/** The sheet stays on screen while its round goes from one of its cards to the next. */
export interface SheetProps<GameCourse extends Course = Course> extends CardProps<GameCourse> {
  /** Changes with each card. */
  showing: string;
  round: Round;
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

type Panel<GameCourse extends Course> = ComponentType<{ course: GameCourse }>;

/** What a game needs for a round, and for what follows one. */
export interface RoundViews<GameCourse extends Course = Course> {
  Card: ComponentType<CardProps<GameCourse>>;
  Lesson: ComponentType<LessonProps<GameCourse>>;
  /** For a course that has a `sheet`. */
  Sheet?: ComponentType<SheetProps<GameCourse>>;
  /** Without one, a recap shows the card's text. */
  Recap?: ComponentType<StepProps<GameCourse>>;
  /** For a course that `teachesWords`. Its id is the word. */
  WordLesson?: ComponentType<StepProps<GameCourse>>;
  /** For a course whose goals have `secrets`. */
  Game?: ComponentType<{
    course: GameCourse;
    round: string;
    onDone: (result?: GameEnd) => void;
  }>;
  TodayPanel?: Panel<GameCourse>;
  cardText: (course: GameCourse) => CardText<GameCourse>;
  findFaults?: FindFaults;
}

export interface HabitProps<GameCourse extends Course = Course> {
  course: GameCourse;
  mistakes: Mistake[];
  /** The course in which a mistake was made, which may not be the open one. */
  courseOf: (mistake: Mistake) => GameCourse;
}

/** The kinds of mistake that a game can name. */
export interface Habits<GameCourse extends Course = Course> {
  finderFor: (course: GameCourse, firstDayOf: FirstDayOf) => HabitOf;
  /** By a habit's code: its name, and what happened, with a drill for it. */
  pages: Record<string, { name: string; Cases: ComponentType<HabitProps<GameCourse>> }>;
}

export interface GameScreens<GameCourse extends Course = Course> {
  Play: ComponentType<ScreenProps<GameCourse>>;
  Explore: ComponentType<ScreenProps<GameCourse>>;
  /** The choice of course. It must work while no course is loaded. */
  Options: ComponentType<OptionsProps>;
  /** How many of these games kept to the course, in a sentence. */
  describeOnCourse?: (course: GameCourse, games: readonly Answer[]) => string;
  MatchPanel?: Panel<GameCourse>;
  /** Leads Progress. Its children are the rest, which must not be pushed down as it loads. */
  ProgressLead?: ComponentType<{ course: GameCourse; children: ComponentChildren }>;
  links?: Record<string, ComponentType<{ path: string[] }>>;
  habits?: Habits<GameCourse>;
  lists?: ListKind;
}

export interface GameDefinition<GameCourse extends Course = Course> {
  /** The decks that ship with it. */
  decks: { deck: string; name: string }[];
  /** Which of people's own lists it takes. With a `noun` to follow its name, each is a deck of its own. */
  ownLists?: { holds: (list: Pick<ListContent, 'guesses'>) => boolean; noun?: string };
  /** The routes that its links lead to. They work whichever game is open. */
  links?: Record<string, 'page' | 'full-screen'>;
  /** It has a pocket card, and takes a match's games from paper. */
  isPlayedOnPaper?: boolean;
  /** The views under #/play that take the whole screen. */
  fullScreenViews: string[];
  /** What a first visit shows in place of the counts. */
  welcome?: (course: GameCourse) => JSX.Element | false;
  basics: () => Promise<{
    loadCourse: (...request: Parameters<CourseLoader>) => Promise<GameCourse>;
    text: (course: GameCourse) => CourseText;
    /** For a game that is played elsewhere: it leads Today, and the course comes second. */
    TodayLead?: Panel<GameCourse>;
    /** Runs before the user switches to one of its decks. */
    beforeOpening?: (deck: string) => Promise<void>;
  }>;
  views: () => Promise<RoundViews<GameCourse>>;
  screens: () => Promise<GameScreens<GameCourse>>;
}

/** A game's views only ever get the course that the same game loaded. */
export function defineGame<GameCourse extends Course>(
  game: GameDefinition<GameCourse>,
): GameDefinition {
  return game as unknown as GameDefinition;
}
