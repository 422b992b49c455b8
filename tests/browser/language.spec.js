import { translations } from "../../tools/build/languages.js";
import { board, built, button, drawnColumns, expect, game, test } from "./helpers.js";
import { openHost, SCRIPT, SITE, serveHost, tag } from "./host.js";

const scriptFor = (lang) => `<script src="/pkg/bulgarian-solitaire.${lang}.js"></script>`;
const steps = (page) => page.locator(".step");

test("two scripts on one page both speak, by each tag's own or inherited language", async ({
  page,
}) => {
  const tags = `<div lang="de-AT">${tag()}${tag('lang="fr"')}${tag('lang="es"')}${tag('lang=""')}</div>`;
  await openHost(page, scriptFor("de") + tags);
  await page.addScriptTag({ url: "/pkg/bulgarian-solitaire.fr.js" });
  await expect(steps(page)).toHaveText(["Schritt", "Avancer", "Step", "Step"]);
  const marks = await page.locator(".frame").evaluateAll((all) => all.map((it) => it.lang));
  expect(marks).toEqual(["de", "fr", "en", "en"]);
  await page.locator("body > div").evaluate((notes) => notes.setAttribute("lang", "fr"));
  await expect(board(page)).toHaveAccessibleName(/des tas de 20, 5, 1, 9 et 10/);
});

test("the English script carries no other language, and says that it speaks English", async ({
  page,
}) => {
  expect(built("bulgarian-solitaire.js")).not.toContain("Stapel");
  await openHost(page, `<html lang="de">${SCRIPT}${tag()}`);
  await expect(game(page).locator(".frame")).toHaveAttribute("lang", "en");
});

test("a frame takes its language from its address", async ({ page }) => {
  await serveHost(page, "");
  await page.goto(`${SITE}/embed.html#piles=x&lang=zh`);
  await expect(button(page, "发牌")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("“x”不是数");
});

for (const [lang] of await translations()) {
  test(`${lang} has room for the question beside the staircase`, async ({ page }) => {
    for (const goal of [72, 40]) {
      const finished = tag(`round="39" goal="${goal}"`);
      await openHost(
        page,
        `${scriptFor(lang)}<div lang="${lang}" style="width: 320px">${finished}</div>`,
      );
      const words = await game(page).locator(".puzzle").boundingBox();
      expect(words.height).toBeGreaterThan(30);
      const covered = (await drawnColumns(page)).filter(
        ({ x, top, width }) =>
          x - width / 2 < words.x + words.width && top < words.y + words.height,
      );
      expect(covered).toEqual([]);
    }
  });

  test(`${lang} fits 280 px in every view, with its buttons in one row`, async ({ page }) => {
    expect(built(`bulgarian-solitaire.${lang}.js`)).toMatch(/^[\n\t -~]*$/);
    await openHost(
      page,
      `${scriptFor(lang)}<div lang="${lang}" style="width: 280px">${tag('round="1"')}</div>`,
    );
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await board(page).locator("text").first().waitFor({ state: "attached" });
      const overflowing = await game(page).evaluate((element) => {
        const { left, right } = element.getBoundingClientRect();
        const sticksOut = (box) => box.width && (box.left < left - 1 || box.right > right + 1);
        const parts = [...element.shadowRoot.querySelectorAll("button, label, p, text")];
        return parts
          .filter((part) => sticksOut(part.getBoundingClientRect()))
          .map((part) => part.textContent);
      });
      expect(overflowing).toEqual([]);
    }
    const rows = await page
      .locator(".controls > button")
      .evaluateAll((all) => new Set(all.map((it) => it.offsetTop)).size);
    expect(rows).toBe(1);
  });
}
