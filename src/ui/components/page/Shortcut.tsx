import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon';
import './shortcut.css';

interface Props {
  icon: IconName;
  title: string;
  note: string;
  to: string;
  wide?: boolean;
}

/** A tile on Today. Two share a row. */
export function Shortcut({ icon, title, note, to, wide }: Props): JSX.Element {
  return (
    <a class={wide ? 'shortcut whole-row' : 'shortcut'} href={to}>
      <Icon name={icon} />
      <span>
        <b>{title}</b> <span class="muted">{note}</span>
      </span>
    </a>
  );
}
