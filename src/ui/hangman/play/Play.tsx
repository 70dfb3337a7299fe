import type { JSX } from 'preact';
import { randomId } from '../../../app/clock';
import { openGames } from '../../../app/hangman/games';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { opponentAsRead } from '../../../games/hangman/play/as-read';
import { missesOf, positionOf, resultOf } from '../../../games/hangman/play/game';
import { gameOfEntry } from '../../../games/hangman/play/logged';
import {
  dealGame,
  type HangmanGame,
  type Opponent,
  opponentOf,
} from '../../../games/hangman/play/opponent';
import { plural } from '../../../text';
import type { Answer } from '../../../training/log';
import { hangmanText } from '../../../wording/hangman/course';
import { OPPONENT_NAMES } from '../../../wording/hangman/games';
import { describeRules } from '../../../wording/hangman/rules';
import { spelledAs } from '../../../words/spelling/accents';
import { Drafted } from '../../components/forms/Drafted';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { ResumeGame } from '../../components/play/GameFrame';
import {
  LatestGames,
  nameDayOfGame,
  RemoveGame,
  type DescribeGame,
} from '../../components/play/PastGames';
import { type Playing, PlayRoutes, type PlayScreens } from '../../components/play/PlayRoutes';
import type { ScreenProps } from '../../game';
import { href, replace } from '../../shell/router';
import { Friends } from '../friends/Friends';
import { YourPick } from '../friends/YourPick';
import { FinalItem } from '../panels';
import { Pattern } from '../parts/Board';
import { AfterMatch } from './AfterMatch';
import { FinalScreen, Graduation } from './Final';
import { GameScreen } from './GameScreen';
import { NewGamePanel } from './NewGamePanel';
import { Paper } from './Paper';
import { Rehearsal } from './Rehearsal';
import { Reversed } from './Reversed';
import { Review } from './Review';

interface MenuProps {
  course: HangmanCourse;
  slot: GameSlot<HangmanGame>;
  onStart: (opponent: Opponent) => void;
}

function describerFor({ lives, list }: HangmanCourse): DescribeGame {
  return (entry) => {
    const game = gameOfEntry(entry, lives);
    const result =
      resultOf(game) === 'won' ? `won with ${plural(missesOf(game).length, 'mistake')}` : 'lost';
    return {
      result: `${spelledAs(list, game.word)} · ${result}`,
      where: OPPONENT_NAMES[game.opponent],
    };
  };
}

function PlayMenu({ course, slot, onStart }: MenuProps): JSX.Element {
  const game = slot.game.value;
  return (
    <Page
      title="Play"
      subtitle={`${hangmanText(course).deckName} · ${plural(course.lives, 'life', 'lives')}`}
    >
      {game && resultOf(game) === null && (
        <ResumeGame>
          <Pattern position={positionOf(game)} />
        </ResumeGame>
      )}
      <Drafted<Opponent> name={`opponent:${course.deck}`} upgrade={opponentAsRead}>
        {(draft) => (
          <>
            <NewGamePanel course={course} draft={draft} onStart={onStart} />
            <Menu>
              <MenuItem
                title="With a friend"

                to={href('play', 'friends')}
              />
              <MenuItem
                title="Add a game from paper"

                to={href('play', 'paper')}
              />

              <FinalItem course={course} />
            </Menu>
            <LatestGames course={course} describe={describerFor(course)} />
          </>
        )}
      </Drafted>
    </Page>
  );
}

export function Play({ course, path }: ScreenProps<HangmanCourse>): JSX.Element {
  const [view] = path;
  const screens = ({ slot, begin: beginGame }: Playing<HangmanGame>): PlayScreens<HangmanGame> => {
    const deal = (opponent: Opponent): HangmanGame => ({
      ...dealGame(opponent, course, Math.random),
      id: randomId(),
    });
    const onStart = (opponent: Opponent): void => beginGame(deal(opponent));
    const replay = ({ id: replays, word, guesses, lives }: HangmanGame, given: number): void =>
      beginGame({
        id: randomId(),
        opponent: 'cheater',
        word,
        lives,
        guesses: guesses.slice(0, given),
        given,
        replays,
      });
    const again = (onClick: () => void): JSX.Element => (
      <button class="button" onClick={onClick}>
        Play again
      </button>
    );
    const review = (entry: Answer, all: Answer[]): JSX.Element => {
      const past = gameOfEntry(entry, course.lives);
      const retry = (turn: number): void => {
        // Back must lead to this review, even once the replay has one of its own.
        replace(href('play', view!, past.id));
        replay(past, turn);
      };
      const rules = describeRules({ ...course.rules, lives: past.lives });
      return (
        <Review
          course={course}
          game={past}
          date={nameDayOfGame(entry)}
          assumed={
            past.setup
              ? undefined
              : `This game was kept without its rules. The review assumes your present words and ${rules}.`
          }
          onRetry={retry}
        >
          {all.some((other) => other.id === past.replays) && (
            <a class="button" href={href('play', 'games', past.replays!)}>
              Review the game that this replayed
            </a>
          )}
          {view === 'review' && again(() => onStart(opponentOf(past)))}
          <RemoveGame id={past.id} />
        </Review>
      );
    };

    const finalReview = (lost: HangmanGame, onAgain: () => void): JSX.Element => (
      <Review
        course={course}
        game={lost}
        back={href('play', 'final')}
        onRetry={(turn) => replay(lost, turn)}
      >
        {again(onAgain)}
      </Review>
    );
    return {
      menu: () => <PlayMenu course={course} slot={slot} onStart={onStart} />,
      describe: describerFor(course),
      game: (game) => (
        <GameScreen
          key={game.id}
          course={course}
          slot={slot}
          game={game}
          onAgain={() => onStart(opponentOf(game))}
        />
      ),
      review,
      others: {
        rehearsal: () => <Rehearsal course={course} />,
        paper: () => <Paper course={course} afterMatch={path[1] === 'after'} />,
        after: () => <AfterMatch course={course} describe={describerFor(course)} />,
        final: () => <FinalScreen course={course} />,
        'final-review': () => <FinalScreen course={course} review={finalReview} />,
        graduation: () => <Graduation course={course} />,
        friends: () => <Friends />,
        pick: () => <YourPick course={course} />,
        reversed: () => <Reversed course={course} />,
      },
    };
  };
  return (
    <PlayRoutes course={course} path={path} open={() => openGames(course)} screens={screens} />
  );
}
