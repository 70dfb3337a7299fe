// First, so that every component's styles come after it.
import { render } from 'preact';
import { checkDay } from '../app/clock';
import { startApp } from '../app/start';
import { DEFAULT_DECK, loadCourse } from './games';
import { App } from './shell/App';
import { absorbDoubleTaps } from './shell/double-taps';
import { keepFocus } from './shell/focus';
import { followLinks, path } from './shell/router';
import { warmUp } from './shell/routes';
import './shell/base';

// In this order, the database opens while the page is laid out.
void startApp({ firstDeck: DEFAULT_DECK, loadCourse, whenSettled: warmUp });
const root = document.getElementById('app')!;
followLinks();
absorbDoubleTaps();
path.subscribe(checkDay);
keepFocus(root);
render(<App />, root);
