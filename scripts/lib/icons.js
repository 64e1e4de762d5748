// Draws the logo of web/icon.svg as the PNG icons that an installed site needs.
import { PNG } from "pngjs";

const PAGE = [0x0e, 0x12, 0x20];
const TILES = [
  [0x3f, 0xd0, 0xe6],
  [0xb5, 0x7c, 0xf5],
  [0xf8, 0xcf, 0x4a],
  [0xf7, 0x66, 0x7a],
];

/**
 * The tiles keep within the circle that every launcher's mask leaves whole.
 * @param {number} size
 * @returns {Buffer}
 */
export function drawIcon(size) {
  const png = new PNG({ width: size, height: size });
  const [middle, straight, radius] = [0.145, 0.08, 0.05].map((share) => share * size);
  for (let at = 0; at < size * size; at++) {
    const [x, y] = [at % size, Math.floor(at / size)].map((it) => it + 0.5 - size / 2);
    const beyond = [x, y].map((it) => Math.max(0, Math.abs(Math.abs(it) - middle) - straight));
    const cover = Math.min(1, Math.max(0, radius + 0.5 - Math.hypot(...beyond)));
    const tile = TILES[(x > 0 ? 1 : 0) + (y > 0 ? 2 : 0)];
    png.data.set([...PAGE.map((it, i) => it + (tile[i] - it) * cover), 255], at * 4);
  }
  return PNG.sync.write(png, { colorType: 2 });
}
