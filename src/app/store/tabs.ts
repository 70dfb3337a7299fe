/** What a tab has written: the user's data, or this device's state under one key. */
type News = 'changed' | { local: string };

const tabs = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel('alasa-nimi');

export function tellOtherTabs(news: News = 'changed'): void {
  tabs?.postMessage(news);
}

export function followOtherTabs(onData: () => unknown, onLocal: (key: string) => unknown): void {
  tabs?.addEventListener('message', ({ data }: MessageEvent<News>) =>
    data === 'changed' ? onData() : onLocal(data.local),
  );
}
