export { Lesson } from './Lesson';
export { Recital as Card } from './Recital';
