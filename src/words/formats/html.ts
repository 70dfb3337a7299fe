import { Tokenizer, type TokenizerCallbacks as Callbacks } from 'htmlparser2';

const UNSEEN = /^(style|script|rt|rp)$/i;
const BREAKS =
  /^(br|hr|div|p|li|[oud]l|d[dt]|t[rdh]|table|h\d|blockquote|section|pre|summary|(fig)?caption)$/i;

/** By the library's tokenizer alone, as its parser slows with each tag that is open. */
export function htmlToText(html: string): string {
  let [text, isHidden] = ['', false];
  const onTag = (opens: boolean) => (start: number, end: number) => {
    const name = html.slice(start, end);
    if (UNSEEN.test(name) || /^ruby$/i.test(name)) isHidden = opens && UNSEEN.test(name);
    if (BREAKS.test(name)) text += ' ';
  };
  const listeners = {
    onopentagname: onTag(true),
    onclosetag: onTag(false),
    ontext: (start: number, end: number) => (text += isHidden ? '' : html.slice(start, end)),
    ontextentity: (code: number) => (text += isHidden ? '' : String.fromCodePoint(code)),
  };
  const get = (known: object, name: string): unknown => Reflect.get(known, name) ?? (() => {});
  const tokenizer = new Tokenizer({}, new Proxy(listeners, { get }) as Callbacks);
  tokenizer.write(html);
  tokenizer.end();
  return text;
}
