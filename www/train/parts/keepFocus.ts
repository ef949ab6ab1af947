/** When the control that has the focus is removed, the nearest element around it that is left takes the focus. */
export function keepFocus(root: HTMLElement): () => void {
  let path: HTMLElement[] = [];
  function remember(event: FocusEvent) {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  }
  const observer = new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const heir = path.find(({ isConnected }) => isConnected);
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", remember);
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}
