import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSettling } from '../stage/pauses';
import './confirm.css';

interface Question {
  question: string;
  action: string;
  onConfirm: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is in the page. `onClose` follows either answer. */
export function ConfirmDialog(props: Question & { onClose: () => void }): JSX.Element {
  const { question, action, onConfirm, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{question}</h2>
      <p>{children}</p>
      <div class={useSettling() ? 'buttons settling' : 'buttons'}>
        <button type="button" class="button" onClick={close}>
          Cancel
        </button>
        <button
          type="button"
          class="button danger"
          onClick={() => {
            close();
            onConfirm();
          }}
        >
          {action}
        </button>
      </div>
    </dialog>
  );
}

/** A button for something that is hard to take back. */
export function Confirm({
  label,
  quiet,
  ...question
}: Question & { label: string; quiet?: boolean }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={quiet ? 'text-button' : 'button danger'}
        onClick={() => setAsking(true)}
      >
        {quiet ? <u>{label}</u> : label}
      </button>
      {asking && <ConfirmDialog {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
