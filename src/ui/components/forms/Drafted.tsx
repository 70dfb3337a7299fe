import type { JSX } from 'preact';
import { openDraft, type Draft } from '../../../app/store/drafts';
import { useTask } from '../hooks';
import { Await } from '../tasks/Await';

interface Props<Content> {
  name: string;
  upgrade?: (stored: Content) => Content;
  children: (draft: Draft<Content>) => JSX.Element;
}

export function Drafted<Content>({ name, upgrade, children }: Props<Content>): JSX.Element {
  return <Await task={useTask(() => openDraft<Content>(name, upgrade), [name])}>{children}</Await>;
}
