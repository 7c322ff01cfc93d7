// The profile: its nickname, and bringing it to another device.

import { reloadDocument, routeUrl } from "../address.js";
import { boot } from "../boot.js";
import { button } from "../controls.js";
import { confirmFirst, openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { whileMounted } from "../lifetime.js";
import { toast } from "../notices.js";
import { post } from "../post.js";
import { request } from "../requests.js";
import { t } from "../text.js";
import { grouped, lineForm, loadOnlineStyleAndWords, say } from "./shared.js";

/** @param {() => unknown} [onRenamed] */
function nicknameForm(onRenamed) {
  const plan = { label: say("nickname"), action: say("save"), value: boot.profile.nickname };
  return lineForm(plan, async (nickname) => {
    boot.profile.nickname = await request("rename", { nickname });
    toast(say("nickname.saved", { name: boot.profile.nickname }));
    onRenamed?.();
  });
}

/** @returns {Promise<void>} Resolves when the dialog closes. */
export function openNickname() {
  const dialog = openDialog({
    title: say("nickname.change"),
    body: [nicknameForm(() => dialog.close()), h("p", { class: "soft" }, say("nickname.note"))],
  });
  dialog.element.querySelector("input")?.select();
  dialog.element.querySelector("input")?.focus();
  return dialog.closed;
}

function pairing() {
  return [
    h("h3", {}, say("pair")),
    h("p", { class: "soft" }, say("pair.note")),
    h("img", { class: "qr", src: pairingPicture(), alt: say("pair.picture") }),
  ];
}

function transfer() {
  const shown = h("div", { class: "stack", role: "status" });
  const run = async () => {
    const { code, lasts_ms } = await request("transfer");
    const note = say("transfer.lasts", { count: lasts_ms / 60_000 });
    fill(shown, h("p", { class: "code long" }, grouped(code, 4)), h("p", { class: "soft" }, note));
  };
  return [
    h("h3", {}, say("transfer")),
    h("p", { class: "soft" }, say("transfer.note")),
    button({ label: say("transfer.make"), icon: "share", run }),
    shown,
  ];
}

function claim() {
  const plan = { label: say("claim.code"), action: say("claim.use"), isCode: true };
  const form = lineForm(plan, (code) => whileMounted(claimProfile(code)));
  return [h("h3", {}, say("claim")), h("p", { class: "soft" }, say("claim.note")), form];
}

/** @param {() => unknown} onDone */
function signOutButton(onDone) {
  const label = say("forget");
  const forget = () => request("signoutothers");
  const run = async () => {
    if (await confirmFirst(label, say("forget.note"), { label, look: "danger", run: forget })) {
      onDone();
      toast(say("forget.done"));
    }
  };
  return button({ label, icon: "lock", look: "danger", run });
}

export async function openProfile() {
  await loadOnlineStyleAndWords();
  const dialog = openDialog({
    title: t("profile"),
    look: "profile",
    body: [
      nicknameForm(),
      h("p", { class: "soft" }, say("nickname.note")),
      ...(boot.profile.owner ? pairing() : [...transfer(), ...claim()]),
      signOutButton(() => dialog.close()),
    ],
  });
}

/** The QR code changes after each sign-out. */
function pairingPicture() {
  return routeUrl(`pair.svg?at=${Date.now()}`);
}

/**
 * Take over the profile that a transfer code names. Its cookie needs a new document.
 * @param {string} code
 */
async function claimProfile(code) {
  await post("claim", JSON.stringify({ code }));
  reloadDocument();
}
