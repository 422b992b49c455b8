/** `npm run build`: builds `www/pkg`, first installing what the build lacks. */
import { buildWasm } from "./build/wasm.js";
import { ensurePackages } from "./setup/packages.js";
import { ensureWasmTarget } from "./setup/rust.js";

ensurePackages();
ensureWasmTarget();
console.error("Compiling the crate to wasm (the first time takes a minute or two)");
buildWasm("library");
buildWasm("element");
buildWasm("check");
// This import needs the packages, so it comes after them.
const { buildSite } = await import("./build/site.js");
await buildSite();
