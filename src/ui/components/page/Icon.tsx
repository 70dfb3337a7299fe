import type { JSX } from 'preact';
import './icon.css';

// Drawn, because system fonts differ too much in these symbols.
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  down: 'M6 9l6 6 6-6',
  cross: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  caution: 'M12 4l9 16H3z',
  about: 'M5 10q3.5-4 7 0t7 0M5 16q3.5-4 7 0t7 0',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  erase: 'M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5',
  enter: 'M20 5v6a3 3 0 01-3 3H5M10 9l-5 5 5 5',
  today:
    'M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  play: 'M7 4l13 8-13 8z',
  explore: 'M6 3v13a3 3 0 003 3h9M6 6a3 3 0 003 3h9M15 6l3 3-3 3M15 16l3 3-3 3',
  flame: 'M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-4 3-6l2 2c1-3 0-6 2-9z',
  flag: 'M5 21V4h14l-4 5 4 5H5',
  puzzle: 'M12 2a10 10 0 100 20 10 10 0 000-20M9 9a3 3 0 114 3l-1 1M12 17h0',
  settings: 'M3 8h18M3 16h18M15 4v8M9 12v8',
  progress: 'M5 20v-6M12 20V9M19 20V4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
