import { expect } from "@playwright/test";
import { choose, finishedPicture, hand, screenshot } from "./images.js";
import {
  button,
  cell,
  EASY,
  FIFTEEN,
  fault,
  field,
  followToEnd,
  HARD,
  link,
  progress,
  prompt,
  shown,
  stored,
  Toy,
} from "./person.js";
import { test } from "./site.js";

test("a typed board is solved, and neither the board nor Next moves", async ({ page, site }) => {
  await page.goto(site.url);
  await field(page).pressSequentially("4 1 3 7 2 5 0 8");
  await expect(page.getByRole("cell", { name: "Row 3, column 3: tile 6" })).toBeAttached();
  await button(page, "Show me the moves").tap();
  await expect(progress(page)).toHaveText("Move 1 of 6 · proven shortest");

  const places = () =>
    Promise.all([page.locator(".board").boundingBox(), button(page, "Next").boundingBox()]);
  const first = await places();
  expect(first[0]?.width).toBeGreaterThan(360);
  await followToEnd(page, new Toy(EASY), async () => {
    await button(page, "Next").tap();
    expect(await places()).toEqual(first);
  });
  await button(page, "Back").tap();
  await expect(progress(page)).toHaveText(/Move 6 of 6/);
});

test("a numbered screenshot is read, and a new one recovers from a slip", async ({ page, site }) => {
  await page.goto(site.url);
  const toy = new Toy(FIFTEEN);
  await choose(page, "Choose an image", await screenshot(page, toy));
  await expect(page.getByRole("table", { name: "Your image" })).toBeVisible();
  expect(await shown(page)).toEqual(toy.tiles);
  await button(page, "Show me the moves").tap();
  await expect(progress(page)).toBeVisible();

  toy.obey("Push the 2 tiles right of the gap");
  await hand(page, "paste", await screenshot(page, toy));
  await expect.poll(() => shown(page)).toEqual(toy.tiles);
  await page.getByLabel("A whole run").check();
  await expect(prompt(page)).toHaveText(/Push the \d tiles/);
  await expect(page.locator(".tile.next")).toHaveCount(Number(/\d/.exec(await prompt(page).innerText())));
  await followToEnd(page, toy);
});

test("a picture is matched with its reference, and outlasts a reload", async ({ page, site }) => {
  await page.goto(site.url);
  const [toy, picture] = [new Toy(FIFTEEN), await finishedPicture()];
  await hand(page, "drop", await screenshot(page, toy, picture));
  await expect(prompt(page)).toHaveText(/finished picture/);
  await choose(page, "Finished picture", picture);
  await expect(prompt(page)).toHaveText(/Does the picture look right/);
  await button(page, "Show me the moves").tap();

  await expect(progress(page)).toBeVisible();
  toy.obey(await prompt(page).innerText());
  await button(page, "Next").tap();
  await expect.poll(() => stored(page)).toContain('"done":1');
  await page.reload();
  await expect(progress(page)).toHaveText(/Move 2 of/);
  await expect(page.locator(".stage .piece img")).toHaveCount(15);
  await followToEnd(page, toy);
});

test("corners are dragged and nudged onto a board", async ({ page, site }) => {
  await page.goto(site.url);
  const toy = new Toy(FIFTEEN);
  await choose(page, "Choose an image", await screenshot(page, toy));
  await button(page, "Corners and size").tap();
  await expect(page.getByLabel("Columns")).toHaveValue("4");
  const handle = button(page, "Top left corner");
  const place = async () => (await handle.boundingBox()) ?? { x: Number.NaN, y: Number.NaN };
  const { x, y } = await place();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 10, y + 50, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await place()).y - y)).toBe(40);
  for (let presses = 0; presses < 4; presses++) await handle.press("Shift+ArrowUp");
  expect(Math.abs((await place()).y - y)).toBeLessThan(3);
  await button(page, "Read the board").tap();
  await expect.poll(() => shown(page)).toEqual(toy.tiles);
});

test("a mistake in copying is named, and two taps mend it", async ({ page, site }) => {
  await page.goto(site.url);
  await field(page).fill("4 1 3/7 2 5/0 6 8");
  await button(page, "Show me the moves").tap();
  await expect(fault(page)).toHaveText(/copied wrongly/);
  await expect(button(page, "Show me the moves")).toBeDisabled();
  await expect(page.getByRole("button", { name: /to be checked/ }).first()).toBeVisible();
  await cell(page, 7).tap();
  await cell(page, 8).tap();
  await button(page, "Show me the moves").tap();
  await followToEnd(page, new Toy(EASY));
});

