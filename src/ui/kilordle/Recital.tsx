import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attemptOf } from '../../course';
import { type KilordleCourse, outcomeOf, pairsLostBy } from '../../games/kilordle/course';
import {
  placeToResume,
  type Recital as Recited,
  type RecitalSlip,
  recite,
} from '../../games/kilordle/recital';
import { flawOfWord } from '../../games/wordle/lists';
import { joinList, plural } from '../../text';
import { namePair, questionOf } from '../../wording/kilordle';
import { describeFlaw } from '../../wording/wordle/flaws';
import { Celebration } from '../components/drawings/Celebration';
import { Continue, Feedback, Praise } from '../components/stage/Feedback';
import { useMoveOn, useSettling } from '../components/stage/pauses';
import { Question, Stage } from '../components/stage/Stage';
import type { CardProps } from '../game';
import { announce } from '../shell/announce';
import { ShowWord } from '../word-games/ShowWord';
import { OpenRow } from '../word-games/Tiles';
import { useTyping, WordKeyboard } from '../word-games/WordKeyboard';
import { CoverWord } from './Lesson';

function describeSlip(course: KilordleCourse, { expected, given, skipped }: RecitalSlip): string {
  const { cover } = course;
  if (skipped) return 'You skipped this one.';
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

  progress,
  onProgress,
  onAttempt,
  onDone,
}: CardProps<KilordleCourse>): JSX.Element {
  const { cover, lists } = course;
  const { start, words } = prompt;
  const recited = useSignal<Recited>({
    at: typeof progress === 'number' ? progress : 0,
    slips: [],
  });
  const { at: done, slips } = recited.value;
  const settling = useSettling(slips.length) && slips.length > 0;
  const finished = done === words.length;
  const isWholeCover = words.length === cover.length;
  useMoveOn(finished && slips.length === 0 && !isWholeCover, onDone);

  // A slip decides the rating at once, but the recital goes on, so that the rest gets its practice.
  const advance = (given?: string): void => {
    const before = recited.value;
    const after = (recited.value = recite(words, before, given));
    if (after === before) return;
    const slip = after.slips[before.slips.length];
    if (slip) {
      const outcome = given === undefined ? 'hinted' : outcomeOf(course, slip.expected, given);
      onAttempt(attemptOf(outcome, given === undefined ? [] : [given], slip.expected));
    } else if (after.at === words.length) {
      onAttempt(attemptOf('right', words));
    }
    if (words.length > 1) onProgress(placeToResume(words, after));
    announce(slip ? `It was ${slip.expected}` : 'Right');
  };
  const entry = useTyping((word) => describeFlaw(flawOfWord(lists, word)), advance);

  const question = questionOf(cover, prompt);
  if (finished && slips.length > 0) {
    const headline =
      words.length === 1
        ? `It was ${words[0]}`
        : `${plural(slips.length, 'slip')} in ${words.length} words`;
    return (
      <Stage phase="explained" compact prompt={[<Question>{question}</Question>]}>
        <Feedback tone="caution" headline={headline} onContinue={onDone}>
          {slips.map((slip) => (
            <div class="tile-rows">
              <CoverWord course={course} word={slip.expected} />
              <p>{describeSlip(course, slip)}</p>
            </div>
          ))}
        </Feedback>
      </Stage>
    );
  }

  if (finished && isWholeCover) {
    const cheer = (
      <Celebration grand title={`All ${cover.length} words`}>
        <p>Those win every game of Kilordle.</p>
      </Celebration>
    );
    return (
      <Stage phase="recited" prompt={cheer}>
        <Continue onClick={onDone} describedBy="summary" />
      </Stage>
    );
  }

  const at = start + Math.min(done, words.length - 1);
  const previous = cover[at - 1];
  const slip = slips.at(-1);
  const fresh =
    slip && entry.typed === '' && (slip.skipped ? slip.given : slip.expected) === previous;
  const warning =
    entry.problem ??
    (fresh ? `${slip.skipped ? 'You skipped' : 'It was'} ${slip.expected}. Go on.` : undefined);
  const note = finished ? (
    <Praise />
  ) : (
    <ShowWord warning={warning} onShow={() => settling || advance()} />
  );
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
    <Stage prompt={[<Question>{question}</Question>, board, <div class="note tall">{note}</div>]}>
      <WordKeyboard entry={entry} />
    </Stage>
  );
}
