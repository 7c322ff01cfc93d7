// Tells a browser that is too old so. It runs before the modules, in syntax that old ones can read.

// A function that returns a SIMD vector. Safari has had them since 16.4, as it has import maps.
const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** @type {Record<string, string>} They are here, since catalogs are loaded by a module. */
const TOO_OLD = {
  en: "This browser cannot run Orbcade. Update it, or use Safari 16.4 or later, Chrome, Firefox or Samsung Internet, with Lockdown Mode off.",
  ko: "이 브라우저에서는 Orbcade를 실행할 수 없어요. 브라우저를 업데이트하거나 Safari 16.4 이상, Chrome, Firefox, 삼성 인터넷을 사용하고, 차단 모드는 꺼 주세요.",
  es: "Este navegador no puede abrir Orbcade. Actualízalo, o usa Safari 16.4 o posterior, Chrome, Firefox o Samsung Internet, sin el modo de aislamiento.",
  ru: "В этом браузере Orbcade не работает. Обновите его или откройте игру в Safari 16.4 и новее, Chrome, Firefox или Samsung Internet, выключив режим блокировки.",
};

function canRunPage() {
  const hasImportMaps = "supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap");
  return hasImportMaps && CSS.supports("color", "color-mix(in srgb, red, blue)");
}

function canRunPython() {
  if (!("WebAssembly" in window && "Worker" in window)) return false;
  return WebAssembly.validate(Uint8Array.from(atob(SIMD_MODULE), (byte) => byte.charCodeAt(0)));
}

function showTooOld() {
  const asked = navigator.language.split("-")[0];
  const language = asked in TOO_OLD ? asked : "en";
  const [page, line] = [document.createElement("body"), document.createElement("p")];
  line.textContent = TOO_OLD[language];
  line.style.cssText = "max-width: 28em; margin: 30vh auto; padding: 1em; font: 1.2em sans-serif";
  page.appendChild(line);
  // The head goes too, since such a browser cannot read the styles' colors.
  for (const sheet of Array.from(document.querySelectorAll("link"))) sheet.remove();
  document.body = page;
  document.documentElement.lang = language;
  document.documentElement.dataset.unsupported = "";
}

if (!canRunPage() || ("offline" in document.documentElement.dataset && !canRunPython())) {
  showTooOld();
}
