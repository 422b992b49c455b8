/** `npm test`: builds everything, then runs the linters, the type check and every test. */
import { readdirSync } from "node:fs";
import { ensureLinters, WASM_TARGET } from "./setup/rust.js";
import { inProject, run } from "./shell.js";

/** CI runs the two halves apart, so that a new lint in a later Rust cannot block a deploy. */
const lints = !process.argv.includes("--no-lint");
const tests = !process.argv.includes("--only-lint");

await import("./build.js");
if (lints) ensureLinters();
if (tests) {
  (await import("./setup/browser.js")).ensureTestBrowser();
  (await import("./setup/languages.js")).ensureStudentLanguages();
}

const nodeTests = readdirSync(inProject("tests", "node"))
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `tests/node/${name}`);

const CLIPPY = "cargo clippy --quiet --locked";

const LINTS = [
  "cargo fmt --all --check",
  `${CLIPPY} --workspace --all-targets -- -D warnings`,
  `${CLIPPY} --no-default-features -- -D warnings`,
  `${CLIPPY} --target ${WASM_TARGET} -- -D warnings`,
  `${CLIPPY} --target ${WASM_TARGET} --no-default-features -- -D warnings`,
  `${CLIPPY} --target ${WASM_TARGET} --all-targets --all-features -- -D warnings`,
  "npx biome ci --error-on-warnings",
  "npx tsc --checkJs --strict",
];

const TESTS = [
  "cargo test --quiet --locked",
  `node --test --test-reporter=spec ${nodeTests.join(" ")}`,
  "npx playwright test --project browser",
];

for (const step of [...(lints ? LINTS : []), ...(tests ? TESTS : [])]) {
  console.log(`\n> ${step}`);
  const [program, ...args] = step.split(" ");
  run(program, args, { stdio: "inherit" });
}
console.log("\nEverything passed.");
