import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../collections';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { MAX_PHRASE_WORDS } from '../../../games/hangman/rules/phrase';
import { isAllBlank, lengthOf } from '../../../games/hangman/rules/position';
import { plural } from '../../../text';
import { nameSize } from '../../../wording/hangman/positions';
import { Question, Stage } from '../../components/stage/Stage';
import { Pattern } from '../parts/Board';

const ORDINALS = ['first', 'second', 'third'];

/** Asks for the blanks of the user's word, or of each word of their phrase. */
export function ChooseShape({
  course,
  onChoose,
}: {
  course: HangmanCourse;
  onChoose: (pattern: string) => void;
}): JSX.Element {
  const [count, setCount] = useState(1);
  const [chosen, setChosen] = useState<string[]>([]);
  const choose = (pattern: string): void => {
    if (chosen.length + 1 === count) onChoose([...chosen, pattern].join(' '));
    else setChosen([...chosen, pattern]);
  };
  const prompt = [
    <Question>Think of a {count > 1 ? 'phrase' : 'word'}</Question>,
    <div class="chips" role="group" aria-label="Words in it">
      {range(MAX_PHRASE_WORDS).map((index) => (
        <button
          aria-pressed={count === index + 1}
          onClick={() => (setCount(index + 1), setChosen([]))}
        >
          {plural(index + 1, 'word')}
        </button>
      ))}
    </div>,
    chosen.length > 0 && <Pattern position={{ pattern: chosen.join(' '), missed: '' }} />,
    <p id="board" aria-live="polite">
      How many letters does {count > 1 ? `the ${ORDINALS[chosen.length]} word` : 'it'} have?
    </p>,
  ];
  const [plain, joined] = [true, false].map((wanted) =>
    course.roots
      .map(({ position }) => position)
      .filter((position) => isAllBlank(position) === wanted),
  );
  return (
    <Stage prompt={prompt}>
      <div class="keyboard small">
        {plain!.map((position) => (
          <button
            class="key"
            aria-label={nameSize(position)}
            onClick={() => choose(position.pattern)}
          >
            {lengthOf(position)}
          </button>
        ))}
      </div>
      {count === 1 && joined!.length > 0 && (
        <div class="chips scrolling">
          {joined!.map((position) => (
            <button onClick={() => choose(position.pattern)}>
              <Pattern position={position} />
            </button>
          ))}
        </div>
      )}
    </Stage>
  );
}
