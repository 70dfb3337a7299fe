import { InputError } from '../errors';

const SAMPLE_BYTES = 4096;

/** Zip (xlsx, ods, numbers, apkg), old Office, PDF, RTF and gzip. */
const SIGNATURES = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF-', '{\\rtf', '\x1f\x8b'];

/** Windows-1252 from 0x80 to 0x9f. Node 20 decodes these as control characters. */
const WINDOWS_EXTRAS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

function refuseBinary(): never {
  throw new InputError(
    'This is a binary file, and not an .xlsx workbook. Save it as CSV, plain text or .xlsx.',
  );
}

/** Without a mark, UTF-16 shows in its high bytes: zero, or the number of one script's block. */
function utf16Order(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  if (!sample.includes(0)) return undefined;
  const isHigh = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && byte < 9).length > 0.4 * sample.length;
  return isHigh(1) ? 'utf-16le' : isHigh(0) ? 'utf-16be' : undefined;
}

function eightBitEncoding(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return 'utf-8';
  let balance = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  // UTF-8 with some damage stays UTF-8: read any other way, all its accents would be wrong.
  const hasMarkOrOldDamage = bytes.some(
    (byte, at) => byte === 0xef && [0xbb, 0xbf].includes(bytes[at + 1]!),
  );
  return balance >= 0 || hasMarkOrOldDamage ? 'utf-8' : 'windows-1252';
}

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new InputError(
      `There is no encoding "${encoding}". Try one such as utf-8, windows-1251 or shift_jis.`,
    );
  }
}

/** An encoding that is not recognised here is the user's to choose. */
export function decodeText(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const start = String.fromCharCode(...sample.subarray(0, 8));
  if (SIGNATURES.some((signature) => start.startsWith(signature))) refuseBinary();
  const decoder = decoderFor(chosen ?? utf16Order(sample) ?? eightBitEncoding(bytes));
  const { encoding } = decoder;
  let text = decoder.decode(bytes);
  if (encoding === 'windows-1252')
    text = text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS[control.charCodeAt(0) - 0x80]!);
  const head = text.slice(0, SAMPLE_BYTES);
  const controls = [...head].filter((char) => char < '\t' || (char > '\r' && char < '\x1a')).length;
  if (controls > 0.02 * head.length) refuseBinary();
  return { text, encoding };
}
