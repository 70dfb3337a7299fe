import type { ComponentChildren, JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { type Card, cardIn } from '../../../course';
import { describeReturn } from '../../../wording/round';
import { Continue } from '../../components/stage/Feedback';
import { Question, Stage } from '../../components/stage/Stage';
import type { StepProps } from '../../game';
import { cardTextOf } from '../../games';

/** A card that was missed again and again, with its answer. */
export function RecapFrame({
  returns,
  onDone,
  children,
}: Pick<StepProps, 'returns' | 'onDone'> & { children: ComponentChildren }): JSX.Element {
  const prompt = [
    <Question>A hard one</Question>,
    <p id="board">Look at it once more. {describeReturn(!returns)}</p>,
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

export function PlainRecap({ course, id, ...frame }: StepProps): JSX.Element {
  const { states } = studyOf(course);
  const instead = states.get(id)?.instead;
  const other = course.cards.find(
    (card) => card.id !== id && card.answer === instead && states.has(card.id),
  );
  const taught = (card: Card): JSX.Element => {
    const [front, back] = cardTextOf(course).flashcard(card);
    return (
      <p>
        {front}: <b>{back}</b>
      </p>
    );
  };
  return (
    <RecapFrame {...frame}>
      {taught(cardIn(course, id)!)}
      {other && [<h2>You gave {instead}, which belongs here</h2>, taught(other)]}
    </RecapFrame>
  );
}
