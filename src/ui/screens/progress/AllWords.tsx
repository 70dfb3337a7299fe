import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { plural } from '../../../text';
import { readinessOf, standingsByWord } from '../../../training/schedule/readiness';
import type { Study } from '../../../training/schedule/study';
import { describeReadiness, STANDING_NAMES } from '../../../wording/readiness';
import { Glyph } from '../../components/page/Glyph';
import { Page } from '../../components/page/Page';
import { textOf } from '../../games';
import { href } from '../../shell/router';
import { practise } from '../round/practise';
import '../today/wall.css';
import './progress.css';

const AT_ONCE = 200;

export function AllWords({ study }: { study: Study }): JSX.Element {
  const { course } = study;
  const text = textOf(course);
  const [limit, setLimit] = useState(AT_ONCE);
  const readiness = useMemo(() => readinessOf(study), [study.states, study.today]);
  const words = useMemo(() => [...standingsByWord(readiness)], [readiness]);
  const drill = (word: string): void => {
    const path = course.goals.find((goal) => goal.words.includes(word))!.cards;
    practise(course.cards.filter(({ id }) => path.includes(id)));
  };
  return (
    <Page
      title={describeReadiness(readiness, text.goalNoun)}
      back={href()}
      subtitle="Tap one to drill the way to it."
    >
      <ul class="panel rows ruled all-words">
        {words.slice(0, limit).map(([word, standing]) => {
          const { glyph, meaning } = text.word?.(word) ?? {};
          return (
            <li>
              <button onClick={() => drill(word)}>
                <span class={`brick ${standing}`}>
                  <Glyph glyph={glyph} />
                </span>
                <span class="grow">
                  <b>{word}</b>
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
    </Page>
  );
}
