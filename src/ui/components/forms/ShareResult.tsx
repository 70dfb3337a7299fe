import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isCancelledShare } from '../../../errors';
import { linkTo } from '../../shell/link-to';
import { useAutoFocus } from '../hooks';
import './forms.css';

/** Sends a few lines and a link. They also show, for a browser that can neither share nor copy. */
export function ShareResult({ text, route }: { text: string; route: string }): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const box = useAutoFocus<HTMLTextAreaElement>(outcome);
  const message = `${text}\n${linkTo(route)}`;
  const send = async (): Promise<void> => {
    try {
      if (navigator.share) return await navigator.share({ text: message });
      await navigator.clipboard.writeText(message);
      setOutcome('Copied. Paste it into a message.');
    } catch (error) {
      if (!isCancelledShare(error))
        setOutcome('This browser would not send it. Copy it from here.');
    }
  };
  return outcome ? (
    <>
      <p role="status" class="muted">
        {outcome}
      </p>
      <textarea
        class="result-text"
        readOnly
        rows={3}
        aria-label="Your result"
        value={message}
        ref={box}
        onFocus={({ currentTarget }) => {
          currentTarget.setSelectionRange(0, message.length, 'backward');
          currentTarget.scrollTop = 0;
        }}
      />
    </>
  ) : (
    <button class="button primary" onClick={() => void send()}>
      Share your result
    </button>
  );
}
