import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attemptOf } from '../../course';
import type { Outcome } from '../../course';
import { outcomeOf, pairsLostBy, questionOf } from '../../games/kilordle/course';
import type { KilordleCourse } from '../../games/kilordle/course';
import { namePair } from '../../games/kilordle/pairs';
import { faultOfWord } from '../../games/wordle/lists';
import { joinList, plural } from '../../text';
import { announce } from '../announce';
import {
  Feedback,
  Praise,
  Question,
  Stage,
  Toned,
  useMoveOn,
  useSettling,
} from '../components/Stage';
import type { CardProps } from '../game';
import { OpenRow } from '../word-games/Tiles';
import { useEntry, WordKeyboard } from '../word-games/WordKeyboard';
import { CoverWord } from './Lesson';

interface Slip {
  expected: string;
  /** Absent if the word was asked for. */
  given?: string;
}

function describeSlip(course: KilordleCourse, { expected, given }: Slip): string {
  const { cover } = course;
  if (given === undefined) return 'You asked for this one.';
  if (cover.includes(given))
    return `${given} comes ${cover.indexOf(given) < cover.indexOf(expected) ? 'earlier' : 'later'}.`;
  const lost = pairsLostBy(course, expected, given);
  return lost.length === 0
    ? `${given} is as good, but it leaves your course.`
    : `With ${given} instead, no word has ${joinList(lost.map(namePair), 'or')}.`;
}

/** Every card asks for words of the cover in order: one, a lesson's five, or all. */
export function Recital({
  course,
  card: { prompt },
  onAttempt,
  onDone,
}: CardProps<KilordleCourse>): JSX.Element {
  const { cover, lists } = course;
  const { start, words } = prompt;
  const done = useSignal(0);
  const slips = useSignal<Slip[]>([]);
  const settling = useSettling(slips.value.length) && slips.value.length > 0;
  const finished = done.value === words.length;
  useMoveOn(finished && slips.value.length === 0, onDone);

  // A slip decides the rating at once, but the recital goes on, so that the rest gets its practice.
  const advance = (given?: string): void => {
    const expected = words[done.value];
    if (expected === undefined) return;
    const outcome: Outcome = given === undefined ? 'hinted' : outcomeOf(course, expected, given);
    done.value++;
    if (outcome !== 'right') {
      slips.value = [...slips.value, { expected, given }];
      onAttempt(attemptOf(outcome, given === undefined ? [] : [given], expected));
    } else if (done.value === words.length) {
      onAttempt(attemptOf('right', words));
    }
    announce(outcome === 'right' ? 'Right' : `It was ${expected}`);
  };
  const entry = useEntry((word) => faultOfWord(lists, word), advance);

  const question = questionOf(cover, prompt);
  if (finished && slips.value.length > 0) {
    const headline =
      words.length === 1
        ? `It was ${words[0]}`
        : `${plural(slips.value.length, 'slip')} in ${words.length} words`;
    return (
      <Stage phase="explained" compact prompt={[<Question>{question}</Question>]}>
        <Feedback tone="caution" headline={headline} onContinue={onDone}>
          {slips.value.map((slip) => (
            <div class="tile-rows">
              <CoverWord course={course} word={slip.expected} />
              <p>{describeSlip(course, slip)}</p>
            </div>
          ))}
        </Feedback>
      </Stage>
    );
  }

  const at = start + Math.min(done.value, words.length - 1);
  const previous = cover[at - 1];
  const slipped =
    slips.value.at(-1)?.expected === previous && previous !== undefined && entry.typed === '';
  const note = (): JSX.Element => {
    if (finished) return <Praise />;
    const warning = entry.problem ?? (slipped && `It was ${previous}. Go on.`);
    return (
      <div class="column">
        {warning && <Toned tone="caution">{warning}</Toned>}
        <button
          class="text-button"
          onClick={() => settling || advance()}
          onMouseDown={(event) => event.preventDefault()}
        >
          <u>Show the word</u> (the card will come back)
        </button>
      </div>
    );
  };
  const board = (
    <div id="board" class="tile-rows">
      <p class="muted">
        word {at + 1} of {cover.length}
        {words.length > 1 && previous && (
          <>
            , after <b>{previous}</b>
          </>
        )}
      </p>
      <OpenRow typed={finished ? words.at(-1) : entry.typed} />
    </div>
  );
  return (
    <Stage prompt={[<Question>{question}</Question>, board, <div class="note tall">{note()}</div>]}>
      <WordKeyboard entry={entry} />
    </Stage>
  );
}
