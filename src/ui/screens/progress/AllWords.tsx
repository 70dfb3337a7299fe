import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { compareText, plural } from '../../../text';
import { countsOf, wordStandings } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import { STANDING_NAMES } from '../../../wording/counts';
import { Glyph } from '../../components/drawings/Glyph';
import { Page } from '../../components/page/Page';
import { TwoCounts } from '../../components/page/TwoCounts';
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
  const words = useMemo(
    () => [...wordStandings(study)].sort(([a], [b]) => compareText(a, b)),
    [study.states],
  );
  const drill = (word: string): void => {
    const path = course.goals.find((goal) => goal.words.includes(word))?.cards ?? [];
    practise(course.cards.filter(({ id, asks }) => path.includes(id) || asks?.includes(word)));
  };
  return (
    <Page
      title="Your words"
      back={href()}
      subtitle={
        words.length > 0
          ? 'Tap one to drill the way to it.'
          : 'No card of this course asks for words.'
      }
    >
      <TwoCounts counts={countsOf(study)} />
      <ul class="panel rows ruled all-words" hidden={words.length === 0}>
        {words.slice(0, limit).map(([word, standing]) => {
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
    </Page>
  );
}
