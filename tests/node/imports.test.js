import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inProject } from "../../tools/shell.js";

function assertNoCircle(imports) {
  for (const [name, direct] of Object.entries(imports)) {
    const reached = new Set(direct);
    for (const each of reached) for (const next of imports[each] ?? []) reached.add(next);
    assert.ok(!reached.has(name), name);
  }
}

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
  assertNoCircle(imports);
});

test("no chain of imports leads from a file of the command's mark back to itself", () => {
  const top = inProject("src", "cli", "mark");
  const files = readdirSync(top, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const imports = {};
  for (const file of files) {
    const source = readFileSync(path.join(top, file), "utf8");
    const parent = path.join(file, file.endsWith("mod.rs") ? "../.." : "..");
    const folders = { "super::": parent, "crate::mark::": ".", "": path.dirname(file) };
    const uses = source.matchAll(/^(?:pub )?use (super::|crate::mark::|)([a-z_:]+)/gm);
    imports[file] = [...uses].flatMap(([, from, names]) => {
      const [first, second = ""] = names.split("::");
      const places = [`${first}/${second}.rs`, `${first}.rs`, `${first}/mod.rs`];
      return (
        places.map((it) => path.join(folders[from], it)).find((it) => files.includes(it)) ?? []
      );
    });
  }
  assert.ok(imports["unpack.rs"].includes(path.join("language", "mod.rs")));
  assertNoCircle(imports);
});
