import type { JSX } from 'preact';
import { randomId } from '../../../app/clock';
import { studyOf } from '../../../app/deck/study';
import { type GameSlot, openSlot } from '../../../app/store/game-slot';
import { resultOf, rowsOf } from '../../../games/wordle/clues';
import type { WordleCourse } from '../../../games/wordle/course';
import { isPlayable } from '../../../games/wordle/lists';
import {
  pickAnswer,
  wordleAsRead,
  type WordleGame,
  wordleOfEntry,
} from '../../../games/wordle/play/game';
import { parseRows } from '../../../games/wordle/score';
import type { Answer } from '../../../training/log';
import { weakWords } from '../../../training/secrets/weak-words';
import { wordleDeckName } from '../../../wording/wordle/course';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { ResumeGame } from '../../components/play/GameFrame';
import {
  LatestGames,
  nameDayOfGame,
  PastGame,
  RemoveGame,
  type DescribeGame,
} from '../../components/play/PastGames';
import { type Playing, PlayRoutes, type PlayScreens } from '../../components/play/PlayRoutes';
import type { ScreenProps } from '../../game';
import { NotFound } from '../../shell/NotFound';
import { href } from '../../shell/router';
import { Elsewhere } from './Elsewhere';
import { GameScreen } from './GameScreen';
import { InMode } from './InMode';
import { Review } from './Review';

interface MenuProps {
  course: WordleCourse;
  slot: GameSlot<WordleGame>;
  start: (opponent: WordleGame['opponent']) => void;
}

const WHERE = { honest: 'Played here', rehearsal: 'A rehearsal', elsewhere: 'Played elsewhere' };

const describe: DescribeGame = (entry) => {
  const { answer, guesses, opponent } = wordleOfEntry(entry, false);
  const result = resultOf(rowsOf(guesses, answer)) ?? 'unfinished';
  return {
    result: `${answer} · ${result === 'won' ? `won in ${guesses.length}` : result}`,
    where: WHERE[opponent],
  };
};

function PastReview({ course, entry }: { course: WordleCourse; entry: Answer }): JSX.Element {
  const { guesses, answer, hard, assumed } = wordleOfEntry(entry, course.hard);
  return (
    <InMode course={course} hard={hard}>
      {(rules) => (
        <Review
          course={rules}
          rows={rowsOf(guesses, answer)}
          answer={answer}
          date={nameDayOfGame(entry)}
        >
          {assumed && (
            <p class="muted">
              This game was kept without its mode. The review assumes {hard ? 'hard' : 'normal'}{' '}
              mode.
            </p>
          )}
          {entry.card === 'game:elsewhere' && (
            <a class="button" href={href('play', 'elsewhere', entry.id)} data-go="replace">
              Correct it
            </a>
          )}
          <RemoveGame id={entry.id} />
        </Review>
      )}
    </InMode>
  );
}

function PlayMenu({ course, slot, start }: MenuProps): JSX.Element {
  const game = slot.game.value;

  return (
    <Page title="Play" subtitle={`${wordleDeckName(course)}${course.hard ? ' · hard mode' : ''}`}>
      {game && game !== slot.lastFinished() && (
        <ResumeGame>guess {game.guesses.length + 1}</ResumeGame>
      )}
      <Menu>
        <MenuItem title="New game" to={() => start('honest')} />
        <MenuItem
          title="Rehearsal"
          note="On the positions that you know least."
          to={() => start('rehearsal')}
        />
        <MenuItem title="Review a game played elsewhere" to={href('play', 'elsewhere')} />
        <MenuItem title="Match day" to={href('match')} />
      </Menu>
      <LatestGames course={course} describe={describe} />
    </Page>
  );
}

function screensFor(
  course: WordleCourse,
  id: string | undefined,
  { slot, begin }: Playing<WordleGame>,
): PlayScreens<WordleGame> {
  const deal = (opponent: WordleGame['opponent']): WordleGame => {
    const weak = opponent === 'rehearsal' ? weakWords(studyOf(course)) : [];
    const answer = pickAnswer(course.lists, weak, Math.random);
    return { id: randomId(), opponent, answer, guesses: [], hard: course.hard };
  };
  return {
    dealRehearsal: () => deal('rehearsal'),
    describe,
    menu: () => (
      <PlayMenu course={course} slot={slot} start={(opponent) => begin(deal(opponent))} />
    ),
    game: (game) => (
      <InMode course={course} hard={game.hard}>
        {(rules) => (
          <GameScreen
            key={game.id}
            course={rules}
            slot={slot}
            game={game}
            onAgain={() => begin(deal(game.opponent))}
          />
        )}
      </InMode>
    ),
    review: (entry) => <PastReview course={course} entry={entry} />,
    others: {
      elsewhere: () =>
        id ? (
          <PastGame course={course} id={id}>
            {(kept) => <Elsewhere course={course} kept={kept} />}
          </PastGame>
        ) : (
          <Elsewhere course={course} />
        ),
    },
  };
}

/** A link's rows may follow its mode, and be followed by the answer. With no mode it is judged by the open course. */
function LinkedReview({ course, path }: ScreenProps<WordleCourse>): JSX.Element {
  const hasMode = path[0] === 'hard' || path[0] === 'normal';
  const answer = path.slice(-1).find(isPlayable);
  const rows = parseRows(path.slice(Number(hasMode), answer ? -1 : undefined));
  if (!rows?.length) return <NotFound />;
  return (
    <InMode course={course} hard={hasMode ? path[0] === 'hard' : course.hard}>
      {(rules) => <Review course={rules} rows={rows} answer={answer} />}
    </InMode>
  );
}

export function Play({ course, path }: ScreenProps<WordleCourse>): JSX.Element {
  const open = (): Promise<GameSlot<WordleGame>> =>
    openSlot<WordleGame>(course, 'game', {
      upgrade: (game) => wordleAsRead(game, course.hard),
      isPlayable: ({ answer, guesses }) => [answer, ...guesses].every(isPlayable),
      isOver: ({ answer, guesses }) => resultOf(rowsOf(guesses, answer)) !== null,
      hasBegun: ({ guesses }) => guesses.length > 0,
      isRehearsal: ({ opponent }) => opponent === 'rehearsal',
    });
  const [view, ...keys] = path;

  if (view === 'review' && keys.length > 0) return <LinkedReview course={course} path={keys} />;
  return (
    <PlayRoutes
      course={course}
      path={path}
      open={open}
      screens={(playing) => screensFor(course, keys[0], playing)}
    />
  );
}
