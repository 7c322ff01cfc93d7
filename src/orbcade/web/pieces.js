// The mounted game's own pieces, for the shell's confetti, lobbies and notices.

import { onUnmount } from "./lifetime.js";
import { ORB_NAMES, orb } from "./orbs.js";

/** @typedef {(() => HTMLElement)[]} Pieces Each makes one, as wide as `--orb-size`. */

/** @type {Pieces} */
const PLAIN_ORBS = ORB_NAMES.slice(0, 8).map((name) => () => orb(name));

let pieces = PLAIN_ORBS;

/** @param {Pieces} [own] */
export function usePieces(own = PLAIN_ORBS) {
  pieces = own;
  onUnmount(() => {
    pieces = PLAIN_ORBS;
  });
}

/** @param {number} index They repeat. */
export function gamePiece(index) {
  return pieces[index % pieces.length]();
}

/** The picture above a message that fills the screen. */
export function noticePiece() {
  return pieces === PLAIN_ORBS ? orb("white") : gamePiece(0);
}
