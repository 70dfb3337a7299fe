/** What every visit needs once Today is up. */
import '../shell/more-letters.css';

export * as hangman from '../hangman/round-views';
export { Figure } from '../components/drawings/Figure';
export { LessonReplay } from '../screens/round/LessonReplay';
export { openMore } from '../screens/round/practise';
export { Round } from '../screens/round/Round';
export { BackupDue } from '../screens/today/BackupDue';

export { Bricks } from '../screens/today/Bricks';
export { EveNote } from '../screens/today/EveNote';
export { absorbDoubleTaps } from '../shell/double-taps';

export { keepFocus } from '../shell/focus';
