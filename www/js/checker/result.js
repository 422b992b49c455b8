/** Rust's verdict on one output, as plain data. */
import { check, maxOutputBytes, unreadable } from "#check-glue";
import { fieldsOf } from "../wasm/structs.js";

/** @typedef {{ name: string, content: Blob | string }} Source Pasted text has no name. */
/** @typedef {{ cards?: number, start?: string, isStrict: boolean, answer?: Answer }} Requirements */
/** @typedef {{ line: number, piles: string, isRoundOne: boolean }} Answer What the student says that a first list is. */

/**
 * Reads UTF-8, or UTF-16 with a byte order mark, to a little past the checker's limit. The result
 * is null if the browser refuses, as it does when a file has changed since it was chosen.
 * @param {Blob} file
 * @returns {Promise<unknown>}
 */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result);
    reader.readAsText(file.slice(0, 2 * maxOutputBytes() + 4));
  });

/**
 * Judges one output.
 * @param {Source} source
 * @param {Requirements} requirements
 */
export async function resultOf({ name, content }, { cards, start, isStrict, answer }) {
  const text = typeof content === "string" ? content : await textOf(content);
  const { wrongRound, openBeginning, listing, ...facts } = fieldsOf(
    typeof text === "string"
      ? check(
          name,
          text.slice(0, maxOutputBytes() + 1),
          cards,
          isStrict,
          start,
          answer?.line,
          Boolean(answer?.isRoundOne),
        )
      : unreadable(name, "The file has changed, or cannot be read. Choose it again."),
  );
  return {
    ...facts,
    name,
    wrongRound: wrongRound && fieldsOf(wrongRound),
    openBeginning: openBeginning && fieldsOf(openBeginning),
    listing: listing.map(fieldsOf),
  };
}

/** @typedef {Awaited<ReturnType<typeof resultOf>>} Result */
