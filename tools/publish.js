/**
 * `node tools/publish.js FOLDER SITE_URL REPOSITORY_URL` copies the built `www` to a folder, and adds
 * what needs an address: the links to the repository, and the picture of a shared link.
 */
import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { tag } from "../www/js/web/markup.js";
import { readPage } from "./build/html.js";
import { PREVIEW } from "./build/preview.js";
import { inProject, stop } from "./shell.js";

const [folder, ...addresses] = process.argv.slice(2);
if (addresses.length !== 2 || !addresses.every((address) => /^https?:\/\/./.test(address))) {
  stop("Usage: node tools/publish.js FOLDER SITE_URL REPOSITORY_URL");
}
const [site, repository] = addresses.map((address) => address.replace(/\/$/, ""));

const picture = Object.entries({
  "og:image": `${site}/pkg/preview.png`,
  "og:image:width": PREVIEW.width,
  "og:image:height": PREVIEW.height,
  "og:image:alt": "Five piles of cards become a staircase of 1 to 9.",
}).map(([property, content]) => tag("meta", { property, content }));
const manual = tag("a", { href: `${repository}#documentation` }, "Documentation");
const source = tag("a", { href: repository }, "Source code");
const release = tag("a", { href: `${repository}/releases/latest` }, "the latest release");
const steps = tag("a", { href: `${repository}/blob/main/docs/marking.md` }, "The manual");

const { page, find } = readPage("index.html");
find('[name="twitter:card"]').setAttribute("content", "summary_large_image");
find("head").insertAdjacentHTML("beforeend", picture.join(""));
find("#release").innerHTML = release;
find("#manual").innerHTML = `${steps} has the options.`;
find("#marking").insertAdjacentHTML("afterend", `<p class="own-page">${manual} · ${source}</p>`);

cpSync(inProject("www"), folder, { recursive: true });
writeFileSync(path.join(folder, "index.html"), page.toString());
