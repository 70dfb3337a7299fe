import type { JSX } from 'preact';
import { studyOf } from '../../app/deck/study';
import { cardsAt, type WordleCourse } from '../../games/wordle/course';
import { parseRows, type Row } from '../../games/wordle/score';
import { nodesUnder } from '../../games/wordle/tree';
import { countsOf } from '../../training/schedule/counts';
import { describeCounts } from '../../wording/known';
import { unitTitle } from '../../wording/wordle/course';
import { Drafted } from '../components/forms/Drafted';
import { Page } from '../components/page/Page';
import { Segments } from '../components/page/Segments';
import type { ScreenProps } from '../game';
import { DrillButton } from '../screens/round/DrillButton';
import { NotFound } from '../shell/NotFound';
import { href, query } from '../shell/router';
import { Legend } from '../word-games/Tiles';
import { AnyRows } from './AnyRows';
import { exploreLink } from './guesses';
import { Reply } from './Lesson';
import { InMode } from './play/InMode';

function UnitScreen({ course, id }: { course: WordleCourse; id: string | undefined }): JSX.Element {
  const unit = course.units.find((other) => other.id === id) ?? course.units[0]!;
  const cards = cardsAt(course, unit.nodes.flatMap(nodesUnder));
  const links = course.units.map((other) => ({
    text: unitTitle(other),
    href: href('explore', 'unit', other.id),
    current: other === unit,
  }));
  return (
    <Page
      title="Second guesses"
      back={href('explore')}
      subtitle="Commonest first, with the answers that lead there."
    >
      <Segments label="Colours" links={links} />
      <p class="muted">With these colours: {describeCounts(countsOf(studyOf(course), cards))}.</p>
      <ul class="panel rows ruled replies-list">
        {unit.nodes.map((node) => (
          <li>
            <a href={exploreLink(course, node.rows)}>
              <Reply node={node} />
            </a>
          </li>
        ))}
      </ul>
      <Legend />
      <DrillButton cards={cards}>Drill these</DrillButton>
    </Page>
  );
}

export function Explore({ course, path: [view, ...rest] }: ScreenProps<WordleCourse>): JSX.Element {
  if (view === 'unit') return <UnitScreen course={course} id={rest[0]} />;
  const linked = view === 'rows' ? parseRows(rest) : undefined;
  if (view !== undefined && !linked) return <NotFound />;
  const mode = query.value.get('mode');
  return (
    <Drafted<Row[]> name={`rows:${course.deck}`}>
      {({ content, keep }) => (
        <InMode course={course} hard={mode ? mode === 'hard' : course.hard}>
          {(rules) => (
            <AnyRows
              course={rules}
              rows={linked ?? content.peek() ?? course.root.children[0]!.rows}
              onEdit={keep}
            />
          )}
        </InMode>
      )}
    </Drafted>
  );
}
