import { sumBy } from '../collections';
import type { Collected } from './collect';
import { glossOf } from './gloss';
import { normalizeWord } from './spelling/letters';
import { oneLine } from './vocabulary';

const SAMPLE = 200;
/** With fewer rows than this, any likeness can be chance. */
const FEWEST = 3;
const LEFT_OVER = /^[/"<>{}|:=*\\]|[/"<>{}|:=*\\]$/;
const FIELD_NAME =
  /^(id|name|title|type|en|meta|data|sections?|units?|skills?|credits|languages|fonts|noun|verb|adjective)$/;

/** Where the result looks wrong, whatever the format. A plainly right list gets none. */
export function doubtsAbout(collected: Collected): string[] {
  const { words, skipped } = collected;
  const pairs = words.slice(0, SAMPLE).flatMap((word) => {
    const meaning = glossOf(collected, word);
    return meaning ? [{ word, meaning: normalizeWord(meaning) }] : [];
  });
  const showing = (test: (pair: (typeof pairs)[0]) => boolean, share = 0.5): string | undefined => {
    const found = pairs.filter(test);
    return found.length >= Math.max(FEWEST, share * pairs.length) ? found[0]!.word : undefined;
  };
  const repeated = showing(({ word, meaning }) => meaning === word);
  const signed = showing(
    ({ meaning }) =>
      (LEFT_OVER.test(meaning[0]!) && LEFT_OVER.test(meaning.at(-1)!)) || /^[/|:=>]/.test(meaning),
  );
  const mirrored = showing(
    ({ word, meaning }) =>
      meaning !== word && normalizeWord(glossOf(collected, meaning) ?? '') === word,
    0.25,
  );
  const fields = words.slice(0, SAMPLE).filter((word) => FIELD_NAME.test(word));
  const unused = sumBy(skipped, ({ reason, count }) =>
    /heading|comment|mirrored/.test(reason) ? 0 : count,
  );
  return [
    repeated && `The meanings only repeat the words, as with "${repeated}".`,
    signed &&
      `The meanings have signs left over, as in ${oneLine(glossOf(collected, signed)!, 30)}.`,
    mirrored &&
      `The rows go both ways, so meanings such as "${mirrored}" may have been read as words.`,
    fields.length > 0 &&
      4 * fields.length >= words.length &&
      words.length > 1 &&
      `Words such as "${fields[0]}" look like the names of fields.`,
    unused >= FEWEST && unused > words.length && 'Most of the file was skipped.',
  ].filter((doubt) => typeof doubt === 'string');
}
