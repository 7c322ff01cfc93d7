// Letting other devices in, when the server listens only to its own computer.

import { reloadDocument } from "../address.js";
import { button } from "../controls.js";
import { confirmFirst } from "../dialog.js";
import { h } from "../dom.js";
import { whileMounted } from "../lifetime.js";
import { request } from "../requests.js";
import { transport } from "../transport.js";
import { say } from "./shared.js";

async function invite() {
  if (!(await confirmFirst(say("invite"), say("invite.detail"), { label: say("invite.go") })))
    return;
  const restarted = transport.next("connect");
  await request("invite");
  await whileMounted(restarted);
  // The page's links must now name the address that other devices can reach.
  reloadDocument();
}

export function inviteOffer() {
  return h(
    "div",
    { class: "stack invite-offer" },
    h("p", { class: "soft fine" }, say("invite.note")),
    button({ label: say("invite"), icon: "globe", run: invite }),
  );
}
