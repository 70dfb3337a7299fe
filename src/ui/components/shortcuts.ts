type Press = Pick<KeyboardEvent, 'key' | 'altKey' | 'ctrlKey' | 'metaKey'>;

/** Whether a key press is meant for the browser or the system. */
export function isShortcut({ key, altKey, ctrlKey, metaKey }: Press): boolean {
  // A Mac's Option types letters such as ç. So does AltGr, which reports itself as Ctrl and Alt.
  const typesLetter = altKey && (ctrlKey ? /^[^ -~]$/u : /^(?![a-z])\p{sc=Latin}$/iu).test(key);
  return metaKey || ((altKey || ctrlKey) && !typesLetter);
}
