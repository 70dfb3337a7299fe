import type { JSX } from 'preact';
import { randomId } from '../../../app/clock';
import { readiness } from '../../../app/deck/study';
import { openSlot, type GameSlot } from '../../../app/store/game-slot';
import { resultOf, rowsOf } from '../../../games/wordle/clues';
import type { WordleCourse } from '../../../games/wordle/course';
import { isPlayable } from '../../../games/wordle/lists';
import { isHard, pickAnswer, type WordleGame } from '../../../games/wordle/play/game';
import { parseRows } from '../../../games/wordle/score';
import { plural } from '../../../text';
import { weakWords } from '../../../training/schedule/readiness';
import { wordleDeckName } from '../../../wording/wordle/course';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { BackToPlay, LastGame, ResumeGame } from '../../components/play/GameFrame';
import { useNewGame } from '../../components/play/NewGame';
import { Await } from '../../components/tasks/TaskStatus';
import type { ScreenProps } from '../../game';
import { NotFound } from '../../shell/NotFound';
import { OnArrival } from '../../shell/OnArrival';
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

function insecureAnswers(): string[] {
  return weakWords(readiness.value!);
}

function PlayMenu({ course, slot, start }: MenuProps): JSX.Element {
  const game = slot.game.value;
  const [last] = slot.finished();
  const insecure = insecureAnswers();
  return (
    <Page
      title="Play"
      subtitle={`${wordleDeckName(course.listName)}${course.hard ? ' · hard mode' : ''}`}
    >
      {game && game !== last && <ResumeGame>guess {game.guesses.length + 1}</ResumeGame>}
      <Menu>
        <MenuItem title="New game" note="Any answer may come up." to={() => start('honest')} />
        <MenuItem
          title="Rehearsal"
          note={
            insecure.length > 0
              ? `Picks from your ${plural(insecure.length, 'answer')} to learn or refresh.`
              : 'Every answer is secure, so any may come up.'
          }
          to={() => start('rehearsal')}
        />
        <MenuItem
          title="Review a game played elsewhere"
          note="Enter today's guesses, and see their skill and luck."
          to={href('play', 'elsewhere')}
        />
      </Menu>
      {last && <LastGame />}
    </Page>
  );
}

function Playing({
  course,
  path: [view],
  slot,
}: ScreenProps<WordleCourse> & { slot: GameSlot<WordleGame> }): JSX.Element {
  const [begin, question] = useNewGame(slot);
  const start = (opponent: WordleGame['opponent']): void => {
    const answer = pickAnswer(
      course.lists,
      opponent === 'rehearsal' ? insecureAnswers() : [],
      Math.random,
    );
    begin({ id: randomId(), opponent, answer, guesses: [], hard: course.hard });
  };
  const screen = (): JSX.Element => {
    if (view === undefined) return <PlayMenu course={course} slot={slot} start={start} />;
    if (view === 'rehearsal') return <OnArrival run={() => start('rehearsal')} />;
    const game = view === 'game' ? slot.game.value : view === 'review' && slot.finished()[0];
    if (!game) return <BackToPlay />;
    return (
      <InMode course={course} hard={isHard(game, course.hard)}>
        {(rules) =>
          view === 'game' ? (
            <GameScreen
              key={game.id}
              course={rules}
              slot={slot}
              game={game}
              onAgain={() => start(game.opponent)}
            />
          ) : (
            <Review course={rules} rows={rowsOf(game.guesses, game.answer)} answer={game.answer} />
          )
        }
      </InMode>
    );
  };
  return (
    <>
      {screen()}
      {question}
    </>
  );
}

/** A link's rows may follow its mode, and be followed by the answer. With no mode it is judged by the open course. */
function LinkedReview({ course, path }: ScreenProps<WordleCourse>): JSX.Element {
  const named = path[0] === 'hard' || path[0] === 'normal';
  const answer = path.slice(-1).find(isPlayable);
  const rows = parseRows(path.slice(Number(named), answer ? -1 : undefined));
  if (!rows?.length) return <NotFound />;
  return (
    <InMode course={course} hard={named ? path[0] === 'hard' : course.hard}>
      {(rules) => <Review course={rules} rows={rows} answer={answer} />}
    </InMode>
  );
}

export function Play({ course, path }: ScreenProps<WordleCourse>): JSX.Element {
  const { lists } = course;
  const task = useTask(
    () =>
      openSlot<WordleGame>(course, 'game', {
        isPlayable: ({ answer, guesses }) =>
          lists.answers.includes(answer) && guesses.every(isPlayable),
        isOver: ({ answer, guesses }) => resultOf(rowsOf(guesses, answer)) !== null,
        hasBegun: ({ guesses }) => guesses.length > 0,
      }),
    [course],
  );
  const [view, ...keys] = path;
  if (view === 'elsewhere') return <Elsewhere course={course} />;
  if (view === 'review' && keys.length > 0) return <LinkedReview course={course} path={keys} />;
  return <Await task={task}>{(slot) => <Playing course={course} path={path} slot={slot} />}</Await>;
}
