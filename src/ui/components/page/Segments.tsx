import type { JSX } from 'preact';
import './chips.css';

interface Props {
  label: string;
  links: { text: string; href: string; current: boolean; name?: string }[];
}

/** A row of links of which one is the present view. */
export function Segments({ label, links }: Props): JSX.Element {
  return (
    <nav class="segments full" aria-label={label}>
      {links.map(({ text, href, current, name }) => (
        <a
          href={href}
          data-go="replace"
          aria-current={current ? 'true' : undefined}
          aria-label={name}
        >
          {text}
        </a>
      ))}
    </nav>
  );
}
