import type { JSX } from 'preact';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../../games/hangman/course/course';
import { courseNodeAt } from '../../../games/hangman/play/review';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import type { ScreenProps } from '../../game';
import { NotFound } from '../../shell/NotFound';
import { Compare } from './Compare';
import { BranchScreen, UnitScreen } from './CourseTree';
import { LinkedPosition } from './LinkedPosition';
import { OrderScreen } from './OrderScreen';
import { PocketCard } from './PocketCard';
import { Sheet } from './Sheet';
import { Stuck } from './Stuck';
import { Why } from './Why';

export function Explore({ course, path }: ScreenProps<HangmanCourse>): JSX.Element {
  const [view = 'unit', pattern = '', missed = ''] = path;
  if (view === 'unit') return <UnitScreen course={course} id={path[1]} />;
  if (view === 'position')
    return <LinkedPosition course={course} pattern={pattern} missed={missed} />;
  if (view === 'order') return <OrderScreen course={course} />;
  if (view === 'pocket') return <PocketCard course={course} />;
  if (view === 'stuck' && lastResortOf(course)) return <Stuck course={course} />;
  if (view === 'sheet') return <Sheet course={course} />;
  if (view === 'compare') return <Compare course={course} />;
  if (view === 'why' && course.deck === TOKI_PONA_DECK) return <Why course={course} />;
  const root = view === 'branch' && courseNodeAt(course, { pattern, missed });
  return root ? <BranchScreen course={course} root={root} /> : <NotFound />;
}
