import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { isCancelledShare } from '../../../errors';
import { SAFE_LINK_LENGTH } from '../../../link-text';
import { formatNumber } from '../../../text';
import { Toned } from '../page/Toned';
import './forms.css';
import './share-link.css';

/** A denser code is too fine for one phone to read off another. */
const MAX_QR_CHARACTERS = 1500;

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const dots = data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={dots.join('')} />
    </svg>
  );
}

export function ShareLink({
  url,
  title,
  text,
}: {
  url: string;
  title: string;
  text: string;
}): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const send = async (): Promise<void> => {
    try {
      // One string, because Copy in iOS's share sheet keeps only one of a text and a link.
      if (navigator.share) return await navigator.share({ text: `${title}\n${text}\n${url}` });
      await navigator.clipboard.writeText(url);
      setOutcome('Copied. Paste it into a message.');
    } catch (error) {
      if (!isCancelledShare(error))
        setOutcome('This browser would not send it. Copy the link below.');
    }
  };
  return (
    <>
      <button class="button primary" onClick={() => void send()}>
        {'share' in navigator ? 'Send the link' : 'Copy the link'}
      </button>
      {outcome && <p role="status">{outcome}</p>}
      {url.length > SAFE_LINK_LENGTH && (
        <Toned tone="caution">
          This link has {formatNumber(url.length)} characters, and some messengers cut one after{' '}
          {formatNumber(SAFE_LINK_LENGTH)}. If it does not open, send the file.
        </Toned>
      )}
      {url.length <= MAX_QR_CHARACTERS ? (
        <QrCode text={url} />
      ) : (
        <p class="muted">It is too long for a QR code.</p>
      )}
      <input
        type="text"
        readOnly
        aria-label="Link"
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </>
  );
}
