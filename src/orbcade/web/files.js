// Asking the player for a file.

import { h } from "./dom.js";
import { whileMounted } from "./lifetime.js";

/** @returns {Promise<File | null>} */
export function chooseFile() {
  const input = h("input", { type: "file" });
  const chosen = new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
  });
  input.click();
  return whileMounted(chosen);
}
