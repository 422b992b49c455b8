/** `npm start`: builds everything, and serves the page. */
import { inProject, stop } from "./shell.js";

await import("./build.js");
const { serve } = await import("./serve.js");
const port = process.env.PORT ? Number(process.env.PORT) : undefined;
const { url } = await serve(inProject("www"), port).catch((error) =>
  stop(`Cannot serve on PORT=${process.env.PORT}: ${error.message}`),
);
console.log(`\nBulgarian solitaire is at ${url} (Ctrl+C stops it)`);
