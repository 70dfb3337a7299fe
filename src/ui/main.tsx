import { render } from 'preact';
import { startApp } from '../app/start';
import { App } from './App';
import { keepFocus } from './focus';
import { loadCourse } from './games';
import { warmUp } from './routes';
import './styles/base.css';
import './styles/layout.css';
import './styles/today.css';

// In this order, the database opens while the page is laid out.
void startApp(loadCourse, warmUp);
const root = document.getElementById('app')!;
keepFocus(root);
render(<App />, root);
