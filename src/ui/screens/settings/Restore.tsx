import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Preview, previewBackup, startMerge } from '../../../app/backup/backup';
import { merge, merging } from '../../../app/backup/merge';
import { today } from '../../../app/clock';
import { loadUserLists } from '../../../app/store/lists';
import { joinList, plural } from '../../../text';
import { parseDay } from '../../../training/days';
import { nameDay } from '../../components/dates';
import { Choice, FileField, Problem } from '../../components/forms/Fields';
import { useAction, useAutoFocus } from '../../components/hooks';
import { Toned } from '../../components/page/Toned';
import { Await } from '../../components/tasks/Await';
import { decksWith } from '../../decks';
import { describeMerged } from '../../shell/MergeNotice';
import { ToToday } from '../../shell/NotFound';
import { TickUnsureWords } from './UnsureWords';

interface Previewed {
  file: File;
  preview: Preview;
  /** The games whose resets are in question. */
  games: string[];
}

function describeChanges(preview: Preview, undoResets: boolean): string {
  const { newEntries, newSettings, newLists, deletedLists } = preview;
  const { gained, lost } = undoResets ? preview.withoutResets : preview.withResets;
  const quoted = (names: string[]): string => joinList(names.map((name) => `"${name}"`));
  const changes = [
    gained > 0 && `add ${plural(gained, 'answer')}`,
    lost > 0 && `stop counting ${plural(lost, 'answer')} on this device`,
    newSettings > 0 && `change ${plural(newSettings, 'setting')}`,
    newLists.length > 0 && `add or update ${quoted(newLists)}`,
    deletedLists.length > 0 && `delete ${quoted(deletedLists)}`,
  ].filter((change) => change !== false);
  if (changes.length > 0) return `Merging will ${joinList(changes)}.`;
  return newEntries + preview.keptLists.length > 0
    ? 'Merging will change none of your answers.'
    : 'All of it is on this device already.';
}

function PreviewPanel({
  file,
  preview,
  games,
  onClose,
}: Previewed & { onClose: () => void }): JSX.Element {
  const { answers, span, resets, setAside, withResets, withoutResets } = preview;
  const [undoResets, setUndoResets] = useState(true);
  const [unwanted, setUnwanted] = useState(() => preview.unsureWords.map((): string[] => []));
  const nameOf = (day: string): string => nameDay(parseDay(day), today.value);
  const confirm = (): void => {
    const lists = preview.unsureWords.map((list, index) => ({ ...list, words: unwanted[index]! }));
    startMerge(file, preview, undoResets, lists);
    onClose();
  };
  return (
    <div class="panel">
      <p ref={useAutoFocus<HTMLParagraphElement>()} tabIndex={-1}>
        This backup has {plural(answers, 'answer')}
        {span && `, from ${[...new Set(span)].map(nameOf).join(' to ')}`}.{' '}
        {describeChanges(preview, undoResets)}
      </p>
      {preview.keptLists.map((name) => (
        <p>"{name}" was deleted on one device, but has changes from another, so it is kept.</p>
      ))}
      {preview.unsureWords.map((list, index) => (
        <TickUnsureWords
          list={list}
          unwanted={unwanted[index]!}
          onChange={(words) => setUnwanted(unwanted.with(index, words))}
        />
      ))}
      {resets.length > 0 && (
        <div class="column" role="radiogroup" aria-labelledby="resets">
          <p id="resets">
            <Toned tone="caution">
              A Reset of {joinList(games)} (
              {joinList([...new Set(resets.map(({ day }) => nameOf(day)))])}) would set aside{' '}
              {plural(setAside, 'answer')}.
            </Toned>
          </p>
          <Choice
            group="resets"
            title="Undo the Reset"
            checked={undoResets}
            onChoose={() => setUndoResets(true)}
          >
            <span>{plural(withoutResets.total, 'answer')} will count in all.</span>
          </Choice>
          <Choice
            group="resets"
            title="Set them aside"
            checked={!undoResets}
            onChoose={() => setUndoResets(false)}
          >
            <span>{plural(withResets.total, 'answer')} will count in all.</span>
          </Choice>
        </div>
      )}
      <div class="buttons">
        <button class="button" onClick={onClose}>
          Cancel
        </button>
        <button class="button primary" onClick={confirm}>
          Merge
        </button>
      </div>
    </div>
  );
}

function forgetFinishedMerge(): void {
  if (!merging.peek()) merge.value = null;
}

export function Restore(): JSX.Element {
  const [task, start] = useAction<Previewed | null>();
  const state = task?.state.value;
  // Its report has been seen here, so no other screen need repeat it.
  useEffect(() => forgetFinishedMerge, []);
  const choose = (file: File): void => {
    forgetFinishedMerge();
    start(async (job) => {
      const [preview, lists] = await Promise.all([previewBackup(file, job), loadUserLists()]);
      const decks = decksWith(lists);
      const games = preview.resets.map(
        (reset) => decks.find(({ deck }) => deck === reset.deck)?.name ?? 'a word list',
      );
      return { file, preview, games: [...new Set(games)] };
    });
  };
  const close = (): void => start(() => Promise.resolve(null));
  return (
    <>
      {!merging.value && <FileField label="Restore backup" onFile={choose} />}
      {state?.status === 'failed' ? (
        <Problem>{state.message}</Problem>
      ) : (
        task && (
          <Await task={task}>
            {(shown) => shown && <PreviewPanel {...shown} onClose={close} />}
          </Await>
        )
      )}
      {merge.value && (
        <Await task={merge.value}>
          {(change) => (
            <>
              <p role="status">
                <Toned tone="right">{describeMerged(change)}</Toned>
              </p>
              <ToToday />
            </>
          )}
        </Await>
      )}
    </>
  );
}
