import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon';

interface ItemProps {
  title: ComponentChildren;
  note?: ComponentChildren;
  /** A link, or something to do. */
  to: string | (() => void);
}

export function MenuItem({ title, note, to }: ItemProps): JSX.Element {
  const content = (
    <>
      <span class="grow">
        <b>{title}</b>
        {note && <span class="muted">{note}</span>}
      </span>
      <Icon name="next" />
    </>
  );
  return (
    <li>
      {typeof to === 'string' ? (
        <a href={to}>{content}</a>
      ) : (
        <button onClick={to}>{content}</button>
      )}
    </li>
  );
}

export function Menu({ children }: { children: ComponentChildren }): JSX.Element {
  return <ul class="panel rows ruled">{children}</ul>;
}
