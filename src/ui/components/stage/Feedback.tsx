import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeFound } from '../../../wording/round';
import { useAutoFocus } from '../hooks';
import { Toned, type Tone } from '../page/Toned';
import './feedback.css';

/** An answer that came after a hint or a first try is no success, and must not look like one. */
export function Praise({ aided }: { aided?: boolean }): JSX.Element {
  return (
    <p class="praise">
      <Toned tone={aided ? 'caution' : 'right'}>{describeFound(aided)}</Toned>
    </p>
  );
}

interface FeedbackProps {
  tone: Tone;
  headline: ComponentChildren;
  onContinue: () => void;
  children?: ComponentChildren;
}

export function Feedback({ tone, headline, onContinue, children }: FeedbackProps): JSX.Element {
  return (
    <>
      <section id="feedback" class={`panel feedback ${tone}`} tabIndex={0} aria-label="Feedback">
        <h2>
          <Toned tone={tone}>{headline}</Toned>
        </h2>
        {children}
      </section>
      <Continue onClick={onContinue} describedBy="feedback" />
    </>
  );
}

export function Continue({
  onClick,
  describedBy,
}: {
  onClick: () => void;
  describedBy: string;
}): JSX.Element {
  return (
    <button
      class="button primary"
      ref={useAutoFocus<HTMLButtonElement>()}
      aria-describedby={describedBy}
      onClick={onClick}
      // An Enter still held from the answer must not skip its feedback.
      onKeyDown={(event) => event.repeat && event.preventDefault()}
    >
      Continue
    </button>
  );
}

/** The figures behind a verdict. They are not drawn until asked for, so the verdict is quick. */
export function BehindWhy({ children }: { children: () => ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="text-button why" aria-expanded={open} onClick={() => setOpen(!open)}>
        <u>Why?</u>
      </button>
      {open && children()}
    </>
  );
}
