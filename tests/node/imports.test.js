import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inProject } from "../../tools/shell.js";

test("no chain of imports leads from a folder back to itself", () => {
  const imports = {};
  for (const file of readdirSync(inProject("www", "js"), { recursive: true })) {
    if (!file.endsWith(".js")) continue;
    const folder = path.dirname(file);
    const source = readFileSync(inProject("www", "js", file), "utf8");
    const targets = [...source.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, target]) =>
      path.dirname(path.join(folder, target)),
    );
    imports[folder] = new Set([
      ...(imports[folder] ?? []),
      ...targets.filter((it) => it !== folder),
    ]);
  }
  assert.ok(imports[path.join("views", "common")].has("controller"));
  for (const [folder, direct] of Object.entries(imports)) {
    const reached = new Set(direct);
    for (const each of reached) for (const next of imports[each] ?? []) reached.add(next);
    assert.ok(!reached.has(folder), folder);
  }
});
