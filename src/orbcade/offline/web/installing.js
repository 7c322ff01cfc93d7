// Putting the site on the home screen, where Safari also stops clearing its storage.

import { Emitter } from "shell/emitter.js";

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} Chrome's. It works once. */
let offer = null;

/** @type {Emitter<{change: null}>} */
export const installOffers = new Emitter();

/** @param {Event | null} event */
function setOffer(event) {
  offer = /** @type {typeof offer} */ (event);
  installOffers.emit("change", null);
}

// compat: api.Window.beforeinstallprompt_event, since the page names the menu where it is lacking.
addEventListener("beforeinstallprompt", setOffer);
// compat: api.Window.appinstalled_event, since it only withdraws that offer.
addEventListener("appinstalled", () => setOffer(null));

/** @returns {"prompt" | "share_menu" | "browser_menu" | null} Null if there is no need or no way. */
export function wayToInstall() {
  if (matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches) return null;
  if (offer) return "prompt";
  if (!matchMedia("(pointer: coarse)").matches) return null;
  // Only iOS has this property.
  return "standalone" in navigator ? "share_menu" : "browser_menu";
}

export async function promptToInstall() {
  const taken = offer;
  setOffer(null);
  await taken?.prompt();
}
