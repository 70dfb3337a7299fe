import type { ComponentChildren, JSX } from 'preact';
import { Continue } from './Feedback';
import { useSettling } from './pauses';
import './stage.css';

/** A lesson that is only read. */
export function ReadLesson({
  onDone,
  children,
}: {
  onDone: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={useSettling() ? 'lesson settling' : 'lesson'}>
      <section id="lesson" tabIndex={0} aria-label="Lesson">
        <p class="eyebrow">New lesson</p>
        {children}
      </section>
      <Continue onClick={onDone} describedBy="lesson" />
    </div>
  );
}
