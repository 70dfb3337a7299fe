export { findFaults } from '../../app/hangman/review';
export { Card, cardText, Recap } from './cards/kinds';
export { DailyGame as Game } from './cards/DailyGame';
export { WordLesson } from './cards/WordLesson';
export { Lesson } from './cards/Lesson';
export { SheetFromMemory as Sheet } from './cards/SheetFromMemory';
export { TodayPanel } from './panels';
