/** A picture as a PNG. */

import { withCardsAsLines } from "../shapes/card-art.js";
import { dashesOf, svgNode } from "../shapes/svg.js";
import { html } from "../web/dom.js";
import { FONT, PALETTE } from "./picture.js";

/** @import { Drawn } from "../shapes/shapes.js" */
/** @import { Picture } from "./picture.js" */

/** Enough pixels for print, and no more than the canvas of a phone can hold. */
const SHARPNESS = 3;
const MAX_PIXELS = 16_000_000;
const MAX_SIDE = 16_000;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Drawn} shape
 */
function draw(context, shape) {
  const { fill, stroke, attributes } = svgNode(shape);
  context.globalAlpha = shape.alpha ?? 1;
  context.fillStyle = PALETTE[fill ?? "paper"];
  if (shape.kind === "text") {
    context.font = `${shape.bold ? "bold " : ""}${shape.size}px ${FONT}`;
    context.textAlign = shape.anchor === "middle" ? "center" : shape.anchor;
    context.translate(shape.x, shape.y);
    context.rotate(((shape.angle ?? 0) * Math.PI) / 180);
    context.fillText(shape.text, 0, 0);
    return;
  }
  if (shape.kind === "lines" && shape.origin) {
    context.translate(shape.origin.x, shape.origin.y);
    context.rotate((shape.origin.angle * Math.PI) / 180);
    context.scale(shape.origin.scale[0], shape.origin.scale[1]);
  }
  const path = new Path2D(`${attributes.d}`);
  if (fill) context.fill(path);
  if (!stroke) return;
  context.strokeStyle = PALETTE[stroke];
  context.lineWidth = shape.weight ?? 1;
  if (shape.dashed) context.setLineDash(dashesOf(shape.weight));
  context.stroke(path);
}

/**
 * The picture as a `data:` address.
 * @param {Picture} picture
 */
export function pngAddress({ width, height, shapes }) {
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
  context.scale(scale, scale);
  context.lineJoin = context.lineCap = "round";
  context.fillStyle = PALETTE.paper;
  context.fillRect(0, 0, width, height);
  for (const shape of withCardsAsLines(shapes)) {
    context.save();
    draw(context, shape);
    context.restore();
  }
  return canvas.toDataURL("image/png");
}
