import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../../shell/announce';
import { linkTo } from '../../shell/link-to';

/** On iOS a tapped link opens in Safari, so it has to be pasted into the installed app. */
export function CopyLink({ route }: { route?: string }): JSX.Element {
  const [copied, setCopied] = useState('');
  const copy = async (): Promise<void> => {
    const url = linkTo(route ?? location.hash);
    try {
      await navigator.clipboard.writeText(url);
      setCopied(location.hash);
      announce('Copied. In the installed app, paste it under Open a link.');
    } catch {
      // Over plain HTTP there is no clipboard.
      prompt('Copy this link', url);
    }
  };
  return (
    <button class="text-button" onClick={() => void copy()}>
      {copied === location.hash ? 'Copied' : 'Copy link'}
    </button>
  );
}
