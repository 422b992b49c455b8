/** The size that the board's picture is drawn for, before it is scaled to fit. */

/** The picture is drawn for this font, and grows with the element's, down to this width. */
const BASE_FONT = 15;
const NARROWEST = 280;

/** A wider picture would be shrunk to fit the paper. */
const WIDEST_IN_PRINT = 680;

/** The size while the real one is unknown, as on a hidden slide that gets printed. */
export const DEFAULT_SIZE = { width: 640, height: 300 };

/**
 * @param {HTMLElement} board
 * @param {boolean} isPrinting
 */
export function pictureSizeOf(board, isPrinting) {
  const { clientWidth, clientHeight } = board;
  const font = Number.parseFloat(getComputedStyle(board).fontSize);
  const forScreen = Math.min(font / BASE_FONT, Math.max(1, clientWidth / NARROWEST));
  const scale = Math.max(forScreen, isPrinting ? clientWidth / WIDEST_IN_PRINT : 0);
  return { width: Math.round(clientWidth / scale), height: Math.round(clientHeight / scale) };
}
