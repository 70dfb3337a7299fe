import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { routeIn } from '../../../link-text';
import { Form, TextField } from '../../components/forms/Fields';
import { MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { href, replace } from '../../shell/router';

export function OpenLink(): JSX.Element {
  const [text, setText] = useState('');
  const open = (): string | undefined => {
    const route = routeIn(text);
    if (!route)
      return text.trim()
        ? 'That is no link of this app: those have #/ in them.'
        : 'Paste a link first.';
    replace(route);
  };
  return (
    <Page title="Open a link" back={href()}>
      <Form action="Open" onSubmit={open}>
        <TextField
          label="Link"
          value={text}
          help="A challenge, a result, a puzzle, a position or a word list. The whole message will do."
          onInput={setText}
        />
      </Form>
    </Page>
  );
}

export function OpenLinkItem(): JSX.Element {
  return <MenuItem title="Open a link" note="Paste one that you were sent." to={href('open')} />;
}
