import type { JSX } from 'preact';
import { wordStandings } from '../../../training/schedule/counts';
import type { Study } from '../../../training/schedule/study';
import { Glyph } from '../../components/drawings/Glyph';
import { textOf } from '../../games';

export function Bricks({ study }: { study: Study }): JSX.Element {
  const { word: infoOf } = textOf(study.course);
  return (
    <>
      {[...wordStandings(study)].map(([word, standing]) => (
        <span class={`brick ${standing}`}>
          <Glyph glyph={infoOf?.(word).glyph} />
        </span>
      ))}
    </>
  );
}
