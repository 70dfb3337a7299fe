import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chooseDeck } from '../../../app/deck/choice';
import { needsConsent, planEdit, type Edit, type PlannedEdit } from '../../../app/lists/edit';
import type { Draft } from '../../../app/store/drafts';
import { saveList } from '../../../app/store/lists';
import type { Job } from '../../../app/task';
import { plural } from '../../../text';
import { describeCardChanges, nameSome } from '../../../wording/lists';
import { ConfirmDialog } from '../../components/forms/Confirm';
import { Problem } from '../../components/forms/Fields';
import { useAction } from '../../components/hooks';
import { isSlow, TaskStatus } from '../../components/tasks/TaskStatus';
import { loadCourse } from '../../games';
import type { ListKind } from '../../list-kind';
import { href, replace } from '../../shell/router';

interface Props {
  kind: ListKind;
  /** Undefined while there is nothing that could be saved. */
  edit: Edit | undefined;
  draft: Pick<Draft<unknown>, 'finish'>;
}

/** The editor's button. It asks first if saving would take away words, or cards that were practised. */
export function SaveList({ kind, edit, draft }: Props): JSX.Element {
  const [task, start] = useAction<void>();
  const [asking, setAsking] = useState<PlannedEdit | null>(null);
  const commit = ({ deck, list }: PlannedEdit): void => {
    void saveList(deck, list, draft.finish());
    void chooseDeck(deck);
    replace(href());
  };
  const save = async (job: Job): Promise<void> => {
    const planned = await planEdit(edit!, (list) => kind.check?.(list), loadCourse, job);
    if (!job.signal.aborted) (needsConsent(planned) ? setAsking : commit)(planned);
  };
  const state = task?.state.value;
  const removed = asking?.removed ?? [];
  return (
    <>
      {state?.status === 'failed' ? (
        <Problem>{state.message}</Problem>
      ) : (
        isSlow(task) && <TaskStatus task={task} />
      )}
      <button
        class="button primary"
        disabled={!edit || state?.status === 'running'}
        onClick={() => start(save)}
      >
        Save and solve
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
