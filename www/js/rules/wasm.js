/** Starting the wasm that the script carries inside itself. Nothing is fetched. */
import start from "#glue";
import packed from "#packed-wasm";

/** @type {Promise<void> | undefined} */
let loading;

/** Older Chromium refuses to start a module of this size synchronously. */
async function unpackAndStart() {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(deflated);
  writer.close();
  await start({ module_or_path: await new Response(readable).arrayBuffer() });
}

/** Resolves once the rules can be called. */
export function loadRules() {
  loading ??= unpackAndStart();
  return loading;
}
