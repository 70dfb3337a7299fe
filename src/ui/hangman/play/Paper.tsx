import type { JSX } from 'preact';
import { randomId, today } from '../../../app/clock';
import { studyOf } from '../../../app/deck/study';
import { keepGame } from '../../../app/games/judging';
import { entryOf } from '../../../app/hangman/games';
import type { Draft } from '../../../app/store/drafts';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { gameAsRead } from '../../../games/hangman/play/as-read';
import { resultOf } from '../../../games/hangman/play/game';
import type { HangmanGame } from '../../../games/hangman/play/opponent';
import { isAnswer } from '../../../games/hangman/rules/phrase-answers';
import { joinList } from '../../../text';
import { formatDay } from '../../../training/days';
import { matchOf } from '../../../training/schedule/match/match-phase';
import { describeDateFlaw } from '../../../wording/game-date';
import { describeResult } from '../../../wording/hangman/games';
import { spelledAs } from '../../../words/spelling/accents';
import { alphabetOf } from '../../../words/spelling/letters';
import { Drafted } from '../../components/forms/Drafted';
import { Problem, TextField } from '../../components/forms/Fields';
import { GameFrame, GameResult } from '../../components/play/GameFrame';
import { Question } from '../../components/stage/Stage';
import { goUp, href, replace } from '../../shell/router';
import { GameStage } from '../parts/GameStage';
import { WordPicker } from '../parts/WordPicker';

/** Its id comes with its word, so that saving it twice keeps one game. */
type PaperGame = Pick<HangmanGame, 'id' | 'word' | 'guesses' | 'endedEarly' | 'date'>;

interface Props {
  course: HangmanCourse;
  /** It is one of a match's games, and the next may follow. */
  afterMatch?: boolean;
}

function Entering({ course, afterMatch, draft }: Props & { draft: Draft<PaperGame> }): JSX.Element {
  const entered = draft.content.value;
  const exit = afterMatch ? href('play', 'after') : undefined;
  const begin = (word: string): void => draft.keep({ id: randomId(), word, guesses: [] });
  if (!entered) {
    return (
      <GameFrame title="A game from paper" exit={exit}>
        <div class="scrolling column">
          <Question>What was the word or phrase?</Question>
          <WordPicker list={course.list} label="The word" onPick={begin} onUnlisted={begin} />
        </div>
      </GameFrame>
    );
  }
  const { phase, eve } = matchOf(studyOf(course));
  const date = entered.date ?? formatDay(phase === 'after' ? eve + 1 : today.value);
  const dateFlaw = describeDateFlaw(date, Date.now());
  const game: HangmanGame = {
    ...entered,
    date,
    opponent: 'paper',
    lives: course.lives,
    unlisted: !isAnswer(course.list.words, entered.word) || undefined,
  };
  const { guesses, endedEarly } = game;
  const undo = (): void => {
    if (endedEarly) draft.keep({ ...entered, endedEarly: undefined });
    else draft.keep(guesses.length > 0 ? { ...entered, guesses: guesses.slice(0, -1) } : null);
  };
  const keep = (): void => {
    void keepGame(course, entryOf(course, game), draft.finish());
    if (exit) goUp(exit);
    else replace(href('play', 'games', game.id));
  };
  const ending = (): JSX.Element => (
    <>
      <GameResult won={resultOf(game) === 'won'} headline={describeResult(game, course.list)}>
        <p>Your letters were {joinList(guesses)}.</p>
        <TextField
          label="Played on"
          type="date"
          value={date}
          onInput={(typed) => draft.keep({ ...entered, date: typed })}
        />
        {dateFlaw && <Problem>{dateFlaw}</Problem>}
      </GameResult>
      <button class="button primary" onClick={keep} disabled={!!dateFlaw}>
        {afterMatch ? 'Keep this game' : 'Keep and review'}
      </button>
    </>
  );
  const note = guesses.length > 0 && (
    <div class="series-note">
      <button class="text-button" onClick={() => draft.keep({ ...entered, endedEarly: 'won' })}>
        <u>Then I named the word</u>
      </button>
      <button class="text-button" onClick={() => draft.keep({ ...entered, endedEarly: 'lost' })}>
        <u>Then I lost</u>
      </button>
    </div>
  );
  return (
    <GameFrame
      title={`From paper: ${spelledAs(course.list, game.word)}`}
      exit={exit}
      action={
        <button class="text-button" onClick={undo}>
          Undo
        </button>
      }
    >
      <GameStage
        course={{ ...course, alphabet: alphabetOf([...course.alphabet, game.word]) }}
        game={game}
        onMove={(next) => draft.keep({ ...entered, guesses: next.guesses })}
        question={resultOf(game) ? 'Is that how it went?' : 'Tap your letters, in order'}
        note={note}
        ending={ending}
      />
    </GameFrame>
  );
}

export function Paper({ course, afterMatch }: Props): JSX.Element {
  return (
    <Drafted<PaperGame> name={`paper:${course.deck}`} upgrade={gameAsRead}>
      {(draft) => <Entering course={course} afterMatch={afterMatch} draft={draft} />}
    </Drafted>
  );
}
