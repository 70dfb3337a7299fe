import type { JSX } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import { keepFile, type PickedFile, previewInWorker } from '../../../app/lists/read';
import { withoutRows } from '../../../app/lists/unticked';
import type { Task } from '../../../app/task';
import { joinList, plural } from '../../../text';
import { shownAs, type Vocabulary } from '../../../words/gloss';
import { unguessedIn } from '../../../words/spelling/articles';
import { alphabetOf } from '../../../words/spelling/letters';
import type { ListPreview } from '../../../words/preview';
import type { Reading, ReadOptions } from '../../../words/read';
import { describeSkipped } from '../../../words/skipped';
import { AS_TYPED } from '../../components/forms/as-typed';
import { FileField, Problem } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Toned } from '../../components/page/Toned';
import { Words } from '../../components/page/Words';
import { Await } from '../../components/tasks/Await';
import type { ListKind } from '../../list-kind';
import { Steering } from './Steering';
import { TickRows } from './TickRows';

/** Where one list's words come from, and how they are to be read. */
export interface Given {
  text: string;
  /** Read in place of the text, which stays in case the file was a mistake. */
  file?: PickedFile;
  options: ReadOptions;
  /** The rows to leave out, each by its word as written. */
  unticked?: string[];
}

/** Null for a blank list. */
export function usePreview({ text, file, options }: Given): Task<ListPreview | null> {
  const source = file?.name ? file : text;
  return useTask(
    async (job) =>
      typeof source === 'string' && source.trim() === ''
        ? null
        : previewInWorker(source, options, job),
    [source, JSON.stringify(options)],
  );
}

export const ROWS_SHOWN = 5;

export function SomeRows({ list }: { list: Vocabulary }): JSX.Element {
  return (
    <dl class="shared-words">
      {list.words.slice(0, ROWS_SHOWN).map((word) => (
        <div>
          <dt>
            <bdi>{shownAs(list, word).form}</bdi>
          </dt>
          <dd>
            <bdi>{shownAs(list, word).meaning}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface FindingsProps {
  reading: Reading;
  ticked: Vocabulary;
  usable: ListKind['usable'];
}

function Findings({ reading, ticked, usable }: FindingsProps): JSX.Element {
  const { duplicates, skipped, notes } = reading;
  const { words: all, glosses = {} } = ticked;
  const alphabet = ticked === reading ? reading.alphabet : alphabetOf(all);
  const words = usable ? all.filter(usable.test) : all;
  const unusable = usable ? all.filter((word) => !usable.test(word)) : [];
  const meanings = Object.keys(glosses).length;
  const unguessed = useMemo(() => unguessedIn(reading), [reading]);
  return (
    <>
      <h2>
        {plural(words.length, 'word')}
        {!usable && `, ${plural(alphabet.length, 'letter')}`}
        {!usable && meanings > 0 && `, ${plural(meanings, 'meaning')}`}
      </h2>
      {meanings > 0 && !usable ? <SomeRows list={ticked} /> : <Words words={words} limit={12} />}
      {unguessed.length > 0 && <p class="muted">Shown, but not guessed: {joinList(unguessed)}.</p>}
      {duplicates > 0 && <p class="muted">Merged {plural(duplicates, 'duplicate')}.</p>}
      {skipped.map((reason) => (
        <p class="muted">{describeSkipped(reason)}</p>
      ))}
      {unusable.length > 0 && (
        <p class="muted">
          Skipped {plural(unusable.length, 'word')}, {usable!.lack}:{' '}
          {unusable.slice(0, 5).join(' | ')}
        </p>
      )}
      {notes.map((note) => (
        <p>
          <Toned tone="caution">{note}</Toned>
        </p>
      ))}
    </>
  );
}

interface Props {
  label: string;
  help: string;
  pickLabel: string;
  usable: ListKind['usable'];
  given: Given;
  task: Task<ListPreview | null>;
  onChange: (given: Given) => void;
}

export function ListSource({
  label,
  help,
  pickLabel,
  usable,
  given,
  task,
  onChange,
}: Props): JSX.Element {
  const id = useId();
  const { text, file, options, unticked } = given;
  const state = task.state.value;
  // The controls stay while a changed choice is read, so that they keep the focus.
  const last = useRef<ListPreview | null>(null);
  if (state.status === 'done')
    last.current = state.value && {
      ...state.value,
      sheet: state.value.sheet ?? last.current?.sheet,
    };
  const setSource = (source: Partial<Given>): void => {
    last.current = null;
    // What was unticked goes with a file, and stays while a text is mended.
    const kept = !file && !source.file ? unticked : undefined;
    onChange({ text, options: { foldAccents: options.foldAccents }, unticked: kept, ...source });
  };
  return (
    <>
      <div class="panel">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          rows={6}
          dir="auto"
          {...AS_TYPED}
          aria-describedby={`${id}-help`}
          value={text}
          onInput={({ currentTarget }) => setSource({ text: currentTarget.value })}
        />
        <p id={`${id}-help`} class="muted">
          {file ? `From ${file.name}${text && ', in place of the words above'}.` : help}
        </p>
        <FileField
          label={pickLabel}
          onFile={(picked) => void keepFile(picked).then((kept) => setSource({ file: kept }))}
        />
        {file && text !== '' && (
          <button class="button" onClick={() => setSource({})}>
            Use the words above instead
          </button>
        )}
      </div>
      {(file || text.trim() !== '') && (
        <section class="panel" aria-label={`Preview of the ${label.toLowerCase()}`}>
          <div class="column close findings" aria-live="polite">
            {state.status === 'failed' ? (
              <Problem>{state.message}</Problem>
            ) : (
              <Await task={task}>
                {(preview) =>
                  preview?.reading && !preview.problem ? (
                    <Findings
                      reading={preview.reading}
                      ticked={withoutRows(preview.reading, unticked)}
                      usable={usable}
                    />
                  ) : (
                    preview && <Problem>{preview.problem}</Problem>
                  )
                }
              </Await>
            )}
          </div>
          {last.current && (
            <Steering
              preview={last.current}
              wordsOnly={!!usable}
              options={options}
              onChange={(changed) => onChange({ ...given, options: changed })}
            />
          )}
          {last.current?.reading && !last.current.problem && (
            <TickRows
              list={last.current.reading}
              unticked={unticked}
              onChange={(rows) => onChange({ ...given, unticked: rows })}
            />
          )}
        </section>
      )}
    </>
  );
}
