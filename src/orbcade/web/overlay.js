// Placing an element above everything else, or over the player's board.

/**
 * Lift an element of the page above any open dialog. Before Safari 17 there are no popovers, and
 * only a dialog's own children can show above it.
 * @param {HTMLElement} element
 */
export function raise(element) {
  // compat: api.HTMLElement.showPopover, since the branch below stands in for it.
  if (element.showPopover) {
    // compat: html.global_attributes.popover, since showPopover came with it.
    element.setAttribute("popover", "manual");
    element.showPopover();
  } else {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    dialog?.append(element);
    dialog?.addEventListener(
      "close",
      () => dialog.contains(element) && document.body.append(element),
    );
  }
}

/**
 * Shift an element to the middle of the one that a game has marked `data-own-board`, if any has.
 * @param {HTMLElement} element
 */
export function centerOverOwnBoard(element) {
  element.style.translate = "";
  const board = document.querySelector("[data-own-board]")?.getBoundingClientRect();
  if (!board) return;
  const own = element.getBoundingClientRect();
  const across = board.x + board.width / 2 - (own.x + own.width / 2);
  const down = board.y + board.height / 2 - (own.y + own.height / 2);
  element.style.translate = `${across}px ${down}px`;
}
