import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useAutoFocus, useSettled } from '../hooks';
import { Icon } from '../page/Icon';
import type { IconName } from '../page/Icon';
import './stage.css';

/** The longest gap that phones still count as a double tap. */
const DOUBLE_TAP_MS = 350;
/** Long enough to see "Right", and to absorb a second tap. */
const RIGHT_PAUSE_MS = 650;

/** True for a moment after `phase` changes: the second half of a double tap must hit nothing. */
export function useSettling(phase?: unknown): boolean {
  return !useSettled(phase, DOUBLE_TAP_MS);
}

/** After a right answer the round moves on by itself. */
export function useMoveOn(right: boolean, onDone: () => void): void {
  useEffect(() => {
    if (!right) return;
    const timer = setTimeout(onDone, RIGHT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [right]);
}

interface StageProps {
  /** Changes whenever the controls do. */
  phase?: unknown;
  prompt: ComponentChildren;
  /** Gives the controls more of the height, for feedback. */
  compact?: boolean;
  children: ComponentChildren;
}

/** A question above, and its controls below, where the thumb is. */
export function Stage({ phase, prompt, compact, children }: StageProps): JSX.Element {
  const settling = useSettling(phase);
  return (
    <div class={`stage${compact ? ' compact' : ''}${settling ? ' settling' : ''}`}>
      <div class="prompt">{prompt}</div>
      <div class="controls">{children}</div>
    </div>
  );
}

/** An `unseen` question is for screen readers only, where the board needs all the room. */
export function Question({
  unseen,
  children,
}: {
  unseen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <h1
      class={unseen ? 'spoken' : 'question'}
      ref={useAutoFocus<HTMLHeadingElement>()}
      tabIndex={-1}
      aria-describedby="board"
    >
      {children}
    </h1>
  );
}

export type Tone = 'right' | 'caution' | 'wrong';

const TONE_ICONS: Record<Tone, IconName> = { right: 'check', caution: 'caution', wrong: 'cross' };

/** An icon goes with each colour, so that colour is never the only signal. */
export function Toned({
  tone,
  children,
}: {
  tone: Tone;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class={`toned ${tone}`}>
      <Icon name={TONE_ICONS[tone]} />
      <span>{children}</span>
    </span>
  );
}

export function Praise(): JSX.Element {
  return (
    <p class="praise">
      <Toned tone="right">Right</Toned>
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
