// Handing text to other people. Plain http has no clipboard API, so there are fallbacks.

import { field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { whileMounted } from "./lifetime.js";
import { toast } from "./notices.js";
import { t } from "./text.js";

/**
 * Where the browser refuses every way of copying, the text is left selected in a dialog.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await whileMounted(navigator.clipboard.writeText(text));
  } catch {
    const box = h("textarea", { readonly: true, rows: 4 }, text);
    const dialog = openDialog({ title: t("copy"), body: field(t("copy.by_hand"), box) });
    box.focus();
    box.select();
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  toast(t("copy.done"));
}

/**
 * Through the phone's share sheet where there is one, and else the clipboard.
 * @param {string} text
 */
// compat: api.Navigator.share, since the clipboard stands in for it.
export async function shareText(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyText(text);
  await whileMounted(navigator.share({ text })).catch(async (error) => {
    if (error.name !== "AbortError") await copyText(text);
  });
}
