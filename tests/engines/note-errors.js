window.pageErrors = [];

{
  // No fault: it says that a size will be reported a frame later, and nothing was thrown.
  const DEFERRED_RESIZE = "ResizeObserver loop completed with undelivered notifications.";
  const note = (...parts) =>
    parts[0] === DEFERRED_RESIZE || window.pageErrors.push(parts.map(String).join(" "));
  // Capturing also hears a script, style or picture that did not load.
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) =>
      message ? note(message, `${filename}:${lineno}`) : note("Not loaded:", target.outerHTML),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(reason, reason?.stack));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note("Blocked:", blockedURI));
  console.error = note;
}
