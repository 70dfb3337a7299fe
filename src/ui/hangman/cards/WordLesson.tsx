import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { setting } from '../../../app/store/settings';
import { TOKI_PONA_DECK, type HangmanCourse } from '../../../games/hangman/course/course';
import { neighboursOf } from '../../../games/hangman/rules/neighbours';
import { openingOf } from '../../../games/hangman/rules/position';
import { glyphOf, pickable, type WordList } from '../../../games/hangman/rules/word-list';
import shipped from '../../../wording/hangman/hooks.json';
import { describeSounds, syllablesOf } from '../../../wording/hangman/sounds';
import { spelledAs } from '../../../words/spelling/accents';
import { shownAs } from '../../../words/gloss';
import { isJoiner, lettersOf, spellingOf } from '../../../words/spelling/letters';
import { useAutoFocus } from '../../components/hooks';
import { Glyph } from '../../components/drawings/Glyph';
import { useShown } from '../../components/page/shown-words';
import { Keyboard } from '../../components/stage/Keyboard';
import { Stage } from '../../components/stage/Stage';
import { useMoveOn } from '../../components/stage/pauses';
import type { StepProps } from '../../game';
import { Tiles } from '../parts/Board';
import { Rewritable } from '../parts/Rewritable';
import './word-lesson.css';

const HOOKS = new Map(Object.entries(shipped.hooks));
const NEIGHBOURS = 3;

function Hook({ text, isOwn }: { text: string; isOwn: boolean }): JSX.Element {
  // A hook may lean on another word of the list.
  useShown(text.replaceAll('*', '').match(/\p{L}+/gu) ?? []);
  return (
    <span>
      {isOwn ? text : text.split('*').map((part, index) => (index % 2 ? <b>{part}</b> : part))}
    </span>
  );
}

/** The words that it could be taken for, each with the letter that differs in bold. */
function Neighbours({ list, word }: { list: WordList; word: string }): JSX.Element | null {
  const near = useMemo(
    () => pickable(list, neighboursOf(word, list.words)).slice(0, NEIGHBOURS),
    [word],
  );
  useShown(near);
  if (near.length === 0) return null;
  const letters = lettersOf(word);
  return (
    <p class="neighbours muted">
      Not:
      {near.map((other) => (
        <span>
          <Glyph glyph={glyphOf(list, other)} />{' '}
          <bdi>
            {spellingOf(spelledAs(list, other)).map((letter, place) =>
              lettersOf(other)[place] === letters[place] ? letter : <b>{letter}</b>,
            )}
          </bdi>
        </span>
      ))}
    </p>
  );
}

export function WordLesson({ course, id: word, onDone }: StepProps<HangmanCourse>): JSX.Element {
  const { list, deck, alphabet } = course;
  const { form, meaning } = shownAs(list, word);
  const letters = lettersOf(word).filter((sign) => !isJoiner(sign));
  const former = [...(list.respelled ?? [])].flatMap(([was, now]) => (now === word ? was : []));
  const hooked = [word, ...former].find((each) => setting(`hook:${deck}:${each}`) !== null) ?? word;
  useShown([word]);
  const typed = useSignal(0);
  const [strayed, setStrayed] = useState(false);
  useMoveOn(typed.value === letters.length, onDone);

  const type = (letter: string): void => {
    const isNext = letter === letters[typed.value];
    if (isNext) typed.value++;
    setStrayed(!isNext);
  };
  const next = letters[typed.value];
  const prompt = (
    <div id="board" class="word-lesson">
      <p class="eyebrow">Type this word</p>
      <Glyph glyph={glyphOf(list, word)} />
      <h1 ref={useAutoFocus<HTMLHeadingElement>()} tabIndex={-1}>
        <bdi>{form}</bdi>
      </h1>
      <p>
        <bdi>{meaning}</bdi>
      </p>
      {deck === TOKI_PONA_DECK && (
        <p class="muted sounds">
          <b>{syllablesOf(word)}</b> {describeSounds(word)}
        </p>
      )}
      <div class="panel">
        <Rewritable
          noun="hook"
          settingKey={`hook:${deck}:${hooked}`}
          shipped={deck === TOKI_PONA_DECK ? HOOKS.get(word) : undefined}
          show={(text, isOwn) => <Hook text={text} isOwn={isOwn} />}
        />
        <Neighbours list={list} word={word} />
      </div>
      <Tiles position={openingOf(word)} typed={letters.slice(0, typed.value)} />
    </div>
  );
  return (
    <Stage prompt={prompt}>
      <Keyboard
        reusable
        alphabet={alphabet}
        states={strayed && next ? new Map([[next, 'lit']]) : undefined}
        onLetter={type}
      />
    </Stage>
  );
}
