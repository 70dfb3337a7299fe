import { parseArgs } from 'node:util';
import { InputError } from '../../errors';
import { joinList } from '../../text';

type Flags = Record<string, 'string' | 'boolean'>;

export interface Arguments<Known extends Flags> {
  flags: { [Name in keyof Known]?: Known[Name] extends 'string' ? string : true };
  operands: string[];
}

/** Node's own errors for bad flags run to several lines, so the tokens are checked here. */
export function parseArguments<Known extends Flags>(
  args: string[],
  known: Known,
  maxOperands: number,
): Arguments<Known> {
  const options = Object.fromEntries(Object.entries(known).map(([name, type]) => [name, { type }]));
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(known, name)) {
      const names = Object.keys(known).map((flag) => `--${flag}`);
      throw new InputError(`Unknown flag ${rawName}. This command takes ${joinList(names)}.`);
    }
    if (known[name] === 'boolean' && value !== undefined) {
      throw new InputError(`${rawName} takes no value.`);
    }
    if (
      known[name] === 'string' &&
      (value === undefined || (!inlineValue && /^--\w/.test(value)))
    ) {
      throw new InputError(`${rawName} needs a value.`);
    }
  }
  if (positionals.length > maxOperands) {
    throw new InputError(`Unexpected argument "${positionals[maxOperands]}".`);
  }
  return { flags: values as Arguments<Known>['flags'], operands: positionals };
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InputError(`--${flag} needs a whole number from ${min} to ${max}, not "${text}".`);
}

/** Kept back from a time limit, for printing the result and leaving. */
const WIND_DOWN_SECONDS = 0.15;

/** Counts from the start of the process, so that reading the file is part of the time. */
export function secondsLeftFrom(
  flag: string | undefined,
  otherwise = Infinity,
  share = 1,
): () => number {
  const seconds = flag === undefined ? otherwise : Number(flag);
  if (!(seconds > 0)) throw new InputError(`--seconds needs a number above 0, not "${flag}".`);
  return () => share * seconds - WIND_DOWN_SECONDS - performance.now() / 1000;
}
