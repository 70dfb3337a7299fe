import type { JSX } from 'preact';
import { studyOf } from '../../../app/deck/study';
import { restOfSheet } from '../../../app/round/to-do';
import { cardsUnder, orderAt } from '../../../games/hangman/course/chains';
import type { HangmanCourse } from '../../../games/hangman/course/course';
import { PHRASES_UNIT } from '../../../games/hangman/course/lessons';
import { pathTo, subtree, type TreeNode } from '../../../games/hangman/course/tree';
import { isAllBlank } from '../../../games/hangman/rules/position';
import { lastResortOf } from '../../../games/hangman/rules/word-list';
import { WORDS_ONLY } from '../../../games/hangman/strategies/strategy';
import { plural } from '../../../text';
import { minutesFor, sheetSteps } from '../../../training/schedule/rounds/round';
import { hangmanText, unitTitle } from '../../../wording/hangman/course';
import { describeMisses, namePattern, spellOut } from '../../../wording/hangman/positions';
import { endingRule } from '../../../wording/hangman/promises';
import { nameResortTime } from '../../../wording/hangman/shape';
import { Menu, MenuItem } from '../../components/page/Menu';
import { Page } from '../../components/page/Page';
import { Segments } from '../../components/page/Segments';
import { DrillButton } from '../../screens/round/DrillButton';
import { openSheet } from '../../screens/round/practise';
import { href } from '../../shell/router';
import { Mnemonic } from '../parts/Chain';
import { positionLink } from '../parts/position-link';
import { Tree } from '../parts/Tree';

function branchLink({ position }: TreeNode): string {
  return href('explore', 'branch', position.pattern, position.missed);
}

function describeLength({ strategy, lives, roots }: HangmanCourse, root: TreeNode): string {
  const { position, words } = root;
  const { promise, best } = strategy.lengths[roots.indexOf(root)]!;
  const cost =
    promise !== null && promise < lives
      ? `at most ${plural(promise, 'mistake')}`
      : `can be lost; best play needs up to ${plural(best.upper, 'mistake')}`;
  return `${namePattern(position)} · ${plural(words.length, 'word')} · ${cost}`;
}

/** One lesson's tree, with links to the lessons below it. */
function Branch({ course, root }: { course: HangmanCourse; root: TreeNode }): JSX.Element {
  const nodes = course.parts.find((part) => part[0] === root) ?? subtree(root);
  const lesson = course.lessons.find(({ kind, walk }) => kind === 'branch' && walk[0] === root);
  return (
    <div class="panel">
      {root.letter === null && <p>Nothing to memorize: {endingRule(course.strategy)}.</p>}
      {lesson && <Mnemonic course={course} chain={orderAt(root)} />}
      <Tree root={root} nodes={nodes} linkTo={branchLink} />
      {lesson && (
        <a class="button" href={href('lesson', lesson.id)}>
          Replay the lesson
        </a>
      )}
    </div>
  );
}

export function BranchScreen({
  course,
  root,
}: {
  course: HangmanCourse;
  root: TreeNode;
}): JSX.Element {
  const { position, words } = root;
  const unit = course.units.find(({ roots }) => roots.includes(pathTo(root)[0]!))!;
  return (
    <Page
      title={isAllBlank(position) ? namePattern(position) : spellOut({ ...position, missed: '' })}
      back={href('explore', 'unit', unit.id)}
      subtitle={[describeMisses(position), plural(words.length, 'word'), hangmanText(course).name]
        .filter(Boolean)
        .join(' · ')}
    >
      <Branch course={course} root={root} />
      <DrillButton cards={cardsUnder(course, root)}>Drill this branch</DrillButton>
      <a class="button" href={positionLink(course, position)}>
        Every letter's worst case here
      </a>
    </Page>
  );
}

function SheetItem({ course }: { course: HangmanCourse }): JSX.Element | null {
  const rest = restOfSheet();
  const steps = rest ?? sheetSteps(studyOf(course));
  if (steps.length === 0) return null;
  const what = rest ? `Resume: ${steps.length} to go` : `${plural(steps.length, 'letter')} so far`;
  return (
    <MenuItem
      title="Your sheet, from memory"
      note={`${what}, in about ${minutesFor(steps, course)} min.`}
      to={openSheet}
    />
  );
}

export function UnitScreen({
  course,
  id,
}: {
  course: HangmanCourse;
  id: string | undefined;
}): JSX.Element {
  const { units } = course;
  const unit =
    units.find((other) => other.id === id) ??
    units.find(({ roots }) => roots[0]!.letter !== null) ??
    units[0]!;
  const cards = unit.roots.flatMap((root) => cardsUnder(course, root));
  const links = units.map((other) => {
    const open = other.roots.length > 1 && other.id !== PHRASES_UNIT;
    const text = open ? `${other.id}+` : other.id;
    const name = open ? `${text} letters` : unitTitle(other);
    return { text, name, href: href('explore', 'unit', other.id), current: other === unit };
  });
  return (
    <Page
      wide
      title="Explore"
      action={<a href={href('courses')}>{hangmanText(course).name} course</a>}
    >
      <Menu>
        <SheetItem course={course} />
        <MenuItem
          title="Pocket card"
          note="The whole course, to read or print."
          to={href('explore', 'pocket')}
        />
      </Menu>
      {course.id !== WORDS_ONLY && [
        <Segments label="Word length" links={links} />,
        <div class="column">
          {unit.roots.map((root) => (
            <>
              <h2 class="muted">{describeLength(course, root)}</h2>
              <Branch course={course} root={root} />
            </>
          ))}
          <DrillButton cards={cards}>Drill this branch</DrillButton>
        </div>,
      ]}
      <Menu>
        {course.id === WORDS_ONLY && <MenuItem title="Your words" to={href('progress', 'words')} />}
        {course.lessons.map(
          ({ id: lesson, kind, walk }) =>
            kind !== 'branch' &&
            walk.length > 0 && (
              <MenuItem
                title="Replay the lesson"
                note={kind === 'order' ? course.strategy.order!.join(', ') : 'First guesses'}
                to={href('lesson', lesson)}
              />
            ),
        )}
        {lastResortOf(course) && (
          <MenuItem title={nameResortTime(course)} to={href('explore', 'stuck')} />
        )}
        <MenuItem
          title="Any position"

          to={positionLink(course, unit.roots[0]!.position)}
        />
        <MenuItem title="Why it works" to={href('explore', 'why')} />
      </Menu>
    </Page>
  );
}
