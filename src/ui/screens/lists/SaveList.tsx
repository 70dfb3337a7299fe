import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Edit, needsConsent, planEdit, type PlannedEdit } from '../../../app/lists/edit';
import type { Draft } from '../../../app/store/drafts';
import { saveList } from '../../../app/store/lists';
import type { Job } from '../../../app/task';
import { plural } from '../../../text';
import { describeCardChanges, nameSome } from '../../../wording/lists';
import { Confirm, ConfirmDialog } from '../../components/forms/Confirm';
import { Problem } from '../../components/forms/Fields';
import { useAction } from '../../components/hooks';
import { isSlow, TaskStatus } from '../../components/tasks/TaskStatus';
import { openDeck } from '../../decks';
import { loadCourse } from '../../games';
import type { ListKind } from '../../list-kind';
import { href, replace } from '../../shell/router';

interface Props {
  kind: ListKind;
  /** Undefined while there is nothing that could be saved. */
  edit: Edit | undefined;
  draft: Pick<Draft<unknown>, 'finish'>;
  /** What the editor holds. A problem is shown until this changes. */
  typed: unknown;
}

/** The editor's button. It asks first if saving would take away words, or cards that were practised. */
export function SaveList({ kind, edit, draft, typed }: Props): JSX.Element {
  const [task, start] = useAction<void>();
  const [asking, setAsking] = useState<PlannedEdit | null>(null);
  const [tried, setTried] = useState(typed);
  const commit = ({ deck, list }: PlannedEdit): void => {
    void saveList(deck, list, draft.finish());
    void openDeck(deck);
    replace(href());
  };
  const save = async (job: Job): Promise<void> => {
    const planned = await planEdit(edit!, (list) => kind.check?.(list), loadCourse, job);
    if (job.signal.aborted) return;
    return needsConsent(planned) ? setAsking(planned) : commit(planned);
  };
  const state = task?.state.value;
  const removed = asking?.removed ?? [];
  return (
    <>
      {state?.status === 'failed'
        ? tried === typed && <Problem>{state.message}</Problem>
        : isSlow(task) && <TaskStatus task={task} />}
      <button
        class="button primary"
        disabled={!edit || state?.status === 'running'}
        onClick={() => (setTried(typed), start(save))}
      >
        Save
      </button>
      {asking && (
        <ConfirmDialog
          question={
            removed.length > 0 ? `Remove ${plural(removed.length, 'word')}?` : 'Change the course?'
          }
          action={removed.length > 0 ? 'Remove and save' : 'Save'}
          onConfirm={() => commit(asking)}
          onClose={() => setAsking(null)}
        >
          {removed.length > 0 && `Saving removes ${nameSome(removed)}. `}
          {asking.cards && describeCardChanges(asking.cards)}
        </ConfirmDialog>
      )}
    </>
  );
}

export function Discard({
  draft,
}: {
  draft: Pick<Draft<never>, 'keep'> & { content: { value: unknown } };
}): JSX.Element | null {
  if (!draft.content.value) return null;
  return (
    <Confirm
      label="Discard these changes"
      question="Discard what you have typed?"
      action="Discard"
      onConfirm={() => draft.keep(null)}
    >
      Until you do, it waits here for you, even if you leave.
    </Confirm>
  );
}
