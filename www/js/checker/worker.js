/** The entry of the worker that judges one long output. It is handed the wasm, and carries none. */
import start from "#check-glue";
import { resultOf } from "./result.js";

addEventListener("message", async ({ data: { wasm, source, requirements } }) => {
  try {
    await start({ module_or_path: wasm });
    postMessage(await resultOf(source, requirements));
  } catch {
    // The page then judges it itself, and reports what goes wrong.
    postMessage(undefined);
  }
});
