// Every screen, checked by axe and photographed into `target/web-tests` for a person to look at.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { choose, finishedPicture, hand, screenshot } from "./images.js";
import { button, cell, FIFTEEN, fault, field, HARD, progress, prompt, Toy } from "./person.js";
import { test } from "./site.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
];

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every screen fits, and axe finds nothing", async ({ page, site }, info) => {
  test.slow();
  const look = async (name: string, prepare = async () => {}) => {
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await prepare();
        await page.evaluate(() => scrollTo(0, 0));
        await page.screenshot({ path: info.outputPath(`${name}-${screen.width}-${colorScheme}.png`) });
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
          .toBeLessThanOrEqual(screen.width);
        await expect.soft(page.locator(".main"), name).toBeInViewport({ ratio: 1 });
      }
      // One scheme is checked on the wide layout, and the other on the narrow one.
      if (colorScheme === "dark") await page.setViewportSize(SCREENS[1]);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    }
  };
  const [toy, picture] = [new Toy(FIFTEEN), await finishedPicture()];
  await page.goto(site.url);
  await field(page).fill("5 1 7 3 9 2 11");
  await look("give");

  await choose(page, "Choose an image", await screenshot(page, toy));
  await expect(page.getByRole("table", { name: "Your image" })).toBeVisible();
  await look("check");
  await button(page, "Corners and size").tap();
  await look("corners");

  await hand(page, "paste", "4 1 3/7 2 5/0 6 8");
  await expect(fault(page)).toHaveText(/copied wrongly/);
  await cell(page, 1).tap();
  await look("mistake");

  await hand(page, "paste", HARD);
  // A search may end at any moment, and the other metric starts another.
  const keepSearching = async () => {
    if (await progress(page).isVisible()) await page.getByRole("radio", { checked: false }).click();
    await expect(prompt(page)).toHaveText(/Found/, { timeout: 2000 });
  };
  await look("search", () => expect(keepSearching).toPass({ timeout: 60_000 }));
  await page.keyboard.press("Escape");
  await button(page, "Next").tap();
  await look("follow");

  await button(page, "New puzzle").tap();
  await choose(page, "Choose an image", await screenshot(page, toy, picture));
  await expect(prompt(page)).toHaveText(/finished picture/);
  await look("goal");
  await page.setViewportSize(SCREENS[0]);
  const [wanted, dock] = await Promise.all(
    [".wanted", ".dock"].map((part) => page.locator(part).boundingBox()),
  );
  expect(wanted && wanted.y + wanted.height).toBeLessThanOrEqual(dock?.y ?? 0);
  await choose(page, "Finished picture", picture);
  await expect(prompt(page)).toHaveText(/look right/);
  await button(page, "Show me the moves").tap();
  await expect(progress(page)).toBeVisible();
  await look("pieces");

  await button(page, "Play").tap();
  await button(page, "Hint").tap();
  await expect(prompt(page)).toHaveText(/Push/);
  await look("play");
});
