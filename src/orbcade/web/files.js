// Files between the player's device and the server.

import { h } from "./dom.js";
import { Problem } from "./problem.js";

/** @returns {Promise<File | null>} */
export function chooseFile() {
  return new Promise((resolve) => {
    const input = h("input", { type: "file" });
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  });
}

/** @param {string} address */
export function download(address) {
  h("a", { href: address, download: true }).click();
}

/**
 * The server's answer, or its refusal as a `Problem`.
 * @param {string} address
 * @param {File} file
 */
export async function upload(address, file) {
  const unreachable = () => Promise.reject(new Problem({ code: "unreachable" }));
  const response = await fetch(address, { method: "POST", body: file }).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw new Problem(answer);
  return answer;
}
