import type { JSX } from 'preact';
import { Page } from '../components/page/Page';
import { href } from './router';

export function NotFound(): JSX.Element {
  return (
    <Page title="Nothing here">
      <p>This link leads to no screen of the open game and course.</p>
      <a class="button primary" href={href()}>
        Go to Today
      </a>
    </Page>
  );
}
