// Following what another tab or device does to this browser's profile.

import { boot } from "./boot.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { remount, routing } from "./router.js";
import { readTabStorage, writeTabStorage } from "./tab-storage.js";
import { t } from "./text.js";
import { transport } from "./transport.js";

/** Only the first tab to reload still has the old cookie, so each notes it for itself. */
const SIGNED_OUT = "signed-out";

export function followProfileChanges() {
  transport.on("merged", async () => {
    boot.profile = await transport.request("profile", {});
    remount();
  });
  transport.on("signedOut", () => writeTabStorage(SIGNED_OUT, "true"));
  if (boot.was_signed_out || readTabStorage(SIGNED_OUT)) {
    routing.next("mounted").then(tellOfSignOut);
  }
}

function tellOfSignOut() {
  writeTabStorage(SIGNED_OUT, null);
  openDialog({
    title: t("signed_out.title"),
    body: h("p", {}, t("signed_out.detail")),
    actions: [{ label: t("continue"), look: "primary" }],
    outlivesScreen: true,
  });
}
