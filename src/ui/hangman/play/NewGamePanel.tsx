import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { studyOf } from '../../../app/deck/study';
import type { Draft } from '../../../app/store/drafts';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { Opponent } from '../../../games/hangman/play/opponent';
import { clueFor } from '../../../games/hangman/rules/clue';
import { weakWords } from '../../../training/schedule/left';
import { Toggle } from '../../components/forms/Fields';
import '../../components/page/chips.css';

const PICKS = {
  any: { name: 'A word', note: undefined },
  phrase: {
    name: 'A phrase',
    note: 'The cheater and the verdicts allow any two or three words of the list, whether or not they make sense.',
  },
  weak: {
    name: 'Weak words',
    note: 'The word is one that you do not know yet, or that passes a position you do not.',
  },
};

interface Props {
  course: HangmanCourse;
  draft: Draft<Opponent>;
  onStart: (opponent: Opponent) => void;
}

export function NewGamePanel({ course, draft, onStart }: Props): JSX.Element {
  const { list } = course;
  const hasClues = useMemo(() => list.words.some((word) => clueFor(list, word)), [list]);
  const stored = draft.content.value ?? { picks: 'any' };
  const chosen = { ...stored, clue: stored.clue && hasClues };
  const { picks, cheats, clue } = chosen;
  const allKnown = picks === 'weak' && weakWords(studyOf(course)).length === 0;
  const note = allKnown
    ? 'You know everything in your course, so any word may come up.'
    : PICKS[picks as keyof typeof PICKS]?.note;
  return (
    <section class="panel new-game" aria-label="New game">
      <div class="chips even" role="group" aria-label="What to guess">
        {Object.entries(PICKS).map(([id, { name }]) => (
          <button
            aria-pressed={picks === id}
            onClick={() => draft.keep({ ...chosen, picks: id as Opponent['picks'] })}
          >
            {name}
          </button>
        ))}
      </div>
      {note && <p class="muted">{note}</p>}
      <div>
        <Toggle
          label="The opponent cheats"
          checked={!!cheats}
          onChange={(on) => draft.keep({ picks, cheats: on, clue: clue && !on })}
        />
        {hasClues && (
          <Toggle
            label="Show a clue"
            checked={!!clue}
            onChange={(on) => draft.keep({ picks, clue: on, cheats: cheats && !on })}
          />
        )}
      </div>
      <button class="button primary" onClick={() => onStart(chosen)}>
        New game
      </button>
    </section>
  );
}
