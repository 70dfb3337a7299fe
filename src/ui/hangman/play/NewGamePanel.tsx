import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Draft } from '../../../app/store/drafts';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import type { Opponent } from '../../../games/hangman/play/opponent';
import { clueFor } from '../../../games/hangman/rules/clue';
import { Toggle } from '../../components/forms/Fields';
import '../../components/page/chips.css';

const PICKS = { any: 'A word', phrase: 'A phrase' };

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

  return (
    <section class="panel new-game" aria-label="New game">
      <div class="chips even" role="group" aria-label="What to guess">
        {Object.entries(PICKS).map(([id, name]) => (
          <button
            aria-pressed={picks === id}
            onClick={() => draft.keep({ ...chosen, picks: id as Opponent['picks'] })}
          >
            {name}
          </button>
        ))}
      </div>
      {picks === 'phrase' && cheats && (
        <p class="muted">A cheater may use any words, even if they make no sense.</p>
      )}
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
