import type { JSX } from 'preact';
import { loadList } from '../../../app/hangman/course';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { underRules } from '../../../games/hangman/play/review';
import { isStandard } from '../../../games/hangman/rules/house-rules';
import { isSameRules, queryOfRules, rulesInQuery } from '../../../games/hangman/rules/link-rules';
import { versionOf } from '../../../games/hangman/rules/version';
import { describeRules } from '../../../wording/hangman/rules';
import { useTask } from '../../components/hooks';
import { Await } from '../../components/tasks/Await';
import { query } from '../../shell/router';
import { positionLink } from '../parts/position-link';
import { AnyPosition } from './AnyPosition';

interface Props {
  course: HangmanCourse;
  pattern: string;
  missed: string;
}

/** A position is judged by the rules of its link, which change nothing on this device. */
export function LinkedPosition({ course, pattern, missed }: Props): JSX.Element {
  const linked = rulesInQuery(query.value);
  const foreign = linked && !isSameRules(linked, course.rules) ? linked : undefined;
  const task = useTask(
    async () => foreign && underRules(course, await loadList(course.deck), foreign),
    [course, foreign && queryOfRules(foreign)],
  );

  const screen = (judged = course): JSX.Element => (
    <AnyPosition course={judged} pattern={pattern} missed={missed} ownRules={!foreign}>
      {foreign ? (
        <p class="panel caution">
          <span>
            Judged by this link's rules: {describeRules(foreign)}.{' '}
            <a href={positionLink(course, { pattern, missed })} data-go="replace">
              Use your own
            </a>
          </span>
        </p>
      ) : (
        !(linked && isStandard(linked)) && (
          <p class="muted">Judged by your rules: {describeRules(course.rules)}.</p>
        )
      )}
      {(query.value.get('list') ?? versionOf(judged.list)) !== versionOf(judged.list) && (
        <p class="panel caution">
          This link was made with another version of the word list. It is judged by yours.
        </p>
      )}
    </AnyPosition>
  );
  return foreign ? <Await task={task}>{screen}</Await> : screen();
}
