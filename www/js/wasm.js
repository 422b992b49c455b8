/** Starting the wasm that the script carries inside itself. Nothing is fetched. */
import { initSync } from "#glue";
import packed from "#packed-wasm";

/** @type {Promise<void> | undefined} */
let loading;

async function unpackAndStart() {
  const deflated = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = await new Response(stream).arrayBuffer();
  initSync({ module: await WebAssembly.compile(bytes) });
}

/** Resolves once the rules can be called. */
export function loadRules() {
  loading ??= unpackAndStart();
  return loading;
}
