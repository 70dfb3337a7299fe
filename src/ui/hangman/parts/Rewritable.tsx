import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeSetting, setting } from '../../../app/store/settings';
import { AS_TYPED } from '../../components/forms/as-typed';
import { Icon } from '../../components/page/Icon';
import '../../components/forms/forms.css';
import './chain.css';

const MAX_LENGTH = 120;

interface Props {
  /** As in "mnemonic". */
  noun: string;
  settingKey: `${'mnemonic' | 'hook'}:${string}`;
  /** What stands until the user writes their own. */
  shipped?: string;
  show: (text: string, isOwn: boolean) => ComponentChildren;
}

/** A memory aid. The user's own wording is a setting, so it is in the backup. */
export function Rewritable({ noun, settingKey, shipped = '', show }: Props): JSX.Element {
  const [editing, setEditing] = useState(false);
  const own = setting(settingKey)?.trim();
  const text = own || shipped;
  return editing ? (
    <form class="mnemonic" onSubmit={(event) => (event.preventDefault(), setEditing(false))}>
      <input
        type="text"
        aria-label={`Your ${noun}`}
        ref={(input) => input?.focus()}
        defaultValue={own || shipped.replaceAll('*', '')}
        maxLength={MAX_LENGTH}
        {...AS_TYPED}
        onInput={({ currentTarget }) => void changeSetting(settingKey, currentTarget.value)}
      />
      <button class="button">Done</button>
    </form>
  ) : (
    <button class="mnemonic" onClick={() => setEditing(true)}>
      {text ? show(text, !!own) : <span class="muted">Write a way to remember it</span>}
      <Icon name="pen" />
      {text && <span class="spoken">Rewrite this {noun}</span>}
    </button>
  );
}
