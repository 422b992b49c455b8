/** Compiling the crate to wasm, and packing it as text for a script to carry. */
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { WASM_TARGET } from "../setup/rust.js";
import { inProject, outputOf, run } from "../shell.js";

/** Where Cargo writes, which a user's settings can change. */
function targetFolder() {
  const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  return JSON.parse(metadata ?? "{}").target_directory;
}

/**
 * Compiles the crate, and returns the file.
 * @param {string} feature
 */
function compile(feature) {
  // Panic messages name source files. This keeps the builder's home folder out of them.
  const cargoHome = process.env.CARGO_HOME ?? path.join(homedir(), ".cargo");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=` };
  const what = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", feature];
  const profile = feature === "_check" ? "wasm-check" : "wasm";
  const how = ["--quiet", "--locked", "--profile", profile, "--target", WASM_TARGET];
  run("cargo", ["rustc", ...what, ...how], { env });
  return path.join(targetFolder(), WASM_TARGET, profile, "bulgarian_solitaire.wasm");
}

/**
 * Writes `.build/NAME/glue.js` and `packed.js`, which `imports` in package.json point to.
 * @param {"library" | "element" | "check"} name
 */
export function buildWasm(name) {
  const folder = inProject(".build", name);
  const compiled = compile(`_${name}`);
  run("cargo", ["run", "--quiet", "--locked", "--package", "bindgen-step", "--", compiled, folder]);

  const optimised = path.join(folder, "optimised.wasm");
  const wasmOpt = inProject("node_modules", "binaryen", "bin", "wasm-opt");
  const passes = ["-Oz", "--strip-debug"];
  run(process.execPath, [wasmOpt, ...passes, path.join(folder, "glue_bg.wasm"), "-o", optimised]);

  // A server's gzip cannot compress base64 well, so the wasm is deflated first.
  const packed = deflateSync(readFileSync(optimised), { level: 9 }).toString("base64");
  writeFileSync(path.join(folder, "packed.js"), `export default "${packed}";\n`);
}
