import { DOUBLE_TAP_MS } from '../components/stage/pauses';
import './double-taps.css';

/** People tap these twice on purpose. */
const REPEATABLE = '.keyboard, [data-repeats]';

/** Covers a tapped spot for a moment, so that a double tap cannot hit whatever appears there. */
export function absorbDoubleTaps(): void {
  const cover = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    const control = (target as Element).closest?.('a, button');
    const isByKey = detail === 0;
    if (!control || isByKey || control.closest(REPEATABLE)) return;
    const shield = document.body.appendChild(document.createElement('div'));
    shield.className = 'tap-shield';
    shield.style.translate = `${clientX}px ${clientY}px`;
    // The focus stays where the first tap put it.
    shield.onmousedown = (event) => event.preventDefault();
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  };
  addEventListener('click', cover, true);
}
