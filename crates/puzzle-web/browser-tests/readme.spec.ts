// Photographs the page for the READMEs, into `assets/readme/`. `npm run readme` runs it, and needs ImageMagick.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { finishedPicture, hand, screenshot } from "./images.js";
import { FIFTEEN, progress, prompt, Toy } from "./person.js";
import { test } from "./site.js";

for (const [locale, name] of Object.entries({ "en-GB": "phone.png", "zh-CN": "phone.zh.png" })) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: "reduce" } });

    test(`${name} @readme`, async ({ page, site }, info) => {
      const shots: string[] = [];
      const shoot = async () => {
        shots.push(info.outputPath(`${shots.length}.png`));
        await page.locator(".main").blur();
        await page.screenshot({ path: shots.at(-1) });
      };
      const [toy, picture, main] = [new Toy(FIFTEEN), await finishedPicture(), page.locator(".main")];
      await page.goto(site.url);
      await main.waitFor();
      await hand(page, "paste", await screenshot(page, toy));
      await expect(page.locator("figure")).toBeVisible();
      await shoot();
      await main.tap();
      await expect(progress(page)).toBeVisible();
      for (let moves = 0; moves < 3; moves++) await main.tap();
      await shoot();

      await page.emulateMedia({ colorScheme: "dark" });
      await page.getByRole("button", { name: /New puzzle|换一道题/ }).tap();
      await hand(page, "paste", await screenshot(page, toy, picture));
      await expect(page.locator("[data-screen=goal] .wanted")).toBeVisible();
      await hand(page, "paste", picture);
      await expect(prompt(page)).toHaveText(/look right|图片拼对了吗/);
      await main.tap();
      await expect(progress(page)).toBeVisible();
      await shoot();

      const framed = ["-bordercolor", "#8a8f98", "-border", "1", "-background", "none", "-splice", "24x0"];
      const joined = ["+append", "-chop", "24x0", "+repage", "-strip", "+dither", "-colors", "255"];
      const file = fileURLToPath(new URL(`../../../assets/readme/${name}`, import.meta.url));
      execFileSync("convert", [...shots, ...framed, ...joined, file]);
    });
  });
}
