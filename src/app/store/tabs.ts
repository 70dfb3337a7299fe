import type { LocalKey } from '../../storage/local';

/** What a tab has written: the user's data, or this device's state under one key. */
type News = 'changed' | { local: LocalKey };

const tabs = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel('alasa-nimi');

export function tellOtherTabs(news: News = 'changed'): void {
  tabs?.postMessage(news);
}

export function followOtherTabs(onData: () => unknown, onLocal: (key: LocalKey) => unknown): void {
  tabs?.addEventListener('message', ({ data }: MessageEvent<News>) =>
    data === 'changed' ? onData() : onLocal(data.local),
  );
}
