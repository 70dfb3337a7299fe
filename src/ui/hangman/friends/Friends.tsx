import type { JSX } from 'preact';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { OpenLinkItem } from '../../screens/settings/OpenLink';
import { href } from '../../shell/router';
import { PickItem } from '../panels';

export function Friends(): JSX.Element {
  return (
    <Page title="With a friend" back={href('play')}>
      <Menu>
        <MenuItem
          title="Challenge a friend"
          note="Pick a word or a phrase, and send a link or hand the phone over."
          to={href('new-challenge')}
        />
        <PickItem />
        <MenuItem
          title="Think of a word"
          note="The app guesses, and you mark where each letter falls."
          to={href('play', 'reversed')}
        />
        <OpenLinkItem />
      </Menu>
    </Page>
  );
}
