import { decodeHTML } from 'entities/decode';

/** How Anki names a recording. */
export const SOUND = /\[sound:[^[\]]*\]/gi;

export function withoutHtml(text: string): string {
  return decodeHTML(
    text
      .replace(/<(br|\/?div|\/?p|\/?li)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z!][^<>]*>/gi, '')
      .replace(SOUND, ''),
  );
}

/** Emphasis, code and links. A sign with no partner stays, as in "*foo" for a form that is unattested. */
export function withoutMarkdown(text: string): string {
  return text
    .replace(/\[\[([^[\]]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g, '$1$2')
    .replace(/(?<![\p{L}*_`~])([*_`~]{1,3})([^*_`~]+)\1(?!\p{L})/gu, '$2');
}
