import type { JSX } from 'preact';
import { GameFrame } from '../../components/play/GameFrame';
import { Lazy } from '../../components/tasks/Lazy';
import type { ScreenProps } from '../../game';
import { gameOf } from '../../games';
import { NotFound } from '../../shell/NotFound';
import { goBack, href } from '../../shell/router';

export function LessonReplay({ course, path: [id] }: ScreenProps): JSX.Element {
  const lesson = course.lessons.find((other) => other.id === id && other.seconds > 0);
  if (!lesson) return <NotFound />;
  return (
    <GameFrame title="Lesson" exit={href('explore')}>
      <Lazy load={gameOf(course.deck).roundViews}>
        {(views) => <views.Lesson replay course={course} lesson={lesson} onDone={() => goBack()} />}
      </Lazy>
    </GameFrame>
  );
}
