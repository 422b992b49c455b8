/** The package's types, as a project that installs it sees them. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { inProject } from "../../tools/shell.js";

const PLAIN = `import "bulgarian-solitaire/bulgarian-solitaire.js";
import "bulgarian-solitaire/bulgarian-solitaire.de.js";
import "bulgarian-solitaire/bulgarian-solitaire-check.js";
import { Solitaire } from "bulgarian-solitaire";
const game = document.createElement("bulgarian-solitaire");
game.addEventListener("change", ({ detail }) => Solitaire.new_from(detail.piles));
game.addEventListener("answer", ({ detail }) => detail.right satisfies boolean);
game.addEventListener("click", (event) => event.clientX);
const checker = document.createElement("bulgarian-solitaire-check");
checker.addEventListener("verdict", ({ detail }) => detail.rounds_checked satisfies number);
// @ts-expect-error
checker.addEventListener("verdict", ({ detail }) => detail.piles);
`;

const REACT = `import "bulgarian-solitaire/bulgarian-solitaire.js";
export const notes = <p>
  <bulgarian-solitaire piles={[5, 3]} until={2} transcript id="a" onanswer={(it) => it.detail.round}>Text</bulgarian-solitaire>
  <bulgarian-solitaire-check cards="45" strict onverdict={(it) => it.detail.message} />
</p>;
// @ts-expect-error
export const wrong = <bulgarian-solitaire view="table" />;
`;

for (const [module, moduleResolution] of [
  ["node16", "node16"],
  ["preserve", "bundler"],
]) {
  for (const [file, source] of [
    ["plain.mts", PLAIN],
    ["react.tsx", REACT],
  ]) {
    test(`${file} compiles under ${moduleResolution}`, (t) => {
      const folder = mkdtempSync(path.join(tmpdir(), "consumer-"));
      t.after(() => rmSync(folder, { recursive: true }));
      const installed = (...names) => path.join(folder, "node_modules", ...names);
      for (const name of ["package.json", "www/pkg"]) {
        cpSync(inProject(name), installed("bulgarian-solitaire", name), { recursive: true });
      }
      if (source === REACT)
        symlinkSync(inProject("node_modules", "@types"), installed("@types"), "junction");
      const compilerOptions = {
        module,
        moduleResolution,
        strict: true,
        noEmit: true,
        jsx: "react-jsx",
        types: [],
        noUncheckedSideEffectImports: true,
      };
      writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
      writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }');
      writeFileSync(path.join(folder, file), source);
      const tsc = inProject("node_modules", "typescript", "bin", "tsc");
      const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", folder], {
        encoding: "utf8",
      });
      assert.equal(status, 0, stdout);
    });
  }
}
