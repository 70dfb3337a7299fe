import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { studyOf } from '../../../app/deck/study';
import { picksFor } from '../../../app/hangman/picks';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import { WORDS_ONLY } from '../../../games/hangman/strategies/strategy';
import { shakyWords } from '../../../training/secrets/weak-words';
import { hangmanText } from '../../../wording/hangman/course';
import { endingRule, ORDER_RULE } from '../../../wording/hangman/promises';
import { describeTerms } from '../../../wording/hangman/rules';
import { describeShape } from '../../../wording/hangman/shape';
import { glossOf } from '../../../words/gloss';
import { spelledAs } from '../../../words/spelling/accents';
import { lettersOf } from '../../../words/spelling/letters';
import { Toggle } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Words } from '../../components/page/Words';
import { href } from '../../shell/router';
import { PickItem } from '../panels';
import { Letters, Meanings, PocketRows } from './PocketRows';
import './pocket-card.css';

const MOST = { slipping: 6, picks: 3, words: 200, meanings: 2000 };

interface Props {
  course: HangmanCourse;
}

function Terms({ course }: Props): JSX.Element {
  return (
    <a class="panel terms" href={href('courses', 'rules')}>
      <span>
        <b>Agree</b> {describeTerms(course)}
      </span>
    </a>
  );
}

export function MatchPanel({ course }: Props): JSX.Element {
  return (
    <>
      <Terms course={course} />
      <Menu>
        <MenuItem title="Pocket card" to={href('explore', 'pocket')} />
        <PickItem />
      </Menu>
    </>
  );
}

function Strategy({ course, withWords, blank }: ComponentProps<typeof PocketRows>): JSX.Element {
  const { strategy } = course;
  const resort = lastResortOf(course);
  return (
    <>
      <section class="panel" aria-label="Your chains">
        {strategy.order && <Letters letters={strategy.order} blank={blank} />}
        <p class="muted">
          {strategy.order
            ? ORDER_RULE
            : `Try your pattern’s letters until one hits. With none left, ${endingRule(strategy)}.`}
        </p>
        {(!strategy.order || withWords) && (
          <PocketRows course={course} withWords={withWords} blank={blank} />
        )}
      </section>
      {resort && (
        <section class="panel">
          <div class="pocket-line">
            <h2>{course.teachesWords ? 'Stuck?' : 'Last resort'}</h2>
            <span>
              <Letters letters={lettersOf(resort.vowels)} blank={blank} /> ·{' '}
              <Letters letters={lettersOf(resort.consonants)} blank={blank} />
            </span>
          </div>
          <p class="muted">Skip what cannot stand in a blank. {describeShape(resort.shape)}</p>
        </section>
      )}
    </>
  );
}

/** Where some words are key, no other can lose a game. */
function Slipping({ course }: Props): JSX.Element | null {
  const { keyWords } = course;
  const words = shakyWords(studyOf(course)).filter((word) => keyWords?.includes(word) ?? true);
  if (words.length === 0) return null;
  return (
    <section class="panel">
      <h2>{keyWords ? 'Key words' : 'Words'} that slip</h2>
      <Words words={words.slice(0, MOST.slipping)} />
    </section>
  );
}

function ToPick({ course }: Props): JSX.Element {
  const state = useTask((job) => picksFor(course, job), [course]).state.value;
  const picks = state.status === 'done' ? state.value.casual.slice(0, MOST.picks) : [];
  return (
    <a
      class="panel terms pocket-line"
      href={href('play', 'pick')}
      aria-busy={state.status === 'running'}
    >
      <b>Pick for your friend</b>{' '}
      <span>{picks.map(({ word }) => spelledAs(course.list, word)).join(', ')}</span>
    </a>
  );
}

export function PocketCard({ course }: Props): JSX.Element {
  const { list } = course;
  const { deckName, name } = hangmanText(course);
  const hasStrategy = course.id !== WORDS_ONLY;
  const hasMeanings =
    list.words.length <= MOST.meanings && list.words.some((word) => glossOf(list, word));
  const [withWords, setWithWords] = useState(false);
  const [withMeanings, setWithMeanings] = useState(false);
  const [blank, setBlank] = useState(false);
  return (
    <Page
      title="Pocket card"
      back={href('explore')}
      action={
        <button class="text-button unprinted" onClick={() => print()}>
          <u>Print</u>
        </button>
      }
    >
      <div class="pocket-card">
        <p class="printed">
          {deckName} · {name}
        </p>
        <Terms course={course} />
        {hasStrategy && <Strategy course={course} withWords={withWords} blank={blank} />}
        <Slipping course={course} />
        <ToPick course={course} />
        {hasStrategy && (
          <div class="panel unprinted">
            <Toggle label="Leave the letters blank" checked={blank} onChange={setBlank} />
            {list.words.length <= MOST.words && (
              <Toggle label="With the words" checked={withWords} onChange={setWithWords} />
            )}
            {hasMeanings && (
              <Toggle
                label="With the words' meanings"
                checked={withMeanings}
                onChange={setWithMeanings}
              />
            )}
          </div>
        )}
        {(withMeanings || !hasStrategy) && <Meanings list={list} />}
      </div>
    </Page>
  );
}
