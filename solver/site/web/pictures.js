// The site's engine draws SVG alone. The browser makes the other kinds of picture from that.

import { html } from '../../draw/web/dom.js';

/** As in the program's pictures, there are two pixels to a point. */
const SHARPNESS = 1.5;
/** The largest canvas that Safari on a phone allows. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16000;

/** @param {string} drawing */
async function imageOf(drawing) {
  const image = html('img', { alt: '', src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });
  await image.decode();
  return image;
}

/**
 * A PNG, in base64.
 * @param {string} drawing
 */
export async function pngOf(drawing) {
  const image = await imageOf(drawing);
  const canvas = html('canvas');
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.round(side * SHARPNESS),
  );
  if (width * height > MOST_PIXELS || Math.max(width, height) > LONGEST_SIDE)
    throw new Error(`a PNG of ${width}x${height} pixels is too large for a browser; try SVG`);
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const [, base64] = canvas.toDataURL().split(',');
  if (!base64) throw new Error('this browser could not make the PNG; try SVG');
  return base64;
}

/**
 * Opens the browser's print dialog, which can save a PDF, with the drawing alone on the page.
 * @param {string} drawing
 */
export async function print(drawing) {
  const image = await imageOf(drawing);
  image.id = 'printed';
  document.getElementById(image.id)?.remove();
  document.body.append(image);
  addEventListener('afterprint', () => image.remove(), { once: true });
  window.print();
}
