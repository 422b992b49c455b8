/** A picture as a PNG. */
import { html } from "../web/dom.js";
import { PALETTE } from "./picture.js";
import { svgAddress, svgFile } from "./svg-file.js";

/** Enough pixels for print, and no more than the canvas of a phone can hold. */
const SHARPNESS = 3;
const MAX_PIXELS = 16_000_000;
const MAX_SIDE = 16_000;

/**
 * The picture as a `data:` address. The browser draws it from the SVG file.
 * @param {import("./picture.js").Picture} picture
 */
export async function pngAddress(picture) {
  const { width, height } = picture;
  const fits = Math.min(
    Math.sqrt(MAX_PIXELS / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
  const scale = Math.min(SHARPNESS, fits);
  const canvas = html("canvas", {
    width: Math.floor(width * scale),
    height: Math.floor(height * scale),
  });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw a PNG. Choose SVG.");
  const image = html("img", { src: svgAddress(svgFile(picture)) });
  await image.decode();
  context.fillStyle = PALETTE.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
