import type { JSX } from 'preact';
import { setRules } from '../../../app/deck/choice';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../../games/hangman/course/course';
import type { HouseRules } from '../../../games/hangman/rules/house-rules';
import { withWordSet, WORD_SETS } from '../../../games/hangman/rules/word-sets';
import { joinList } from '../../../text';
import { WORD_SET_NAMES } from '../../../wording/hangman/word-sets';
import { href } from '../../shell/router';

/** For a position that no word fits: the friend may simply count more words. */
export function WiderSet({
  course: { deck, list, rules },
  fits,
  onWiden,
}: {
  course: HangmanCourse;
  fits: (words: string[]) => string[];
  onWiden?: (rules: HouseRules) => void;
}): JSX.Element {
  const widest = WORD_SETS.at(-1)!;
  const wider = withWordSet(rules, widest);
  const gained =
    deck === TOKI_PONA_DECK
      ? [...rules.removed, ...wider.added].filter(
          (word) => !list.words.includes(word) && !wider.removed.includes(word),
        )
      : [];
  const fitting = fits(gained);
  return (
    <>
      <p class="muted">
        The word may be outside the list.
        {fitting.length > 0 && ` The wider set has ${joinList(fitting)}.`}
      </p>
      {gained.length > 0 ? (
        <button
          class="button"
          onClick={() => {
            void setRules(deck, wider);
            onWiden?.(wider);
          }}
        >
          Use the wider set: {WORD_SET_NAMES[widest.id]}
        </button>
      ) : (
        <a class="button" href={href('courses', 'rules')}>
          Add it in House rules
        </a>
      )}
    </>
  );
}
