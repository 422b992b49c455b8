import { expect, test } from "@playwright/test";
import { serve } from "../../tools/serve.js";
import { button, drawnPiles, game, state } from "../browser/helpers.js";
import { HOSTS, recipe, screenshotPath } from "./notes.js";

for (const [name, build] of Object.entries(HOSTS)) {
  test(`${name}: Step and the keys play the game, in the dark theme`, async ({ page }) => {
    const notes = build(recipe(name));
    const server = await serve(notes.site);
    // Some hosts ask a CDN for fonts or MathJax. The test stays on this machine.
    await page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await page.emulateMedia({ colorScheme: notes.system ?? "light" });
    for (const path of [notes.also, notes.page].filter(Boolean)) {
      await page.goto(server.url + path);
      await button(game(page), "Step").click();
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("ArrowLeft");
      await expect.poll(() => drawnPiles(page)).toEqual([19, 4, 8, 9, 5]);
      expect((await state(page)).round).toBe(1);
      expect(page.url()).toBe(server.url + path);
      await expect(game(page).locator(".dark")).toBeVisible();
    }
    await expect(game(page).locator("svg")).toHaveText(/^194895new$/);
    await page.screenshot({ path: screenshotPath(name) });
    await server.close();
  });
}
