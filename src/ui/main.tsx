// First, so that every component's styles come after them.
import { render } from 'preact';
import { checkDay } from '../app/clock';
import { deckId } from '../app/deck/choice';
import { startApp } from '../app/start';
import { ALL_GAMES } from './all-games';
import { loadRound } from './chunks/load';
import { loadOnce } from './components/tasks/Lazy';
import { gameOf, games, loadCourse } from './games';
import { App } from './shell/App';
import { followLinks, path } from './shell/router';
import './shell/base.css';
import './shell/buttons.css';
import './components/page/page.css';

/** Fetches what Start will need. If that fails, the screen that needs it tries again and says so. */
async function warmUp(): Promise<void> {
  const { absorbDoubleTaps, keepFocus } = await loadOnce(loadRound);
  absorbDoubleTaps();
  keepFocus(root);
  await loadOnce(gameOf(deckId.value).views);
}

Object.assign(games, ALL_GAMES);
// In this order, the database opens while the page is laid out.
void startApp({
  firstDeck: ALL_GAMES.hangman.decks[0]!.deck,
  loadCourse,
  loadJudge: async (deck) => (await gameOf(deck).views()).findFaults,
  whenSettled: () => void warmUp().catch(() => {}),
});
const root = document.getElementById('app')!;
followLinks();
path.subscribe(checkDay);
render(<App />, root);
