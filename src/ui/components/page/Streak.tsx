import type { JSX } from 'preact';
import { streak } from '../../../app/store/states';
import { Icon } from './Icon';
import './streak.css';

export function Streak({ spelledOut }: { spelledOut?: boolean }): JSX.Element | null {
  const days = streak.value;
  if (days === 0) return null;
  return (
    <p class="streak">
      <Icon name="flame" />
      {days}
      <span class={spelledOut ? undefined : 'spoken'}> {days === 1 ? 'day' : 'days'} in a row</span>
    </p>
  );
}
