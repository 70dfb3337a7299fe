export { findFaults } from '../../app/hangman/review';
export { Card, cardText, Recap } from './cards/kinds';
export { FirstGame as Game } from './cards/FirstGame';
export { Lesson } from './cards/Lesson';
export { TodayPanel } from './panels';
