// Starts the page, which then stays loaded from screen to screen.

import { boot } from "./boot.js";
import { ignoreDoublePresses } from "./double-press.js";
import { startGamepads } from "./gamepads.js";
import { adoptLinkedLanguage, chosenLanguage, languageChoices } from "./language.js";
import { buildLayout } from "./layout.js";
import { reportLostConnections, reportUnhandledErrors } from "./notices.js";
import { followProfileChanges } from "./profile-changes.js";
import { remount, routing, startRouter } from "./router.js";
import { redrawSettings, restoreFullscreen } from "./settings.js";
import { language, setLanguage } from "./text.js";
import { transport } from "./transport.js";
import "./appearance.js";
import "./key-names.js";
import "./motion.js";

async function startPage() {
  adoptLinkedLanguage();
  const [edition] = await Promise.all([
    boot.offline && import("offline/page.js"),
    setLanguage(chosenLanguage()),
  ]);
  buildLayout();
  reportUnhandledErrors();
  ignoreDoublePresses();
  startGamepads();
  restoreFullscreen();
  languageChoices.on("change", async () => {
    await transport.whenReachable();
    if (chosenLanguage() !== language) remount();
  });
  routing.on("mounted", redrawSettings);
  routing.on("language", () => transport.isStarting && redrawSettings());
  if (edition) await edition.start();
  else {
    reportLostConnections();
    followProfileChanges();
  }
  startRouter();
}

if (!("unsupported" in document.documentElement.dataset)) startPage();
