// The lifetime of the mounted screen. Whatever a screen starts ends when its signal aborts.
//
// A screen waits only through `whileMounted`, or through what is built on it: requests, `wait`,
// `animate` and dialogs. So none of its code runs after it is unmounted, and the signal that is
// current is always that of the code that asks for it.

let mounted = new AbortController();

export function screenSignal() {
  return mounted.signal;
}

/** End the mounted screen's lifetime, and begin the next one's. */
export function endScreen() {
  mounted.abort();
  mounted = new AbortController();
}

/**
 * @param {() => void} cleanUp
 * @returns {() => void} Cancels it.
 */
export function onUnmount(cleanUp) {
  const { signal } = mounted;
  if (signal.aborted) cleanUp();
  else signal.addEventListener("abort", cleanUp, { once: true });
  return () => signal.removeEventListener("abort", cleanUp);
}

/**
 * Settles as the promise does, or never if the screen is unmounted first. A rejection would run the
 * caller's `catch` and `finally` over the next screen.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function whileMounted(promise) {
  const { signal } = mounted;
  return new Promise((resolve, reject) => {
    promise.then(
      (value) => signal.aborted || resolve(value),
      (error) => signal.aborted || reject(error),
    );
  });
}

/**
 * Listen for an event anywhere on the page.
 * @template {keyof WindowEventMap | "visibilitychange"} Type
 * @param {Type} type
 * @param {(event: (WindowEventMap & DocumentEventMap)[Type]) => unknown} listener
 * @param {AbortSignal} [signal] One from `scopedController`, to stop sooner.
 */
export function listen(type, listener, signal = mounted.signal) {
  const target = type === "visibilitychange" ? document : window;
  target.addEventListener(type, /** @type {EventListener} */ (listener), { signal });
}

/** For a part of the screen that may end early. It also aborts when the screen is unmounted. */
export function scopedController() {
  const controller = new AbortController();
  const forget = onUnmount(() => controller.abort());
  controller.signal.addEventListener("abort", forget);
  return controller;
}

/**
 * @param {number} ms
 * @param {() => unknown} run
 * @returns {() => void} Cancels it.
 */
export function after(ms, run) {
  const timer = setTimeout(() => {
    forget();
    run();
  }, ms);
  const forget = onUnmount(() => clearTimeout(timer));
  return () => {
    forget();
    clearTimeout(timer);
  };
}

/**
 * @param {number} ms
 * @param {() => unknown} run
 * @returns {() => void} Stops it.
 */
export function every(ms, run) {
  const timer = setInterval(run, ms);
  const forget = onUnmount(() => clearInterval(timer));
  return () => {
    forget();
    clearInterval(timer);
  };
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function wait(ms) {
  return new Promise((resolve) => after(ms, resolve));
}

/** @param {(time: number) => unknown} draw */
export function onNextFrame(draw) {
  const { signal } = mounted;
  requestAnimationFrame((time) => signal.aborted || draw(time));
}

/**
 * @param {Element} element
 * @param {(size: DOMRectReadOnly) => unknown} onResize
 */
export function observeSize(element, onResize) {
  const { signal } = mounted;
  // Removing the element resizes it one last time. An abort listener would keep it in memory.
  const observer = new ResizeObserver(([{ contentRect }]) =>
    signal.aborted ? observer.disconnect() : onResize(contentRect),
  );
  observer.observe(element);
}

/**
 * Put an element over the whole page.
 * @param {Element} element
 * @returns {() => void} Removes it.
 */
export function addToBody(element) {
  document.body.append(element);
  const forget = onUnmount(() => element.remove());
  return () => {
    forget();
    element.remove();
  };
}
