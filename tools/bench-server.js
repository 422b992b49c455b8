/** A server for the benchmark. Unlike the one of `npm start`, it compresses as a real site does. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/**
 * Serves a folder on loopback.
 * @param {string} folder
 */
export async function serveGzipped(folder) {
  const server = createServer(({ url = "/" }, response) => {
    const file = path.join(folder, path.normalize(url));
    const type = TYPES[path.extname(file)];
    if (!type || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    response.end(gzipSync(readFileSync(file)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close() };
}
