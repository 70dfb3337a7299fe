import type { JSX } from 'preact';
import { Page } from '../components/page/Page';
import { href } from './router';

export function ToToday(): JSX.Element {
  return (
    <a class="button primary" href={href()}>
      Go to Today
    </a>
  );
}

export function NotFound({
  title = 'Nothing here',
  children,
}: {
  title?: string;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <Page title={title}>
      {children ?? <p>This link leads to no screen of the open game and course.</p>}
      <ToToday />
    </Page>
  );
}
