/**
 * When the focused control leaves the page, as Hint and Cancel do, the focus passes to what held
 * it. Otherwise a screen reader would start again from the top.
 */
export function keepFocus(root: HTMLElement): void {
  let holders: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    holders = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (document.activeElement !== document.body || holders[0]?.isConnected !== false) return;
    const holder = holders.find(({ isConnected }) => isConnected)!;
    if (holder.tabIndex < 0) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
