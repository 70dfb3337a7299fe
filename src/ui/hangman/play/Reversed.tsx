import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { plan, study } from '../../../app/deck/study';
import { ask } from '../../../app/hangman/solve';
import { type GameSlot, openSlot } from '../../../app/store/game-slot';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { reversedAsRead } from '../../../games/hangman/play/as-read';
import {
  markedPosition,
  type Marking,
  possibleWords,
  repliesInDoubt,
  type ReversedGame,
  withDenial,
  withMarking,
} from '../../../games/hangman/play/reversed';
import { courseNodeAt } from '../../../games/hangman/play/review';
import { fitsAt } from '../../../games/hangman/rules/phrase';
import { mistakesOf } from '../../../games/hangman/rules/position';
import { joinList, plural } from '../../../text';
import { hasBegun } from '../../../training/schedule/study';
import { spelledAs } from '../../../words/spelling/accents';
import { useTask } from '../../components/hooks';
import { Menu, MenuItem } from '../../components/page/Menu';
import { GameFrame } from '../../components/play/GameFrame';
import { useNewGame } from '../../components/play/NewGame';
import { Question, Stage } from '../../components/stage/Stage';
import { Await } from '../../components/tasks/Await';
import { go, href } from '../../shell/router';
import { Board } from '../parts/Board';
import { Solution } from '../parts/Glosses';
import { WiderSet } from '../parts/WiderSet';
import { ChooseShape } from './ChooseShape';
import { Marker } from './Marker';

interface Props {
  course: HangmanCourse;
  game: ReversedGame;
  slot: GameSlot<ReversedGame>;
}

function describeMarking({ letter, places }: Marking): string {
  if (places.length === 0) return `no ${letter}`;
  return `${letter} in ${places.length > 1 ? 'places' : 'place'} ${joinList(places.map((place) => String(place + 1)))}`;
}

interface RepliesProps extends Omit<Props, 'slot'> {
  onEdit: (marking: Marking) => void;
  /** Absent while no word fits, so that some reply must change. */
  onClose?: () => void;
}

function Replies({ course, game, onEdit, onClose }: RepliesProps): JSX.Element {
  const doubts = onClose ? [] : repliesInDoubt(course.list.words, game);
  const cleared = game.markings.filter((reply) => !doubts.some(({ marking }) => marking === reply));
  const prompt = [
    <Question>{onClose ? 'Your replies' : 'No word fits'}</Question>,
    <Board position={markedPosition(game)} lives={course.lives} />,
  ];
  const blame =
    ['No single reply explains it.', 'One reply could be the slip.'][doubts.length] ??
    `Any one of the first ${doubts.length} here could be the slip.`;
  return (
    <Stage compact prompt={prompt}>
      <div class="scrolling column">
        <p>{!onClose && blame} Tap one to change it.</p>
        <Menu>
          {doubts.map(({ marking, words }) => (
            <MenuItem
              title={describeMarking(marking)}
              note={`If this was a slip: ${words.slice(0, 4).join(', ')}${words.length > 4 ? '…' : ''}`}
              to={() => onEdit(marking)}
            />
          ))}
          {cleared.map((marking) => (
            <MenuItem title={describeMarking(marking)} to={() => onEdit(marking)} />
          ))}
        </Menu>
        {!onClose && <WiderSet course={course} fits={(words) => possibleWords(words, game)} />}
      </div>
      {onClose && (
        <button class="button primary" onClick={onClose}>
          They are all right
        </button>
      )}
    </Stage>
  );
}

function Naming({ course, game, slot, word }: Props & { word: string }): JSX.Element {
  const isNewcomer = !!study.value && !hasBegun(study.value) && plan.value!.left.length > 0;
  const position = markedPosition(game);
  const prompt = [
    <Question>
      Your {word.includes(' ') ? 'phrase' : 'word'} is {spelledAs(course.list, word)}
    </Question>,
    <Board position={position} lives={course.lives} />,
  ];
  return (
    <Stage compact prompt={prompt}>
      <div class="panel">
        <p>Found with {plural(mistakesOf(position), 'mistake')}: nothing else fits.</p>
        <Solution list={course.list} answer={word} />
      </div>
      <div class="buttons">
        <button class="button" onClick={() => slot.move(withDenial(game, word))}>
          No, it is not
        </button>
        <button class={isNewcomer ? 'button' : 'button primary'} onClick={() => slot.begin(null)}>
          Play again
        </button>
        {isNewcomer && (
          <button class="button primary" onClick={() => go(href('round'))}>
            Teach me how
          </button>
        )}
      </div>
    </Stage>
  );
}

