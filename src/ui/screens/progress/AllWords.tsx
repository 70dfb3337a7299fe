import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Course } from '../../../course';
import { compareText, plural } from '../../../text';
import { countsOf } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import {
  describeLeftOut,
  STANDING_NAMES,
  wordGroups,
  type WordGroup,
} from '../../../wording/counts';
import { Glyph } from '../../components/drawings/Glyph';
import { Page } from '../../components/page/Page';
import { TwoCounts } from '../../components/page/TwoCounts';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import { practise } from '../round/practise';
import './progress.css';

const AT_ONCE = 200;

function Group({
  course,
  group: { title, note, words },
}: {
  course: Course;
  group: WordGroup;
}): JSX.Element | null {
  const text = textOf(course);
  const [limit, setLimit] = useState(AT_ONCE);
  const sorted = useMemo(() => words.toSorted(([a], [b]) => compareText(a, b)), [words]);
  const drill = (word: string): void => {
    const path = course.goals.find((goal) => goal.words.includes(word))?.cards ?? [];
    practise(course.cards.filter(({ id, asks }) => path.includes(id) || asks?.includes(word)));
  };
  if (words.length === 0) return null;

  return (
    <>
      {title && (
        <h2>
          {title} <span class="muted">{note}</span>
        </h2>
      )}
      <ul class="panel rows ruled all-words">
        {sorted.slice(0, limit).map(([word, standing]) => {
          const { form = word, glyph, meaning } = text.word?.(word) ?? {};
          return (
            <li>
              <button onClick={() => drill(word)}>
                <span class={`brick ${standing}`}>
                  <Glyph glyph={glyph} />
                </span>
                <span class="grow">
                  <b>{form}</b>
                  <span class="muted">{meaning}</span>
                </span>
                <span class="muted">{STANDING_NAMES[standing]}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {limit < words.length && (
        <button class="button" onClick={() => setLimit(limit + 5 * AT_ONCE)}>
          {plural(words.length - limit, 'more word')}
        </button>
      )}
    </>
  );
}

export function AllWords({ study }: { study: Study }): JSX.Element {
  const { course } = study;
  const groups = useMemo(() => wordGroups(study), [study.states]);
  const leftOut = describeLeftOut(course, textOf(course).words);

  return (
    <Page
      title="Your words"
      back={href()}
      subtitle={
        groups[0]!.words.length > 0
          ? 'Tap one to drill the way to it.'
          : 'No card of this course asks for words.'
      }
    >
      <TwoCounts counts={countsOf(study)} />
      {groups.length > 1 && (
        <p class="muted">A key word is one that you can lose on if you do not know it.</p>
      )}
      {leftOut && <p class="muted">{leftOut}</p>}
      {groups.map((group) => (
        <Group course={course} group={group} />
      ))}
    </Page>
  );
}
