// What a room's address shows in the offline edition.

import { button } from "shell/controls.js";
import { visit } from "shell/history.js";
import { root, showErrorPage } from "shell/layout.js";
import { onServer } from "shell/server-links.js";
import { loadWords, say } from "./words.js";

export async function mount() {
  await loadWords();
  const [link] = onServer({ label: say("rooms.open"), icon: "globe", to: visit.address });
  showErrorPage(say("rooms"), say(link ? "rooms.on_server" : "rooms.none"));
  if (link) root.querySelector("a")?.before(button(link));
}
