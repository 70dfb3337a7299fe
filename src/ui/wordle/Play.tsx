import type { JSX } from 'preact';
import { randomId } from '../../app/clock';
import { readiness } from '../../app/deck';
import { openSlot } from '../../app/play';
import type { GameSlot } from '../../app/play';
import { resultOf, rowsOf } from '../../games/wordle/clues';
import type { WordleCourse } from '../../games/wordle/course';
import { faultOfWords } from '../../games/wordle/lists';
import { parseRows } from '../../games/wordle/score';
import { pick } from '../../random';
import { plural } from '../../text';
import { BackToPlay, LastGame, openGame, ResumeGame } from '../components/GameFrame';
import { Menu, MenuItem } from '../components/Menu';
import { NotFound, OnArrival } from '../components/NotFound';
import { Page } from '../components/Page';
import { Await } from '../components/TaskStatus';
import type { ScreenProps } from '../game';
import { useTask } from '../hooks';
import { href } from '../router';
import { Elsewhere } from './Elsewhere';
import { GameScreen } from './GameScreen';
import type { Game } from './GameScreen';
import { Review } from './Review';

function Playing({
  course,
  path: [view],
  slot,
}: ScreenProps<WordleCourse> & { slot: GameSlot<Game> }): JSX.Element {
  const game = slot.game.value;
  const rows = game ? rowsOf(game.guesses, game.answer) : [];
  const over = resultOf(rows) !== null;
  const insecure = readiness.value?.insecure.flatMap(({ words }) => words) ?? [];
  const start = (opponent: Game['opponent']): void => {
    const answers =
      opponent === 'rehearsal' && insecure.length > 0 ? insecure : course.lists.answers;
    slot.begin({ id: randomId(), opponent, answer: pick(answers, Math.random), guesses: [] });
    openGame();
  };

  if (view === 'rehearsal') return <OnArrival run={() => start('rehearsal')} />;
  if (view === 'game' && game)
    return (
      <GameScreen
        key={game.id}
        course={course}
        slot={slot}
        game={game}
        onAgain={() => start(game.opponent)}
      />
    );
  if (view === 'review' && over) return <Review course={course} rows={rows} />;
  if (view) return <BackToPlay />;
  return (
    <Page title="Play" subtitle={`Wordle${course.hard ? ' · hard mode' : ''}`}>
      {game && !over && <ResumeGame>guess {rows.length + 1}</ResumeGame>}
      <Menu>
        <MenuItem title="New game" note="Any answer may come up." to={() => start('honest')} />
        <MenuItem
          title="Rehearsal"
          note={
            insecure.length > 0
              ? `Picks from your ${plural(insecure.length, 'answer')} not yet secure.`
              : 'Every answer is secure, so any may come up.'
          }
          to={() => start('rehearsal')}
        />
        <MenuItem
          title="Review a game played elsewhere"
          note="Type its guesses, and see what each was worth."
          to={href('play', 'elsewhere')}
        />
      </Menu>
      {over && <LastGame />}
    </Page>
  );
}

export function Play({ course, path }: ScreenProps<WordleCourse>): JSX.Element {
  const { lists } = course;
  const isPlayable = ({ answer, guesses }: Game): boolean =>
    lists.answers.includes(answer) && !faultOfWords(lists, guesses);
  const task = useTask(() => openSlot(course, 'game', isPlayable), [course]);
  const [view, ...keys] = path;
  if (view === 'elsewhere') return <Elsewhere course={course} />;
  if (view === 'review' && keys.length > 0) {
    const rows = parseRows(keys);
    return rows ? <Review course={course} rows={rows} /> : <NotFound />;
  }
  return <Await task={task}>{(slot) => <Playing course={course} path={path} slot={slot} />}</Await>;
}
