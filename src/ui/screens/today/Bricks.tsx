import type { JSX } from 'preact';
import type { Course } from '../../../course';
import type { WordGroup } from '../../../wording/counts';
import { Glyph } from '../../components/drawings/Glyph';
import { textOf } from '../../games';

export function Bricks({
  course,
  words,
}: {
  course: Course;
  words: WordGroup['words'];
}): JSX.Element {
  const { word: infoOf } = textOf(course);
  return (
    <>
      {words.map(([word, standing]) => (
        <span class={`brick ${standing}`}>
          <Glyph glyph={infoOf?.(word).glyph} />
        </span>
      ))}
    </>
  );
}
