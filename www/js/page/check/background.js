/** Judging a long output in a worker, so that the page stays alive meanwhile. */
import { unpackWasm } from "../../rules/wasm.js";
import { resultOf } from "./result.js";

/** @import { Demands, Result, Source } from "./result.js" */

/** Output up to this many bytes is judged before a worker could start. */
const QUICK_BYTES = 200_000;

/**
 * Gives nothing where a site's policy forbids the worker.
 * @param {Source} source
 * @param {Demands} demands
 * @returns {Promise<Result | undefined>}
 */
async function inWorker(source, demands) {
  const address = URL.createObjectURL(new Blob([CHECK_WORKER], { type: "text/javascript" }));
  try {
    const worker = new Worker(address);
    const answer = new Promise((settle) => {
      worker.onmessage = ({ data }) => settle(data);
      worker.onerror = () => settle(undefined);
    });
    worker.postMessage({ wasm: await unpackWasm(), source, demands });
    return await answer.finally(() => worker.terminate());
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * @param {Source} source
 * @param {Demands} demands
 */
export const judged = async (source, demands) =>
  (source.content.size > QUICK_BYTES && (await inWorker(source, demands))) ||
  resultOf(source, demands);
