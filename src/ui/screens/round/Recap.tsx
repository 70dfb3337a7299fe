import type { ComponentChildren, JSX } from 'preact';
import { Continue } from '../../components/stage/Feedback';
import { Question, Stage } from '../../components/stage/Stage';
import type { StepProps } from '../../game';
import { textOf } from '../../games';

/** A card that was missed again and again, with its answer. */
export function RecapFrame({
  onDone,
  children,
}: {
  onDone: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const prompt = [
    <Question>A hard one</Question>,
    <p id="board">Look at it once more. It will wait until tomorrow.</p>,
  ];
  return (
    <Stage compact prompt={prompt}>
      <section id="recap" class="panel scrolling" tabIndex={0} aria-label="The answer">
        {children}
      </section>
      <Continue onClick={onDone} describedBy="recap" />
    </Stage>
  );
}

export function PlainRecap({ course, id, onDone }: StepProps): JSX.Element {
  const [front, back] = textOf(course).flashcard(course.cards.find((card) => card.id === id)!);
  return (
    <RecapFrame onDone={onDone}>
      <p>
        {front}: <b>{back}</b>
      </p>
    </RecapFrame>
  );
}
