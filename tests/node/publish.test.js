import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "../../tools/shell.js";

const run = (tool, ...words) =>
  spawnSync(process.execPath, [inProject("tools", tool), ...words], { encoding: "utf8" });

test("only a published site links to its repository, and names its picture", () => {
  const folder = inProject(".build", "published");
  assert.equal(
    run("publish.js", folder, "https://example.org/game/", "https://example.com/a&b").status,
    0,
  );
  const html = readFileSync(`${folder}/index.html`, "utf8");
  assert.ok(html.includes('"og:image" content="https://example.org/game/pkg/preview.png"'));
  assert.ok(html.includes('<a href="https://example.com/a&amp;b">Source code</a>'));
  assert.ok(html.includes('a&amp;b/releases/latest">the latest release</a>'));
  const png = readFileSync(`${folder}/pkg/preview.png`);
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
  assert.doesNotMatch(readFileSync(inProject("www", "index.html"), "utf8"), /og:image|Source code/);
  assert.match(run("publish.js", folder, "", "https://example.com").stderr, /Usage/);
});

test("a release's tag must name the version of both packages", () => {
  const { version } = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
  assert.equal(run("check-version.js", `v${version}`).status, 0);
  const { status, stderr } = run("check-version.js", "v0.0.0");
  assert.equal(status, 1);
  assert.match(stderr, /The tag is v0.0.0, but Cargo.toml has/);
});

test("the job that tests also makes the site, and the job that deploys runs nothing", () => {
  const workflow = readFileSync(inProject(".github", "workflows", "test.yml"), "utf8");
  const job = (name) => workflow.split(/^ {2}(?=\w+:$)/m).find((text) => text.startsWith(name));
  assert.match(job("test:"), /npm test.*tools\/publish\.js.*upload-pages-artifact/s);
  assert.deepEqual(job("deploy:").match(/(?<=(?:uses|run): )[^@\n]+/g), ["actions/deploy-pages"]);
});

test("zip, whose unstable API is used, has an exact version", () => {
  assert.match(readFileSync(inProject("Cargo.toml"), "utf8"), /^zip = { version = "=[\d.]+"/m);
});
