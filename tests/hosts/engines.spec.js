import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { fileUrl } from "../browser/helpers.js";
import { ENGINES } from "./engines.js";
import { folderWith, recipe, screenshotPath, script } from "./notes.js";

const inside = (selector) =>
  `document.querySelector("bulgarian-solitaire").shadowRoot?.querySelector("${selector}")`;

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`${engine}: the page, the one file, both tags and a scaled slide work from a folder`, async () => {
    const folder = folderWith(engine, {
      "index.html": `<!doctype html><body style="background:#222;color:#ddd">${recipe("HTML")}`,
      "slide.html": `<!doctype html><div style="width:900px;transform:scale(0.55);transform-origin:10% 10%">${recipe("HTML")}</div>`,
      "bulgarian-solitaire.js": script(),
    });
    const browser = await launch();
    const expectText = (expression) =>
      expect.poll(() => browser.run(`${expression}?.textContent`), { timeout: 20_000 });
    try {
      for (const [name, url] of Object.entries({
        page: fileUrl("index.html"),
        "one file": fileUrl("pkg/bulgarian-solitaire.html"),
        tag: pathToFileURL(`${folder}/index.html`).href,
      })) {
        await browser.open(url);
        await expectText(inside(".step")).toBe("Step");
        await browser.click(inside(".step"));
        await expectText(inside("svg")).toBe("194895new");
        expect(
          await browser.run(`${inside("svg")}.getBoundingClientRect().height`),
        ).toBeGreaterThan(250);
        await browser.screenshot(screenshotPath(`${engine} ${name}`));
      }
      expect(await browser.run(`${inside(".dark")} !== null`)).toBe(true);
      const underline = `getComputedStyle(${inside("[role=tab]")}).textDecorationLine`;
      expect(await browser.run(underline)).toBe("underline");
      await browser.click(inside("[role=tab]:nth-child(3)"));
      await expectText(inside("svg")).toBe("89,134 positions");
      await browser.screenshot(screenshotPath(`${engine} map`));

      await browser.open(pathToFileURL(`${folder}/slide.html`).href);
      await expectText(inside("svg")).toBe("2051910");
      for (const count of ["text:first-child", "text:last-child"]) {
        const box = await browser.run(`JSON.stringify(${inside(count)}.getBoundingClientRect())`);
        const { x, y, width } = JSON.parse(box);
        await browser.clickAt({ x: x + width / 2, y: y - 20 });
      }
      await expectText(inside("svg")).toBe("1951911");

      const output = encodeURIComponent("Start: 1 1 1\n3\n2 1\n2 rounds");
      await browser.open(`${fileUrl("check.html")}#output=${output}`);
      const checker = `document.querySelector("bulgarian-solitaire-check").shadowRoot`;
      await expectText(`${checker}?.querySelector(".headline")`).toBe("Right");
    } finally {
      await browser.close();
    }
  });
}
