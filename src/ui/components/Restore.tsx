import type { JSX } from 'preact';
import { previewBackup, restoreBackup } from '../../app/backup';
import type { Preview } from '../../app/backup';
import { today } from '../../app/clock';
import { joinList, plural } from '../../text';
import { parseDay } from '../../training/days';
import { nameDay } from '../dates';
import { useAction, useAutoFocus } from '../hooks';
import { href } from '../router';
import { FileField, Problem } from './Fields';
import { Toned } from './Stage';
import { Await } from './TaskStatus';

type Step =
  { name: 'previewed'; file: File; preview: Preview } | { name: 'merged'; answers: number } | null;

function changesIn({
  newAnswers,
  newEntries,
  newSettings,
  newLists,
  deletedLists,
  resets,
}: Preview): string[] {
  const undos = newEntries - newAnswers - resets;
  return [
    newAnswers > 0 && `add ${plural(newAnswers, 'answer')}`,
    resets > 0 && `apply ${plural(resets, 'reset')} of a game`,
    undos > 0 && `add ${plural(undos, 'other entry', 'other entries')}`,
    newSettings > 0 && `change ${plural(newSettings, 'setting')}`,
    newLists.length > 0 && `add or update ${joinList(newLists.map((name) => `"${name}"`))}`,
    deletedLists.length > 0 && `delete ${joinList(deletedLists.map((name) => `"${name}"`))}`,
  ].filter((change) => change !== false);
}

function PreviewPanel({
  preview,
  onMerge,
  onCancel,
}: {
  preview: Preview;
  onMerge: () => void;
  onCancel: () => void;
}): JSX.Element {
  const { answers, span } = preview;
  const changes = changesIn(preview);
  const days = [...new Set(span)].map((day) => nameDay(parseDay(day), today.value));
  return (
    <div class="panel">
      <p ref={useAutoFocus<HTMLParagraphElement>()} tabIndex={-1}>
        This backup has {plural(answers, 'answer')}
        {span && `, from ${days.join(' to ')}`}.{' '}
        {changes.length > 0
          ? `Merging will ${joinList(changes)}.`
          : 'All of it is on this device already.'}
      </p>
      <div class="buttons">
        <button class="button" onClick={onCancel}>
          Cancel
        </button>
        <button class="button primary" onClick={onMerge}>
          Merge
        </button>
      </div>
    </div>
  );
}

export function Restore(): JSX.Element {
  const [task, start] = useAction<Step>();
  const state = task?.state.value;
  const choose = (file: File): void =>
    start(async (job) => ({ name: 'previewed', file, preview: await previewBackup(file, job) }));
  const merge = (file: File, preview: Preview): void =>
    start(async (job) => {
      await restoreBackup(file, preview, job);
      return { name: 'merged', answers: preview.newAnswers };
    });
  const show = (step: Step): JSX.Element | null =>
    step?.name === 'previewed' ? (
      <PreviewPanel
        preview={step.preview}
        onMerge={() => merge(step.file, step.preview)}
        onCancel={() => start(() => Promise.resolve(null))}
      />
    ) : (
      step && (
        <>
          <p role="status">
            <Toned tone="right">Merged: {plural(step.answers, 'new answer')}.</Toned>
          </p>
          <a class="button primary" href={href()}>
            Go to Today
          </a>
        </>
      )
    );
  return (
    <>
      <FileField label="Restore backup" onFile={choose} />
      {state?.status === 'failed' ? (
        <Problem>{state.message}</Problem>
      ) : (
        task && <Await task={task}>{show}</Await>
      )}
    </>
  );
}
