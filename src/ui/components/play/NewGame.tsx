import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSlot } from '../../../app/store/game-slot';
import { go, href, path, replace } from '../../shell/router';
import { ConfirmDialog } from '../forms/Confirm';

/** Goes to the game just begun. A link that starts one must not start another on the way back. */
function openGame(): void {
  (path.peek()[1] === 'rehearsal' ? replace : go)(href('play', 'game'));
}

function leaveStartLink(): void {
  if (path.peek()[1] === 'rehearsal') replace(href('play'));
}

/** The way to begin a game. It asks first if another is half-played; render the question with the screen. */
export function useNewGame<Played>(
  slot: GameSlot<Played>,
  open = openGame,
): [begin: (game: Played | null) => void, question: JSX.Element | null] {
  const [wanted, setWanted] = useState<{ game: Played | null } | null>(null);
  const begin = (game: Played | null): void => {
    slot.begin(game);
    open();
  };
  const question = wanted && (
    <ConfirmDialog
      question="Give up your unfinished game?"
      action="Start the new one"
      onConfirm={() => begin(wanted.game)}
      onClose={() => {
        setWanted(null);
        leaveStartLink();
      }}
    >
      It is half-played, and a new game takes its place.
    </ConfirmDialog>
  );
  return [(game) => (slot.isHalfPlayed() ? setWanted({ game }) : begin(game)), question];
}
