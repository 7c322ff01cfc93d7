// A screenshot's file as pixels for the reader. The browser decodes and shrinks it.

import { h } from "shell/dom.js";
import { whileMounted } from "shell/lifetime.js";
import { Problem } from "shell/problem.js";
import { t } from "shell/text.js";

// These agree with screenshot/picture.py and cli/pictures.py.
const MOST_MEGABYTES = 20;
const MOST_MEGAPIXELS = 25;
const WORKING_PIXELS = 320_000;
const LONGEST_SIDE = 2000;
const MOST_PACKED = 900_000;

const PNG_MARK = 0x89504e47;
/** A grainy picture packs small enough once it has lost its lowest bits. */
const BITS_KEPT = [0xff, 0xfc, 0xf0];

/** @param {File} file */
export const isPicture = (file) =>
  file.type.startsWith("image/") || /\.(png|jpe?g|webp)$/i.test(file.name);

/**
 * @param {Blob} file
 * @returns {Promise<HTMLCanvasElement>} At the size that is read.
 */
export async function decodePicture(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("too_large");
  // A small PNG can hold a huge picture, which should not be unpacked just to be measured.
  const head = new DataView(await whileMounted(file.slice(0, 24).arrayBuffer()));
  if (head.byteLength === 24 && head.getUint32(0) === PNG_MARK)
    checkSize({ width: head.getUint32(16), height: head.getUint32(20) });
  const bitmap = await whileMounted(createImageBitmap(file)).catch(() => {
    throw refusal("unreadable");
  });
  try {
    checkSize(bitmap);
    return shrunk(bitmap);
  } finally {
    bitmap.close();
  }
}

/**
 * Rows of red, green and blue bytes, deflated, in base 64.
 * @param {HTMLCanvasElement} canvas
 */
export async function packPixels(canvas) {
  const { width, height } = canvas;
  const rgb = penOf(canvas)
    .getImageData(0, 0, width, height)
    .data.filter((_, index) => index % 4 < 3);
  let pixels = "";
  for (const bits of BITS_KEPT) {
    const plain = new Blob([rgb.map((value) => value & bits)]).stream();
    const deflated = new Response(plain.pipeThrough(new CompressionStream("deflate")));
    const bytes = new Uint8Array(await whileMounted(deflated.arrayBuffer()));
    pixels = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    if (pixels.length <= MOST_PACKED) break;
  }
  return { width, height, pixels };
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {{width: number, height: number}} size */
function checkSize({ width, height }) {
  if (width * height > MOST_MEGAPIXELS * 1e6) throw refusal("too_large");
}

/** @param {"too_large" | "unreadable"} cause */
function refusal(cause) {
  const limits = { megabytes: MOST_MEGABYTES, megapixels: MOST_MEGAPIXELS };
  return new Problem({ code: `picture_${cause}`, message: t(`picture.${cause}`, limits) });
}

/**
 * By halves, since a browser that shrinks further in one step may skip a tube's thin wall.
 * @param {ImageBitmap} bitmap
 */
function shrunk(bitmap) {
  const { width, height } = bitmap;
  const side = Math.max(width, height);
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)), LONGEST_SIDE / side);
  /**
   * @param {CanvasImageSource} source
   * @param {number} by
   */
  const drawn = (source, by) => {
    const [across, down] = [width, height].map((length) => Math.max(Math.floor(length * by), 1));
    const canvas = h("canvas", { width: across, height: down });
    penOf(canvas).drawImage(source, 0, 0, across, down);
    return canvas;
  };
  let source = /** @type {CanvasImageSource} */ (bitmap);
  for (let by = 0.5; by > scale; by /= 2) source = drawn(source, by);
  return drawn(source, scale);
}
