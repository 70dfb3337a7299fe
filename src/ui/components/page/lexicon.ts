import { createContext } from 'preact';
import type { CourseText } from '../../../wording/course-text';

/** What the open course knows of its words, so that any list of them can show their meanings. */
export const Lexicon = createContext<CourseText['word']>(undefined);

/** The words that a board may stand for, whose spelling its tiles follow. */
export const Spellings = createContext<readonly string[]>([]);
