import type { ComponentChildren, JSX } from 'preact';
import { useAutoFocus } from '../hooks';
import { useSettling } from './pauses';
import './stage.css';

interface StageProps {
  /** Changes whenever the controls do. */
  phase?: unknown;
  prompt: ComponentChildren;
  /** Gives the controls more of the height, for feedback. */
  compact?: boolean;
  /** Takes the place of the controls without moving anything above them. */
  cover?: ComponentChildren;
  children: ComponentChildren;
}

/** A question above, and its controls below, where the thumb is. */
export function Stage({ phase, prompt, compact, cover, children }: StageProps): JSX.Element {
  const settling = useSettling(phase);
  return (
    <div class={`stage${compact ? ' compact' : ''}${settling ? ' settling' : ''}`}>
      <div class={cover ? 'prompt beneath-cover' : 'prompt'}>{prompt}</div>
      <div class={cover ? 'controls covered' : 'controls'} inert={!!cover}>
        {children}
      </div>
      {cover && <div class="controls cover-controls">{cover}</div>}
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
