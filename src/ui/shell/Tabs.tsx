import type { JSX } from 'preact';
import { Icon } from '../components/page/Icon';
import { gameLinking } from '../games';
import { href, path } from './router';
import './tabs.css';

const TABS = [
  { route: '', label: 'Today', icon: 'today' },
  { route: 'play', label: 'Play', icon: 'play' },
  { route: 'explore', label: 'Explore', icon: 'explore' },
  { route: 'progress', label: 'Progress', icon: 'progress' },
] as const;

export function Tabs(): JSX.Element {
  // Settings and the like open from Today, and belong to it.
  const [screen = ''] = path.value;
  const owner = gameLinking(screen) ? 'play' : screen;
  const current = TABS.find(({ route }) => route === owner) ?? TABS[0];
  return (
    <nav class="tabs" aria-label="Main">
      {TABS.map((tab) => (
        <a href={href(tab.route)} aria-current={tab === current ? 'page' : undefined}>
          <Icon name={tab.icon} />
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
