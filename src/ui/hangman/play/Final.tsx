import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { today } from '../../../app/clock';
import { dayOf, isGraduating, noteMilestone } from '../../../app/deck/graduation';
import { counts } from '../../../app/deck/study';
import { beginFinal, openSeries } from '../../../app/hangman/series';
import type { GameSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { resultOf } from '../../../games/hangman/play/game';
import type { HangmanGame } from '../../../games/hangman/play/opponent';
import { FINAL_GAMES, type Series } from '../../../games/hangman/play/series';
import { sureWinExists } from '../../../games/hangman/strategies/strategy';
import { describeKeeping, describeResult } from '../../../wording/hangman/games';
import { describeGraduation } from '../../../wording/hangman/results';
import { onDay } from '../../components/dates';
import { ShareResult } from '../../components/forms/ShareResult';
import { useTask } from '../../components/hooks';
import { Celebration } from '../../components/drawings/Celebration';
import { Figure } from '../../components/drawings/Figure';
import { TwoCounts } from '../../components/page/TwoCounts';
import { BackToPlay, GameFrame, GameOver } from '../../components/play/GameFrame';
import { Continue } from '../../components/stage/Feedback';
import { Question, Stage } from '../../components/stage/Stage';
import { Await } from '../../components/tasks/Await';
import { NotFound } from '../../shell/NotFound';
import { goUp, href, replace } from '../../shell/router';
import { whatIsLeft } from '../panels';
import { Solution } from '../parts/Glosses';
import { Guesses } from '../parts/Guesses';
import { Scoreboard, SeriesGame, SeriesResult } from '../parts/SeriesGame';

interface Props {
  course: HangmanCourse;
  slot: GameSlot<Series>;
}

function Rules({ course, onBegin }: { course: HangmanCourse; onBegin: () => void }): JSX.Element {
  const passed = dayOf('final', course.deck);
  const prompt = (
    <div id="board" class="celebration">
      <Figure lives={course.lives} />
      <Question>The final</Question>
      <p>
        Ten games against a cheater, who may change its word after any guess. No hints and no undo.
        Win all ten to pass.
      </p>
      {passed !== undefined && <p class="muted">You passed it {onDay(passed, today.value)}.</p>}
      {dayOf('graduated', course.deck) === undefined ? (
        !isGraduating.value && <p class="muted">{whatIsLeft(course)}</p>
      ) : (
        <a class="text-button" href={href('play', 'graduation')}>
          Your graduation
        </a>
      )}
    </div>
  );
  return (
    <Stage prompt={prompt}>
      <button class="button primary large" onClick={onBegin}>
        Begin the final
      </button>
    </Stage>
  );
}

function Passed({
  course,
  final,
  onDone,
}: {
  course: HangmanCourse;
  final: Series;
  onDone: () => void;
}): JSX.Element {
  const prompt = (
    <Celebration grand title="The final is passed">
      <p>
        Ten games against the cheater, ten wins. {describeKeeping(course, final.games)}{' '}
        {dayOf('graduated', course.deck) === undefined &&
          !isGraduating.value &&
          ` ${whatIsLeft(course)}`}
      </p>
      <Scoreboard series={final} />
    </Celebration>
  );
  return (
    <Stage prompt={prompt}>
      <Continue onClick={onDone} describedBy="summary" />
    </Stage>
  );
}

function Sitting({ course, slot }: Props): JSX.Element {
  const final = slot.game.value;
  const begin = (): void => beginFinal(course, slot);
  if (!final) return <Rules course={course} onBegin={begin} />;
  const game = final.games[final.at];
  if (!game) {
    const finish = (): void => {
      slot.begin(null);
      replace(href());
    };
    return <Passed course={course} final={final} onDone={finish} />;
  }

  const onward = (): void => {
    if (!isGraduating.value) return slot.move({ ...final, at: final.at + 1 });
    slot.begin(null);
    replace(href('play', 'graduation'));
  };

  const ending = (): JSX.Element =>
    resultOf(game) === 'won' ? (
      <SeriesResult course={course} game={game} onContinue={onward} />
    ) : (
      <GameOver
        won={false}
        headline={describeResult(game, course.list)}
        onAgain={begin}
        review={href('play', 'final-review')}
      >
        <Solution list={course.list} answer={game.word} />
        <Guesses course={course} game={game} />
        <p>That ends this final.</p>
      </GameOver>
    );
  return (
    <SeriesGame
      course={course}
      slot={slot}
      game={game}
      ending={ending}
      note={<Scoreboard series={final} />}
    />
  );
}

/** With `review`, it shows the game that the last final was lost on. */
export function FinalScreen({
  course,
  review,
}: {
  course: HangmanCourse;
  review?: (game: HangmanGame, onAgain: () => void) => JSX.Element;
}): JSX.Element {
  const task = useTask(() => openSeries(course, 'final'), [course]);
  if (!sureWinExists(course.strategy)) return <NotFound />;
  return (
    <Await task={task}>
      {(slot) => {
        const final = slot.game.value;
        const lost = slot.lastFinished()?.games.find((game) => resultOf(game) === 'lost');
        const again = (): void => {
          if (!slot.isHalfPlayed()) beginFinal(course, slot);
          goUp(href('play', 'final'));
        };
        if (review) return lost ? review(lost, again) : <BackToPlay />;
        const place = final?.games[final.at] ? `: game ${final.at + 1} of ${FINAL_GAMES}` : '';
        return (
          <GameFrame title={`The final${place}`}>
            <Sitting course={course} slot={slot} />
          </GameFrame>
        );
      }}
    </Await>
  );
}

export function Graduation({ course }: { course: HangmanCourse }): JSX.Element {
  const earned = isGraduating.value || dayOf('graduated', course.deck) !== undefined;
  useEffect(() => void (earned && noteMilestone('graduated', course.deck)), []);
  if (!earned) return <BackToPlay />;
  const day = dayOf('graduated', course.deck) ?? today.value;
  const prompt = (
    <Celebration grand title="sina wawa!">
      <p>
        You are strong: ten games against the cheater, ten wins. You graduated{' '}
        {onDay(day, today.value)}.
      </p>
      <TwoCounts counts={counts.value!} />
    </Celebration>
  );
  return (
    <GameFrame title="Graduation" exit={href()}>
      <Stage prompt={prompt}>
        <ShareResult text={describeGraduation(course, counts.value!)} route={href()} />
        <a class="button" href={href()} data-go="up">
          Continue
        </a>
      </Stage>
    </GameFrame>
  );
}
