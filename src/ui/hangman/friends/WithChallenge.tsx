import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { listOfChallenge } from '../../../app/hangman/challenges';
import { unpackChallenge, type Challenge } from '../../../games/hangman/play/challenge';
import type { WordList } from '../../../games/hangman/rules/word-list';
import { isRightToLeft } from '../../../words/spelling/letters';
import { Problem } from '../../components/forms/Fields';
import { useTask } from '../../components/hooks';
import { Await } from '../../components/tasks/Await';
import { NotFound } from '../../shell/NotFound';

interface Props {
  packed: string;
  /** Without the `list`, the game can be played but not judged. */
  children: (challenge: Challenge, list: WordList | undefined) => JSX.Element;
}

export function Damaged(): JSX.Element {
  return (
    <NotFound title="This link does not work">
      <Problem>This link is cut short or damaged. Ask your friend to send it again.</Problem>
    </NotFound>
  );
}

export function WithChallenge({ packed, children }: Props): JSX.Element {
  const challenge = useMemo(() => unpackChallenge(packed), [packed]);
  const task = useTask(async () => challenge && listOfChallenge(challenge), [packed]);
  if (!challenge) return <Damaged />;
  return (
    <div
      class="contents"
      style={{ '--word-direction': isRightToLeft(challenge.word) ? 'rtl' : 'ltr' }}
    >
      <Await task={task}>{(list) => children(challenge, list)}</Await>
    </div>
  );
}
