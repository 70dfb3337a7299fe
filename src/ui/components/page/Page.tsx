import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useAutoFocus } from '../hooks';
import { Icon } from './Icon';

interface Props {
  title: string;
  /** Gives it a Back arrow, which leads here unless another screen led to this one. */
  back?: string;
  action?: ComponentChildren;
  subtitle?: ComponentChildren;
  /** Lays the panels out in two columns where there is room. */
  wide?: boolean;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title === 'alasa nimi' ? title : `${title} · alasa nimi`;
    scrollTo(0, 0);
  }, [title]);
}

export function Page({ title, back, action, subtitle, wide, children }: Props): JSX.Element {
  const heading = useAutoFocus<HTMLHeadingElement>(title);
  useTitle(title);
  return (
    <div class={wide ? 'page wide' : 'page'}>
      <header>
        {back && (
          <a class="icon-button" href={back} data-go="back" aria-label="Back">
            <Icon name="back" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {action}
        {subtitle && <div class="subtitle">{subtitle}</div>}
      </header>
      {children}
    </div>
  );
}
