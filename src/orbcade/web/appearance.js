// The theme and the strength of the pieces' shapes, as attributes of <html> that styles follow.

import { followPreference } from "./preferences.js";

/** The top of each theme's sky, for the browser's own bars. */
const BAR_COLORS = { dark: "#0b1030", light: "#9fd8f2" };

const { dataset } = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function shapesAreBold() {
  return dataset.shapes === "bold";
}

function colorBrowserBars() {
  const isDark = dataset.theme === "auto" ? systemIsDark.matches : dataset.theme === "dark";
  const color = BAR_COLORS[isDark ? "dark" : "light"];
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", color);
}

followPreference("theme", "auto", (theme) => {
  dataset.theme = ["dark", "light"].includes(theme) ? theme : "auto";
  colorBrowserBars();
});
systemIsDark.addEventListener("change", colorBrowserBars);

followPreference("shapes", "subtle", (shapes) => {
  dataset.shapes = shapes === "bold" ? "bold" : "subtle";
});
