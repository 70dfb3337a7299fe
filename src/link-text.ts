/** Bytes as text that survives a messenger: base64url, with a full stop between its runs. */

/** Some messengers cut a link that has over 300 base64 characters in a row. */
const RUN = /.{1,200}/g;
/** And some drop a final hyphen or underscore, so this follows one. */
const GUARD = '.0';

/** Discord's messages hold no more. */
export const SAFE_LINK_LENGTH = 2000;

/** A sentence's full stop or bracket is often taken for part of its link. */
export function withoutSentenceEnd(text: string): string {
  return text.replace(/[.,;:!?)\]>*"'”’»…。]{1,5}$/, '');
}

/** The route of the first link to the app in a pasted message, whichever copy of the app it names. */
export function routeIn(message: string): string | undefined {
  const route = /#\/\S*/.exec(message)?.[0];
  return route && withoutSentenceEnd(route);
}

export function toLinkText(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return (text.match(RUN) ?? []).join('.') + (/[-_]$/.test(text) ? GUARD : '');
}

/** Undefined if the text holds anything else. */
export function fromLinkText(linked: string): Uint8Array<ArrayBuffer> | undefined {
  const text = withoutSentenceEnd(linked)
    .replace(/(?<=[-_])\.0$/, '')
    .replaceAll('.', '');
  if (/[^\w-]/.test(text) || text.length % 4 === 1) return undefined;
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
