import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chooseDeck } from '../../app/deck';
import { href } from '../router';
import { Page } from './Page';

export function NotFound(): JSX.Element {
  return (
    <Page title="Nothing here">
      <p>This link leads to no screen of the open game and course.</p>
      <a class="button primary" href={href()}>
        Go to Today
      </a>
    </Page>
  );
}

/** A link never changes the open game by itself. */
export function OtherDeck({ deck }: { deck: string }): JSX.Element {
  return (
    <Page title="Another game">
      <p>This link belongs to another game or word list than the one that is open.</p>
      <button class="button primary" onClick={() => void chooseDeck(deck)}>
        Switch to it
      </button>
    </Page>
  );
}

/** For a route that only does something, and shows nothing. */
export function OnArrival({ run }: { run: () => void }): null {
  useEffect(run, []);
  return null;
}
