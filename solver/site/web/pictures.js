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
 * @param {string} drawing
 * @returns {Promise<Blob>}
 */
export async function pngOf(drawing) {
  const image = await imageOf(drawing);
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    SHARPNESS,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = html('canvas');
  [canvas.width, canvas.height] = [width * scale, height * scale];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error('this browser could not make the PNG; try SVG')),
    ),
  );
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
