export { Lesson } from './Lesson';
export { WordCard as Card } from './WordCard';
