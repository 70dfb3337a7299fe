import type { JSX } from 'preact';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { courseNodeAt } from '../../../games/hangman/play/review';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import type { ScreenProps } from '../../game';
import { NotFound } from '../../shell/NotFound';
import { BranchScreen, UnitScreen } from './CourseTree';
import { LinkedPosition } from './LinkedPosition';
import { PocketCard } from './PocketCard';
import { Stuck } from './Stuck';
import { Why } from './Why';

export function Explore({ course, path }: ScreenProps<HangmanCourse>): JSX.Element {
  const [view = 'unit', pattern = '', missed = ''] = path;
  if (view === 'unit') return <UnitScreen course={course} id={path[1]} />;
  if (view === 'position')
    return <LinkedPosition course={course} pattern={pattern} missed={missed} />;
  if (view === 'pocket' || view === 'sheet') return <PocketCard course={course} />;
  if (view === 'stuck' && lastResortOf(course)) return <Stuck course={course} />;
  if (['why', 'compare', 'order'].includes(view))
    return <Why course={course} withOrder={view === 'order'} />;
  const root = view === 'branch' && courseNodeAt(course, { pattern, missed });
  return root ? <BranchScreen course={course} root={root} /> : <NotFound />;
}
