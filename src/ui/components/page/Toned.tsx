import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './Icon';
import './toned.css';

export type Tone = 'right' | 'unsure' | 'caution' | 'wrong';

const TONE_ICONS: Record<Tone, IconName> = {
  right: 'check',
  unsure: 'about',
  caution: 'caution',
  wrong: 'cross',
};

/** An icon goes with each colour, so that colour is never the only signal. */
export function Toned({
  tone,
  children,
}: {
  tone: Tone;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class={`toned ${tone}`}>
      <Icon name={TONE_ICONS[tone]} />
      <span>{children}</span>
    </span>
  );
}
