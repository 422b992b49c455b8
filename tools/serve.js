/** A static server that only this machine can reach. */
import * as esbuild from "esbuild";

/**
 * Serves a folder on loopback.
 * @param {string} folder
 * @param {number} [port] by default the first free one from 8000
 */
export async function serve(folder, port) {
  const context = await esbuild.context({});
  const server = await context.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${server.port}/`, close: () => context.dispose() };
}
