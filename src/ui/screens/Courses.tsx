import type { JSX } from 'preact';
import { deckId } from '../../app/deck';
import { Lazy } from '../components/Lazy';
import { Page } from '../components/Page';
import { gameOf } from '../games';
import { href } from '../router';

export function Courses({ path }: { path: string[] }): JSX.Element {
  const deck = deckId.value;
  const options = (
    <Lazy load={gameOf(deck).options}>
      {(Options) => <Options key={deck} deck={deck} path={path} />}
    </Lazy>
  );
  if (path.length > 0) return options;
  return (
    <Page title="Game and course" back={href()}>
      {options}
    </Page>
  );
}
