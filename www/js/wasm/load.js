/** Starting the wasm that the script carries inside itself. Nothing is fetched. */
import start from "#glue";
import packed from "#packed-wasm";

/** @type {Promise<void> | undefined} */
let loading;

/** The bytes of the wasm. */
export function unpackWasm() {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(deflated);
  writer.close();
  return new Response(readable).arrayBuffer();
}

/** Resolves once the rules can be called. Older Chromium cannot start them synchronously. */
export function loadWasm() {
  loading ??= (async () => {
    await start({ module_or_path: await unpackWasm() });
  })();
  return loading;
}
