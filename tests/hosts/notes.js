/** Real notes, built from the recipes in `docs/embedding.md` as a teacher would paste them. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inProject } from "../../tools/shell.js";

/** A block of code under a heading. */
export function recipe(name, index = 0) {
  const manual = readFileSync(inProject("docs", "embedding.md"), "utf8");
  const [, section] = manual.split(new RegExp(`^### .*${name}.*\\n`, "m"));
  return [...section.matchAll(/```\w+\n([\s\S]*?)```/g)][index][1];
}

/** A fresh folder with these files. */
export function folderWith(name, files) {
  const folder = inProject(".build", "hosts", name);
  rmSync(folder, { recursive: true, force: true });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  }
  return folder;
}

export const screenshotPath = (name) =>
  inProject(".build", "hosts", `${name.replaceAll(" ", "-")}.png`);

export const script = () => readFileSync(inProject("www", "pkg", "bulgarian-solitaire.js"));

const tool = (cwd, command) =>
  execFileSync("micromamba", ["run", "-p", process.env.HOST_TOOLS, ...command.split(" ")], { cwd });

const markdown = (snippet) => `# A card game\n\nText before.\n\n${snippet}\nText after.\n`;

/** Each host writes its notes, builds them, and tells where the page with the game is. */
export const HOSTS = {
  mdBook(snippet) {
    const folder = folderWith("mdbook", {
      "book.toml": '[book]\ntitle = "Notes"\n[output.html]\ndefault-theme = "navy"\n',
      "src/SUMMARY.md": "- [Before](a.md)\n- [Game](game.md)\n- [After](b.md)\n",
      "src/a.md": "# Before\n",
      "src/b.md": "# After\n",
      "src/game.md": markdown(snippet),
      "src/bulgarian-solitaire.js": script(),
    });
    tool(folder, "mdbook build");
    return { site: `${folder}/book`, page: "game.html" };
  },

  "MkDocs Material"(snippet) {
    const folder = folderWith("mkdocs", {
      "mkdocs.yml":
        "site_name: Notes\ntheme: {name: material, font: false, palette: {scheme: slate}}\n",
      "docs/index.md": "# Before\n",
      "docs/game.md": markdown(snippet),
      "docs/more.md": "# After\n",
      "docs/bulgarian-solitaire.js": script(),
    });
    tool(folder, "mkdocs build --quiet");
    return { site: `${folder}/site`, page: "game/" };
  },

  Sphinx(snippet) {
    const folder = folderWith("sphinx", {
      "conf.py":
        'extensions = ["myst_parser"]\nhtml_theme = "furo"\nhtml_static_path = ["_static"]\n' +
        'html_theme_options = {"navigation_with_keys": True}\n',
      "index.rst": `A card game\n===========\n\nText before.\n\n${snippet}\nText after.\n\n.. toctree::\n\n   myst\n`,
      "myst.md": markdown(snippet.replace(/^.*\n\n/, "").replace(/^ +/gm, "")),
      "_static/bulgarian-solitaire.js": script(),
    });
    tool(folder, "sphinx-build -q . _build");
    return { site: `${folder}/_build`, page: "index.html", also: "myst.html", system: "dark" };
  },

  Quarto(snippet) {
    const header = (embed) =>
      `---\nformat: {html: {theme: [darkly, offline.scss], embed-resources: ${embed}}}\n---\n\n`;
    const folder = folderWith("quarto", {
      // The theme would otherwise fetch a font while the notes are built.
      "offline.scss": "/*-- scss:defaults --*/\n$web-font-path: false;\n",
      "game.qmd": header(false) + markdown(snippet),
      "whole.qmd": header(true) + markdown(snippet),
      "bulgarian-solitaire.js": script(),
    });
    tool(folder, "quarto render whole.qmd --quiet");
    tool(folder, "quarto render game.qmd --quiet");
    return { site: folder, page: "game.html", also: "whole.html" };
  },

  "reveal.js"(snippet) {
    const folder = folderWith("reveal", {
      "index.html": `<!doctype html><title>Slides</title>
        <link rel="stylesheet" href="dist/reveal.css"><link rel="stylesheet" href="dist/theme/black.css">
        <div class="reveal"><div class="slides"><section>Before</section>${snippet}<section>After</section></div></div>
        <script src="dist/reveal.js"></script><script>Reveal.initialize({ hash: true })</script>`,
      "bulgarian-solitaire.js": script(),
    });
    cpSync(inProject("node_modules", "reveal.js", "dist"), `${folder}/dist`, { recursive: true });
    return { site: folder, page: "index.html#/1" };
  },

  Marp(snippet) {
    const folder = folderWith("marp", {
      "slides.md": `---\nclass: invert\n---\n\n# Before\n\n---\n\n${snippet}\n---\n\n# After\n`,
      "bulgarian-solitaire.js": script(),
    });
    const [name, ...flags] = recipe("Marp", 1).trim().split(" ");
    const program = path.join(process.env.HOST_PACKAGES, "node_modules", ".bin", name);
    execFileSync(program, flags, { cwd: folder, stdio: "ignore" });
    return { site: folder, page: "slides.html#2" };
  },

  VitePress(snippet) {
    const folder = folderWith("vitepress", {
      ".vitepress/config.mjs": recipe("VitePress", 1).replace(
        "export default {",
        'export default { appearance: "force-dark",',
      ),
      "index.md": markdown(snippet),
      "public/bulgarian-solitaire.js": script(),
    });
    const packages = path.join(process.env.HOST_PACKAGES, "node_modules");
    symlinkSync(packages, `${folder}/node_modules`);
    execFileSync(path.join(packages, ".bin", "vitepress"), ["build"], { cwd: folder });
    return { site: `${folder}/.vitepress/dist`, page: "index.html" };
  },

  Jupyter(source) {
    const cell = { id: "a", cell_type: "code", metadata: {}, execution_count: null, outputs: [] };
    const notebook = { nbformat: 4, nbformat_minor: 5, metadata: {}, cells: [{ ...cell, source }] };
    const folder = folderWith("jupyter", {
      "game.ipynb": JSON.stringify(notebook),
      "bulgarian-solitaire.js": script(),
    });
    tool(folder, "jupyter nbconvert --log-level=ERROR --execute --to html --theme dark game.ipynb");
    return { site: folder, page: "game.html" };
  },
};
