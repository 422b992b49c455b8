/** Installing the parts of Rust that a plain installation lacks. */
import { existsSync } from "node:fs";
import { findProgram, inProject, outputOf, preferPrograms, stop, succeeds } from "../shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** conda-forge's wasm target fits only its own compiler, so both are installed. */
const CONDA_PACKAGES = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`];
const CONDA_FOLDER = inProject(".build", "conda-rust");

function hasWasmTarget() {
  const folder = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

/** Switches to the project's own copy of Rust, and tells whether that can build wasm. */
function switchToCondaRust() {
  if (!existsSync(CONDA_FOLDER)) return false;
  preferPrograms(`${CONDA_FOLDER}/bin`);
  return hasWasmTarget();
}

/** Makes sure that Rust can compile to wasm: by rustup, else from conda-forge. */
export function ensureWasmTarget() {
  if (!findProgram("cargo"))
    stop("Rust is missing: cargo is not on the PATH. Install it with rustup.");
  if (hasWasmTarget() || switchToCondaRust()) return;
  if (findProgram("rustup")) {
    console.error(`Installing Rust's ${WASM_TARGET} target with rustup`);
    if (succeeds("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return;
  }
  if (findProgram("micromamba")) {
    console.error("Installing Rust with its wasm target from conda-forge into .build/conda-rust/");
    const create = ["create", "-qy", "-p", CONDA_FOLDER, "-c", "conda-forge", ...CONDA_PACKAGES];
    if (succeeds("micromamba", create) && switchToCondaRust()) return;
  }
  stop(
    `Rust's ${WASM_TARGET} target is missing, and neither rustup nor micromamba installed it.\n` +
      `Install rustup, and run: rustup target add ${WASM_TARGET}`,
  );
}

/** Makes sure that rustfmt and clippy are there. */
export function ensureLinters() {
  for (const [command, component] of [
    ["fmt", "rustfmt"],
    ["clippy", "clippy"],
  ]) {
    if (outputOf("cargo", [command, "--version"])) continue;
    console.error(`Installing ${component} with rustup`);
    if (!succeeds("rustup", ["component", "add", component])) {
      stop(`${component} is missing, and rustup did not install it.`);
    }
  }
}
