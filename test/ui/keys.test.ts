import { expect, it } from 'vitest';
import { isShortcut } from '../../src/ui/components/keys';

it.each([
  [{ key: 'e' }, false],
  [{ key: 'e', altKey: true }, true],
  [{ key: 'у', altKey: true }, true],
  [{ key: 'e', altKey: true, ctrlKey: true }, true],
  [{ key: 'e', ctrlKey: true }, true],
  [{ key: 'e', metaKey: true }, true],
  [{ key: 'ę', altKey: true, ctrlKey: true }, false],
  [{ key: 'ç', altKey: true }, false],
])('%j is a shortcut: %s', (press, shortcut) => {
  expect(isShortcut({ altKey: false, ctrlKey: false, metaKey: false, ...press })).toBe(shortcut);
});