test("bad input names its cause and loses nothing", async ({ page, site }) => {
  await page.goto(site.url);
  await field(page).fill("1 2 3/4 5/7 8 0");
  await expect(fault(page)).toHaveText(/row 2 should have 3 cells/);
  await hand(page, "paste", EASY);
  await button(page, "Next").tap();
  await choose(page, "New screenshot", { name: "a.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await expect(fault(page)).toHaveText(/it is not a PNG/);
  await expect(progress(page)).toHaveText(/Move 2 of 6/);
});

test("a shared link opens its puzzle, and the address follows", async ({ page, site, browser }) => {
  await page.goto(site.url + link("1 2 3/0 8 4/7 6 5", "snail"));
  await expect(progress(page)).toHaveText(/Move 1 of 1 /);
  expect(page.url()).toBe(site.url + link("1 2 3/0 8 4/7 6 5", "1 2 3/8 0 4/7 6 5"));
  await page.goto(site.url + link(FIFTEEN));
  await expect.poll(() => shown(page)).toEqual(new Toy(FIFTEEN).tiles);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").tap();
  await expect(button(page, "Link copied")).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await browser.newPage();
  await friend.goto(address);
  await followToEnd(friend, new Toy(FIFTEEN));
  await friend.close();
});

test("what comes from a link stays text", async ({ page, site }) => {
  await page.goto(site.url + link("<b>x</b> <img/src=x>"));
  await expect(field(page)).toHaveValue("<b>x</b> <img/src=x>");
  await page.goto(site.url + link("<b> <i>/0 &lt", "<b> <i>/&lt 0"));
  await expect(page.locator(".stage .face")).toHaveText(["&lt", "<b>", "<i>"]);
  await expect(page.locator("main b, main i, main img")).toHaveCount(0);
});

test("a new link opens even if the page puts its old address back first", async ({ page, site }) => {
  await page.goto(site.url + link(HARD));
  await expect(prompt(page)).toHaveText(/Found \d+ moves/);
  await page.evaluate((next) => {
    const old = location.href;
    location.assign(next);
    history.replaceState(null, "", old);
  }, site.url + link(EASY));
  await expect(progress(page)).toHaveText(/of 6 /);
});

test("a long search shows progress and can be stopped", async ({ page, site }) => {
  await page.goto(site.url + link(HARD));
  await expect(prompt(page)).toHaveText(/Found \d+ moves/);
  await button(page, "Stop").tap();
  await expect(progress(page)).toHaveText(/not proven shortest/);
  await expect.poll(() => page.workers().length).toBe(0);
  await hand(page, "paste", EASY);
  await expect(progress(page)).toHaveText(/of 6 /);
});

test("the keyboard alone types, mends and follows", async ({ page, site }) => {
  await page.goto(site.url);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (selector: string) => {
    await page.locator(selector).first().waitFor();
    for (let tabs = 0; (await page.locator(`${selector}:focus`).count()) === 0; tabs++) {
      expect(tabs).toBeLessThan(25);
      await press("Tab");
    }
  };
  await tabTo(".sources textarea");
  await page.keyboard.type("4 1 3\n7 2 5\n0 6 8");
  await press("Control+Enter");
  await tabTo(".cell button");
  await press("ArrowDown", "ArrowDown", "ArrowRight", "Space", "ArrowRight", "Enter", "Tab", "Enter");
  await expect(progress(page)).toHaveText(/Move 1 of 6/);
  await press("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft");
  await followToEnd(page, new Toy(EASY), () => press("Space"));
});

test("a random board is played to its end by hints", async ({ page, site, browser }) => {
  await page.goto(site.url);
  await button(page, "Play").tap();
  const first = await shown(page);
  await page.getByLabel("3×3").check();
  const tiles = await shown(page);
  // The arrow keys are the board's, and do not choose another size.
  await page.keyboard.press(tiles.indexOf(0) < 3 ? "ArrowUp" : "ArrowDown");
  await button(page, "Undo").tap();
  expect(await shown(page)).toEqual(tiles);
  const toy = new Toy([0, 3, 6].map((start) => tiles.slice(start, start + 3).join(" ")).join("/"));
  while (!toy.isSolved) {
    await button(page, "Hint").tap();
    await expect(prompt(page)).toHaveText(/Push/);
    toy.obey(await prompt(page).innerText());
    await page.getByRole("button", { name: /push it/ }).tap();
  }
  await expect(prompt(page)).toHaveText(/Solved in \d+ moves/);

  const other = await browser.newPage();
  await other.goto(site.url);
  await button(other, "Play").tap();
  expect(await shown(other)).not.toEqual(first);
  await other.close();
});

test("after one visit it works offline, and can be installed", async ({ page, site, context }) => {
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await devtools.send("Network.clearBrowserCache");
  await page.close();
  site.close();

  const later = await context.newPage();
  await later.goto(site.url);
  await choose(later, "Choose an image", await screenshot(later, new Toy(FIFTEEN)));
  await expect(later.getByRole("table", { name: "Your image" })).toBeVisible();
  await button(later, "Show me the moves").tap();
  await followToEnd(later, new Toy(FIFTEEN));
});

test("a worker that fails is reported, and the next one works", async ({ page, site }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      this.dispatchEvent(new Event("error"));
    };
  });
  await page.goto(site.url + link(EASY));
  await expect(fault(page)).toHaveText(/stopped unexpectedly/);
  await button(page, "Show me the moves").tap();
  await expect(progress(page)).toHaveText(/Move 1 of 6/);
});

test("a save that cannot be opened is set aside", async ({ page, site }) => {
  await page.goto(site.url);
  await field(page).waitFor();
  await page.evaluate(() => {
    const opening = indexedDB.open("sliding-puzzle");
    opening.onsuccess = () =>
      opening.result.transaction("texts", "readwrite").objectStore("texts").put("{", "saved");
  });
  await expect.poll(() => stored(page)).toBe("{");
  await page.reload();
  await expect(fault(page)).toHaveText(/set aside/);
  expect(await stored(page, "set-aside")).toBe("{");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese, until English is chosen", async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator(".sources textarea").fill("４，１，３／７，２，５／０，８，６");
    await page.locator(".main").tap();
    await expect(progress(page)).toContainText("6");
    await expect(page).toHaveTitle("帮我解题");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh");
    await expect(page.locator("main")).not.toHaveText(/[a-z]/i);
    await expect(cell(page, 0)).toHaveAccessibleName(/^[^a-z]+$/i);
    await button(page, "English").tap();
    await followToEnd(page, new Toy(EASY));
  });
});
