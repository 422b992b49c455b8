/** The sizes of deck that have a special use. */
import { maxMappedCards } from "#glue";

export { standardCards } from "#glue";

/** A browser counts the 12,132,164 positions of this deck in under a second. */
const MAX_COUNTED_CARDS = 78;

/**
 * The largest deck for a view that visits every position. It is 0 for any other view.
 * @param {string} view
 */
export const limitOf = (view) => ({ map: maxMappedCards(), lengths: MAX_COUNTED_CARDS })[view] ?? 0;