function Asking({ course, game, slot, words }: Props & { words: string[] }): JSX.Element {
  const position = markedPosition(game);
  const task = useTask(
    async (job) =>
      courseNodeAt(course, position)?.letter ??
      ask(
        'bestGuess',
        {
          position,
          ...(position.pattern.includes(' ') ? fitsAt(course.list.words, position) : { words }),
          lives: course.lives,
        },
        job,
      ),
    [game],
  );
  return (
    <Await task={task}>
      {(letter) => (
        <Marker
          game={game}
          lives={course.lives}
          marking={{ letter, places: [] }}
          onMark={(marking) => slot.move(withMarking(game, marking))}
        />
      )}
    </Await>
  );
}

function isLost({ lives }: HangmanCourse, game: ReversedGame): boolean {
  return mistakesOf(markedPosition(game)) >= lives;
}

function Beaten({ course, game, slot }: Props): JSX.Element {
  const board = <Board position={markedPosition(game)} lives={course.lives} />;
  return (
    <Stage prompt={[<Question>You win</Question>, board]}>
      <button class="button primary" onClick={() => slot.begin(null)}>
        Play again
      </button>
    </Stage>
  );
}

function Turn(props: Props): JSX.Element {
  const { course, game, slot } = props;
  const editing = useSignal<Marking | null>(null);
  const listing = useSignal(false);
  if (editing.value) {
    return (
      <Marker
        changing
        game={game}
        lives={course.lives}
        marking={editing.value}
        onMark={(marking) => slot.move(withMarking(game, marking))}
      />
    );
  }
  const onEdit = (marking: Marking): void => void (editing.value = marking);
  if (listing.value)
    return <Replies {...props} onEdit={onEdit} onClose={() => (listing.value = false)} />;
  const words = possibleWords(course.list.words, game);
  if (words.length === 0) return <Replies {...props} onEdit={onEdit} />;
  return (
    <>
      {isLost(course, game) ? (
        <Beaten {...props} />
      ) : words.length === 1 ? (
        <Naming {...props} word={words[0]!} />
      ) : (
        <Asking {...props} words={words} />
      )}
      <button
        class="text-button"
        disabled={game.markings.length === 0}
        onClick={() => (listing.value = true)}
      >
        <u>Change an earlier reply</u>
      </button>
    </>
  );
}

function Playing({ course, slot }: Omit<Props, 'game'>): JSX.Element {
  const game = slot.game.value;
  const [begin, question] = useNewGame(slot, () => {});
  const undo = (): void => {
    const { before } = slot.game.value!;
    if (before) slot.move(before);
    else slot.begin(null);
  };
  const actions = game && (
    <>
      <button class="text-button" onClick={() => begin(null)}>
        New word
      </button>
      <button class="text-button" onClick={undo}>
        Undo
      </button>
    </>
  );
  return (
    <GameFrame title="The app guesses" action={actions}>
      {game ? (
        <Turn key={game} course={course} game={game} slot={slot} />
      ) : (
        <ChooseShape
          course={course}
          onChoose={(shape) =>
            slot.begin({ length: shape.length, shape, markings: [], denied: [] })
          }
        />
      )}
      {question}
    </GameFrame>
  );
}

export function Reversed({ course }: { course: HangmanCourse }): JSX.Element {
  const task = useTask(
    () =>
      openSlot<ReversedGame>(course, 'reversed', {
        upgrade: reversedAsRead,
        isPlayable: (game) => markedPosition(game).pattern !== '',
        isOver: (game) =>
          isLost(course, game) || possibleWords(course.list.words, game).length === 1,
        hasBegun: ({ markings }) => markings.length > 0,
      }),
    [course],
  );
  return <Await task={task}>{(slot) => <Playing course={course} slot={slot} />}</Await>;
}
