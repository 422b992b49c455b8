/** Rust's verdict on one output, as plain data. */
import { Checked, maxOutputBytes } from "#check-glue";

/** @typedef {{ name: string, content: Blob }} Source Pasted text has no name. */
/** @typedef {{ cards?: number, isStrict: boolean }} Demands */

/**
 * A browser refuses a file that has changed since it was chosen.
 * @param {Source} source
 * @param {Demands} demands
 */
async function judge({ content }, { cards, isStrict }) {
  // One byte past the limit shows Rust that there is more.
  const bytes = await content
    .slice(0, maxOutputBytes() + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes)
    return Checked.unreadable("The file has changed, or cannot be read. Choose it again.");
  return new Checked(new Uint8Array(bytes), cards, isStrict);
}

/**
 * @param {Source} source
 * @param {Demands} demands
 */
export async function resultOf(source, demands) {
  const checked = await judge(source, demands);
  const result = {
    name: source.name,
    verdict: checked.verdict(),
    message: checked.message(),
    replayFrom: [...checked.replayFrom()],
    wrongRound: checked.wrongRound(),
    listing: checked.listing(),
    csvRow: checked.csvRow(source.name),
  };
  checked.free();
  return result;
}

/** @typedef {Awaited<ReturnType<typeof resultOf>>} Result */
