// What the Lab takes from Chain Duel's page, so that the two look and sound alike.

import { words } from "/shell/text.js";

export { playCue, sounds } from "/games/duel/board/sounds.js";
export { GARBAGE, ORB_OF } from "/games/duel/field/balls.js";
export { landingCells } from "/games/duel/field/scenes.js";
export { FieldView } from "/games/duel/field/view.js";
export { ENTRY_COLUMN, HEIGHT, PARTNER_OFFSETS, WIDTH } from "/games/duel/steering.js";

/** Put the duel's catalog under the Lab's: its field speaks from it, and so do notation errors. */
export async function borrowWords() {
  await words.load("/games/duel/text");
  await words.load("/games/lab/text");
}
