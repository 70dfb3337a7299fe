import type { Course } from '../../course';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../games/hangman/course/course';
import { neverKnown } from '../../training/schedule/left';
import { matchOf } from '../../training/schedule/match/match-phase';
import type { Study } from '../../training/schedule/study';
import { requestFor, type CourseRequest } from '../deck/choice';
import { lessonWrite, studyOf } from '../deck/study';
import { save } from '../store/outbox';
import { settingWrite } from '../store/settings';
import type { Job } from '../task';
import { loadCourse } from './course';

/** Its dismissal is kept among the lessons that were shown, as that too is once for each course. */
const DISMISSED = 'next-step';
const WEEK = 7;
const FEWER_LIVES = 5;

/** What a graduate can go on to, and where they would stand in it. */
export interface NextStep {
  aim: 'words' | 'fewer-lives';
  request: CourseRequest;
  study: Study;
}

/** Undefined while this course has more to learn, in the week of a match, and once it is dismissed. */
export async function nextStepOf(study: Study, job: Job): Promise<NextStep | undefined> {
  const course = study.course as HangmanCourse;
  const { positions, words } = neverKnown(study);
  const { isComing, daysAway } = matchOf(study);
  const isBusy = positions.length + words.length > 0 || (isComing && daysAway <= WEEK);
  if (isBusy || course.deck !== TOKI_PONA_DECK || study.taught.has(DISMISSED)) return undefined;
  const aim = course.teachesWords ? 'fewer-lives' : 'words';
  const now = requestFor(course.deck);
  const request =
    aim === 'words'
      ? { ...now, course: 'classic', knowWords: false }
      : { ...now, course: 'optimal', rules: { ...now.rules, lives: FEWER_LIVES } };
  if (aim === 'fewer-lives' && course.lives <= FEWER_LIVES) return undefined;
  const next = await loadCourse(request, job);
  return next.alwaysWins ? { aim, request, study: studyOf(next) } : undefined;
}

export function takeNextStep({ request: { deck, course, rules, knowWords } }: NextStep): void {
  void save(
    settingWrite(`course:${deck}`, course),
    settingWrite(`rules:${deck}`, rules),
    settingWrite('knowWords', knowWords),
  );
}

export function dismissNextStep(course: Course): void {
  void save(lessonWrite(course, DISMISSED));
}
