export { loadCourse } from '../../app/kilordle/course';
export { kilordleText as cardText, kilordleText as text } from '../../wording/kilordle';
export { Explore } from './Explore';
export { Lesson } from './Lesson';
export { Options } from './Options';
export { Play } from './Play';
export { Recital as Card } from './Recital';
