import type { ComponentChildren, JSX } from 'preact';
import { range } from '../../../collections';
import { useAutoFocus } from '../hooks';
import { Figure } from './Figure';
import './celebration.css';

const CONFETTI = 18;

export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI).map((index) => (
        <span style={{ '--index': index }} />
      ))}
    </div>
  );
}

interface Props {
  title: string;
  /** For what happens once. */
  grand?: boolean;
  /** Leaves the figure out, where something else needs its room. */
  plain?: boolean;
  children?: ComponentChildren;
}

export function Celebration({ title, grand, plain, children }: Props): JSX.Element {
  return (
    <div id="summary" class="celebration">
      {grand && <Confetti />}
      {!plain && <Figure lives={6} mood={grand ? 'flying' : 'hopping'} />}
      <h1 ref={useAutoFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}
