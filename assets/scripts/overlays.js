// Sheets are modal dialogs, so the browser keeps focus inside them. Rust decides when they go.

/** @type {HTMLDialogElement[]} Topmost last: the order in the page does not say. */
let opened = [];

/** Puts new sheets and notices in the top layer, with the notices uppermost. */
export function raiseOverlays() {
  for (const sheet of document.querySelectorAll("dialog")) {
    if (!sheet.open) open(sheet);
  }
  for (const notice of document.querySelectorAll("[popover]")) {
    if (notice instanceof HTMLElement && "togglePopover" in notice) {
      notice.togglePopover(false);
      notice.togglePopover(true);
    }
  }
}

/** @returns {boolean} Whether a sheet was open, even one that cannot be dismissed. */
export function dismissSheet() {
  const topmost = opened.filter(isShown).at(-1);
  if (topmost) dismiss(topmost);
  return topmost !== undefined;
}

/** @param {HTMLDialogElement} sheet */
function isShown(sheet) {
  return sheet.isConnected && sheet.open;
}

/** @param {HTMLDialogElement} sheet */
function dismiss(sheet) {
  // Not the button of a sheet inside this one.
  const button = [...sheet.querySelectorAll("[data-dismiss]")].find((found) => found.closest("dialog") === sheet);
  button?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/** @param {HTMLDialogElement} sheet */
function open(sheet) {
  opened = [...opened.filter(isShown), sheet];
  sheet.oncancel = (event) => {
    event.preventDefault();
    dismiss(sheet);
  };
  // Only the backdrop is the dialog itself: its body fills the rest.
  sheet.onclick = (event) => {
    if (event.target === sheet) dismiss(sheet);
  };
  // A second Escape closes a dialog whatever `cancel` says.
  sheet.onclose = raiseOverlays;
  returnFocusAfter(sheet, document.activeElement);
  sheet.showModal();
}

/**
 * The browser does this only for a dialog that is closed, and a sheet is removed.
 * @param {HTMLDialogElement} sheet
 * @param {Element | null} opener
 */
function returnFocusAfter(sheet, opener) {
  if (!(opener instanceof HTMLElement) || opener.matches("body, input, textarea")) return;
  const watcher = new MutationObserver(() => {
    if (sheet.isConnected) return;
    watcher.disconnect();
    if (document.activeElement === document.body) opener.focus({ preventScroll: true });
  });
  watcher.observe(document.body, { subtree: true, childList: true });
}
