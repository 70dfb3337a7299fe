/** How Anki names a recording. */
export const SOUND = /\[sound:[^[\]]*\]/gi;

/** A comment, a tag that ends or has an attribute, a common one that need not, or an entity. "<noun>" and "a < b" are no HTML. */
export const HTML =
  /<!--|<\/[a-z][\w:-]*>|<[a-z][\w:-]*(\s*\/|\s+[\w-]+=[^<>]*)>|<(div|span|w?br|hr|img|p|b|i|u|a|em|strong|su[bp]|small|style|script|font|[ou]l|li|ruby|table|t[rdh])\b[^<>]*>|&(\w{2,8}|#\w{2,7});/i;

/** Emphasis, code and links. A sign with no partner stays, as in "*foo" for a form that is unattested. */
export function withoutMarkdown(text: string): string {
  return text
    .replace(/\[\[([^[\]]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g, '$1$2')
    .replace(/(?<![\p{L}*_`~])([*_`~]{1,3})([^*_`~]+)\1(?!\p{L})/gu, '$2');
}
