import type { JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { hardestWordsToPick } from '../../../app/hangman/solve';
import { orderAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { isAllBlank, lengthOf } from '../../../games/hangman/rules/position';
import { glyphOf, lastResortOf, pickable } from '../../../games/hangman/rules/word-list';
import { matchOf } from '../../../training/schedule/match-phase';
import { shakiestWords } from '../../../training/secrets/weak-words';
import { describeTerms } from '../../../wording/hangman/rules';
import { spelledAs } from '../../../words/spelling/accents';
import { useTask } from '../../components/hooks';
import { Facts } from '../../components/page/Facts';
import { Glyph } from '../../components/drawings/Glyph';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { href } from '../../shell/router';
import { PickItem } from '../panels';
import { Chain } from '../parts/Chain';
import './pocket-card.css';
import './sheet.css';

/** As much as fits one screen. */
const MOST = { lengths: 8, letters: 6, words: 3 };

interface Props {
  course: HangmanCourse;
}

function Terms({ course }: Props): JSX.Element {
  return (
    <a class="panel terms" href={href('courses', 'rules')}>
      <h2>Agree first</h2>
      <span>{describeTerms(course)}</span>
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

function Openings({
  course: {
    roots,
    strategy: { order },
  },
}: Props): JSX.Element | null {
  const lettered = roots.filter(({ letter, position }) => letter !== null && isAllBlank(position));
  const commonest = [...lettered]
    .sort((a, b) => b.words.length - a.words.length)
    .slice(0, MOST.lengths);
  if (lettered.length === 0) return null;
  return (
    <section class="panel">
      <h2>{order ? 'At every length, play' : 'By length, open with'}</h2>
      {order ? (
        <Chain letters={order} />
      ) : (
        <ul class="openings">
          {lettered
            .filter((root) => commonest.includes(root))
            .map((root) => (
              <li>
                <span class="muted">{lengthOf(root.position)}</span>{' '}
                <Chain letters={orderAt(root).slice(0, MOST.letters)} />
              </li>
            ))}
        </ul>
      )}
    </section>
  );
}

export function PocketCard({ course }: Props): JSX.Element {
  const { list } = course;
  const study = studyOf(course);

  const slippery = shakiestWords(study)
    .filter(({ isShaky }) => isShaky)
    .slice(0, MOST.words);
  const resort = lastResortOf(course);
  const picks = useTask(
    (job) => hardestWordsToPick(list.words, MOST.words + (list.unasked?.length ?? 0), job),
    [course],
  ).state.value;
  const picked =
    picks.status === 'done'
      ? pickable(
          list,
          picks.value.map(({ word }) => word),
        ).slice(0, MOST.words)
      : [];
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
        <Terms course={course} />
        <Openings course={course} />
        {slippery.length > 0 && (
          <section class="panel">
            <h2>Your slippery words</h2>
            <ul class="slippery">
              {slippery.map(({ word }) => (
                <li>
                  <Glyph glyph={glyphOf(list, word)} /> <bdi>{spelledAs(list, word)}</bdi>
                </li>
              ))}
            </ul>
          </section>
        )}
        <div class="panel">
          <Facts
            rows={[
              ...(resort
                ? [['If you are stuck', `${resort.vowels} · ${resort.consonants}`] as const]
                : []),
              ['Pick for your friend', picked.map((word) => spelledAs(list, word)).join(', ')],
            ]}
          />
        </div>
        {matchOf(study).isComing && (
          <a class="text-button unprinted" href={href('match')}>
            Change the match’s date
          </a>
        )}
      </div>
    </Page>
  );
}
