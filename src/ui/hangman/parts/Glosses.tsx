import type { JSX } from 'preact';
import { meaningOfCompound } from '../../../games/hangman/rules/compounds';
import { partsOf } from '../../../games/hangman/rules/phrase-answers';
import { glyphOf, type WordList } from '../../../games/hangman/rules/word-list';
import { glossOf, shownAs } from '../../../words/gloss';
import { Glyph } from '../../components/drawings/Glyph';
import { useShown } from '../../components/page/shown-words';
import { Words } from '../../components/page/Words';
import './glosses.css';

const MAX_GLOSSED = 30;

interface Props {
  list: WordList;
  words: string[];
  /** The word that was played, which comes first. */
  target?: string;
}

export function Glosses({ list, words, target }: Props): JSX.Element {
  const sorted = [...words].sort((a, b) => Number(b === target) - Number(a === target));
  const glossed = sorted.filter((word) => glossOf(list, word)).slice(0, MAX_GLOSSED);
  const rest = sorted.filter((word) => !glossed.includes(word));
  useShown(glossed);
  return (
    <>
      {glossed.length > 0 && (
        <dl class="glosses">
          {glossed.map((word) => (
            <div class={word === target ? 'played' : undefined}>
              <dt>
                <Glyph glyph={glyphOf(list, word)} /> <bdi>{shownAs(list, word).form}</bdi>
              </dt>
              <dd>{shownAs(list, word).meaning}</dd>
            </div>
          ))}
        </dl>
      )}
      {rest.length > 0 && <Words words={rest} limit={12} />}
    </>
  );
}

/** A game's word or phrase, with what it means. */
export function Solution({ list, answer }: { list: WordList; answer: string }): JSX.Element {
  const meaning = meaningOfCompound(list, answer);
  return (
    <>
      {meaning && (
        <p>
          <b>{answer}</b> can mean {meaning}
        </p>
      )}
      <Glosses list={list} words={[...new Set(partsOf(list.words, answer))]} target={answer} />
    </>
  );
}
