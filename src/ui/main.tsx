import { render } from 'preact';
import { startApp } from '../app/start';
import { App } from './App';
import { loadCourse } from './games';
import { warmUp } from './routes';
import './styles/base.css';
import './styles/layout.css';
import './styles/today.css';

render(<App />, document.getElementById('app')!);
void startApp(loadCourse, warmUp);
