/** `npm test`: builds everything, then runs the linters, the type check and every test. */
import { readdirSync } from "node:fs";
import { ensureLinters, WASM_TARGET } from "./setup/rust.js";
import { inProject, run } from "./shell.js";

await import("./build.js");
ensureLinters();
const { ensureBrowser } = await import("./setup/browser.js");
ensureBrowser();

const nodeTests = readdirSync(inProject("tests", "node"))
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `tests/node/${name}`);

const STEPS = [
  "cargo fmt --all --check",
  "cargo clippy --quiet --locked --workspace --all-targets -- -D warnings",
  `cargo clippy --quiet --locked --target ${WASM_TARGET} -- -D warnings`,
  `cargo clippy --quiet --locked --target ${WASM_TARGET} --all-targets --all-features -- -D warnings`,
  "npx biome ci --error-on-warnings",
  "npx tsc --checkJs --strict",
  "cargo test --quiet --locked",
  `node --test --test-reporter=spec ${nodeTests.join(" ")}`,
  "npx playwright test --project browser",
];

for (const step of STEPS) {
  console.log(`\n> ${step}`);
  const [program, ...args] = step.split(" ");
  run(program, args, { stdio: "inherit" });
}
console.log("\nEverything passed.");
