import { Parser } from 'htmlparser2';

const UNSEEN = ['style', 'script', 'rt'];
const BREAKS = ['br', 'hr', 'div', 'p', 'li'];

export function htmlToText(html: string): string {
  let [text, hidden] = ['', 0];
  const onTag =
    (step: number) =>
    (name: string): void => {
      if (UNSEEN.includes(name)) hidden += step;
      if (BREAKS.includes(name)) text += ' ';
    };
  new Parser({
    onopentagname: onTag(1),
    onclosetag: onTag(-1),
    ontext: (part) => (text += hidden ? '' : part),
  }).end(html);
  return text;
}
