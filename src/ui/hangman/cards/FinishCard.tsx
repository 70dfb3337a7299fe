import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../../app/hangman/solve';
import { attemptOf } from '../../../course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { hiddenWord } from '../../../games/hangman/course/finish-card';
import { pathTo, type TreeNode } from '../../../games/hangman/course/tree';
import {
  gameAfter,
  ownGuesses,
  positionOf,
  resultOf,
  type Game,
} from '../../../games/hangman/play/game';
import { lettersOnCourse } from '../../../games/hangman/play/review';
import { fittingWords, hasLetter } from '../../../games/hangman/rules/position';
import { pickable } from '../../../games/hangman/rules/word-list';
import { outcomeOf } from '../../../games/hangman/solver/verdict';
import { pick } from '../../../random';
import { useTask } from '../../components/hooks';
import { useShown } from '../../components/page/shown-words';
import { BehindWhy, Feedback } from '../../components/stage/Feedback';
import { Unjudged } from '../../components/stage/Unjudged';
import type { CardProps } from '../../game';
import { Costs, headlineOf, PunishingLine, ShapeNote, toneOf } from '../parts/Explanation';
import { GameStage } from '../parts/GameStage';
import { Glosses } from '../parts/Glosses';

interface Props extends CardProps<HangmanCourse> {
  endings: TreeNode[];
}

function DeadLetter({
  course,
  game,
  letter,
  onAttempt,
  onDone,
}: Props & { game: Game; letter: string }): JSX.Element {
  const position = positionOf(game);
  const words = fittingWords(course.list.words, position);
  const task = useTask(async (job) => {
    const verdict = await ask(
      'judge',
      { position, words, lives: course.lives, letter, shape: course.list.shape },
      job,
    );
    onAttempt(attemptOf(outcomeOf(verdict), [...ownGuesses(game), letter], game.word));
    return verdict;
  }, []);
  const fitting = (
    <>
      <p class="muted">{words.length === 1 ? 'Only one word fits' : 'The words that fit'}</p>
      <Glosses list={course.list} words={words} />
    </>
  );
  const state = task.state.value;
  if (state.status !== 'done')
    return (
      <Unjudged task={task} onDone={onDone}>
        {fitting}
      </Unjudged>
    );
  const verdict = state.value;
  return (
    <Feedback tone={toneOf(verdict)} headline={headlineOf(verdict)} onContinue={onDone}>
      <ShapeNote flaw={verdict.shapeFlaw} /> {fitting}
      <BehindWhy>
        {() => [<Costs verdict={verdict} />, <PunishingLine verdict={verdict} />]}
      </BehindWhy>
    </Feedback>
  );
}

function startOf({ course: { list, lives }, endings, targets }: Props): Game {
  const askable = pickable(
    list,
    endings.flatMap(({ words }) => words),
  );
  const word = hiddenWord(askable, targets, (words) => pick(words, Math.random));
  const path = pathTo(endings.find(({ words }) => words.includes(word))!);
  return gameAfter(
    path.flatMap(({ letter }) => letter ?? []),
    word,
    lives,
  );
}

export function FinishCard(props: Props): JSX.Element {
  const { course, endings, onAttempt, onProvisional, onDone } = props;
  const [game, setGame] = useState(() => startOf(props));
  /** A letter that no fitting word has. */
  const slip = useSignal<string | null>(null);
  const { word } = game;
  useShown([word]);

  const takes = (letter: string, now: Game): boolean => {
    if (slip.value) return false;
    if (lettersOnCourse(course, positionOf(now)).includes(letter)) return true;
    onProvisional(attemptOf('costly', [...ownGuesses(now), letter], word));
    slip.value = letter;
    return false;
  };
  const onMove = (next: Game): void => {
    setGame(next);
    if (resultOf(next)) onAttempt(attemptOf('right', ownGuesses(next), word));
  };
  const ending = (): JSX.Element =>
    slip.value ? (
      <DeadLetter {...props} game={game} letter={slip.value} />
    ) : (
      <Feedback
        tone="right"
        headline={resultOf(game) === 'won' ? `Right: ${word}` : `Fair guesses, but it was ${word}`}
        onContinue={onDone}
      >
        <Glosses
          list={course.list}
          words={endings.find(({ words }) => words.includes(word))!.words}
          target={word}
        />
      </Feedback>
    );
  const last = ownGuesses(game).at(-1);
  const note =
    last !== undefined && !hasLetter(word, last)
      ? `No ${last}, but it was a fair try. Go on.`
      : 'Any letter of any word that fits will do.';
  return (
    <GameStage
      course={course}
      game={game}
      onMove={onMove}
      takes={takes}
      question="Finish the word"
      note={<p class="muted">{note}</p>}
      ending={ending}
      stopped={slip.value !== null}
    />
  );
}
