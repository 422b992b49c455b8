/** Judging a long output in a worker, so that the page keeps responding. */
import workerScript from "#built/worker.json";
import { unpackWasm } from "../wasm/load.js";
import { resultOf } from "./result.js";

/** @import { Requirements, Result, Source } from "./result.js" */

/** Output up to this many bytes is judged before a worker could start. */
const QUICK_BYTES = 100_000;

/**
 * Gives nothing if the check is cancelled, or if a site's policy forbids the worker.
 * @param {Source} source
 * @param {Requirements} requirements
 * @param {AbortSignal} signal
 * @returns {Promise<Result | undefined>}
 */
async function inWorker(source, requirements, signal) {
  const address = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  try {
    const wasm = await unpackWasm();
    signal.throwIfAborted();
    const worker = new Worker(address);
    const answer = new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = signal.onabort = () => resolve(undefined);
    });
    worker.postMessage({ wasm, source, requirements });
    return await answer.finally(() => worker.terminate());
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Judges some outputs in turn. It throws once the signal cancels it.
 * @param {Source[]} sources
 * @param {Requirements} requirements
 * @param {AbortSignal} signal
 */
export async function judgeAll(sources, requirements, signal) {
  /** @type {Result[]} */
  const results = [];
  for (const source of sources) {
    const { content } = source;
    const isLong = (typeof content === "string" ? content.length : content.size) > QUICK_BYTES;
    const result = isLong ? await inWorker(source, requirements, signal) : undefined;
    signal.throwIfAborted();
    results.push(result ?? (await resultOf(source, requirements)));
  }
  signal.throwIfAborted();
  return results;
}
