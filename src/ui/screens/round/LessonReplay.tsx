import type { JSX } from 'preact';
import { GameFrame } from '../../components/play/GameFrame';
import type { ScreenProps } from '../../game';
import { viewsOf } from '../../games';
import { NotFound } from '../../shell/NotFound';
import { goBack, href } from '../../shell/router';

export function LessonReplay({ course, path: [id] }: ScreenProps): JSX.Element {
  const lesson = course.lessons.find((other) => other.id === id && other.seconds > 0);
  if (!lesson) return <NotFound />;
  const { Lesson } = viewsOf(course);
  return (
    <GameFrame title="Lesson" exit={href('explore')}>
      <Lesson replay course={course} lesson={lesson} onDone={() => goBack()} />
    </GameFrame>
  );
}
