import type { JSX } from 'preact';
import { randomId } from '../../../app/clock';
import { keepGame } from '../../../app/games/judging';
import { entryOf } from '../../../app/hangman/games';
import type { Draft } from '../../../app/store/drafts';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { gameAsRead } from '../../../games/hangman/play/as-read';
import { resultOf } from '../../../games/hangman/play/game';
import type { HangmanGame } from '../../../games/hangman/play/opponent';
import { isAnswer } from '../../../games/hangman/rules/phrase-answers';
import { joinList } from '../../../text';
import { describeResult } from '../../../wording/hangman/games';
import { spelledAs } from '../../../words/accents';
import { Drafted } from '../../components/forms/Drafted';
import { GameFrame, GameResult } from '../../components/play/GameFrame';
import { Question } from '../../components/stage/Stage';
import { href, replace } from '../../shell/router';
import { GameStage } from '../parts/GameStage';
import { WordPicker } from '../parts/WordPicker';

/** Its id comes with its word, so that saving it twice keeps one game. */
type PaperGame = Pick<HangmanGame, 'id' | 'word' | 'guesses' | 'endedEarly'>;

function Entering({
  course,
  draft,
}: {
  course: HangmanCourse;
  draft: Draft<PaperGame>;
}): JSX.Element {
  const entered = draft.content.value;
  if (!entered || !isAnswer(course.list.words, entered.word)) {
    return (
      <GameFrame title="A game from paper">
        <div class="scrolling column">
          <Question>What was the word or phrase?</Question>
          <WordPicker
            list={course.list}
            label="The word"
            onPick={(word) => draft.keep({ id: randomId(), word, guesses: [] })}
          />
        </div>
      </GameFrame>
    );
  }
  const game: HangmanGame = { ...entered, opponent: 'paper', lives: course.lives };
  const { guesses, endedEarly } = game;
  const undo = (): void => {
    if (endedEarly) draft.keep({ ...entered, endedEarly: undefined });
    else draft.keep(guesses.length > 0 ? { ...entered, guesses: guesses.slice(0, -1) } : null);
  };
  const keep = (): void => {
    void keepGame(course, entryOf(course, game), draft.finish());
    replace(href('play', 'games', game.id));
  };
  const ending = (): JSX.Element => (
    <>
      <GameResult won={resultOf(game) === 'won'} headline={describeResult(game, course.list)}>
        <p>Your letters were {joinList(guesses)}.</p>
      </GameResult>
      <button class="button primary" onClick={keep}>
        Keep and review
      </button>
    </>
  );
  const note = guesses.length > 0 && (
    <button class="text-button" onClick={() => draft.keep({ ...entered, endedEarly: 'won' })}>
      <u>Then I named the word</u>
    </button>
  );
  return (
    <GameFrame
      title={`From paper: ${spelledAs(course.list, game.word)}`}
      action={
        <button class="text-button" onClick={undo}>
          Undo
        </button>
      }
    >
      <GameStage
        course={course}
        game={game}
        onMove={(next) => draft.keep({ ...entered, guesses: next.guesses })}
        question={resultOf(game) ? 'Is that how it went?' : 'Tap your letters, in order'}
        note={note}
        ending={ending}
      />
    </GameFrame>
  );
}

export function Paper({ course }: { course: HangmanCourse }): JSX.Element {
  return (
    <Drafted<PaperGame> name={`paper:${course.deck}`} upgrade={gameAsRead}>
      {(draft) => <Entering course={course} draft={draft} />}
    </Drafted>
  );
}
