// The wall: a league on a screen with nobody at the controls.

import { FAILURES } from "../../support/services.js";
import { follow, press, recordWin, startLeague, tab, tap } from "../keeper.js";
import { expect, expectAccessible, open } from "../site.js";
import { ID, LATER, comeBack, says, test } from "./live.js";

const ratings = (page) => page.locator(".wall-table td:last-child");

/** Counts the wake locks that the page holds. */
const countLocks = (page) =>
  page.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });

test("a live wall reads its sheet each minute, and backs off after failures", async ({ page, services }) => {
  await page.clock.install({ time: "2024-03-08T12:00:00" });
  await open(page, `#/sheet/${ID}?system=zone`);
  await follow(page, "Show it on a wall");
  await expect(ratings(page)).toHaveText(["1616", "1584"]);
  services.files[ID] = LATER;
  await page.clock.fastForward(60_000);
  await expect(ratings(page)).toHaveText(["1631", "1569"]);
  await says(page, "Read on 8 Mar 2024 at 12:01");

  services.failure = FAILURES.tooManyRequests;
  await page.clock.fastForward(60_000);
  await says(page, "Copy seen on 8 Mar 2024 at 12:01. The host has had too many requests");
  await expectAccessible(page);
  services.failure = undefined;
  await page.clock.fastForward(65_000);
  await expect(ratings(page)).toHaveText(["1631", "1569"]);
  await page.waitForTimeout(500);
  expect(services.readings).toBe(3);
  await page.clock.fastForward(55_000);
  await says(page, "Read on 8 Mar 2024 at 12:04");

  await follow(page, "Close");
  await says(page, "Read from the sheet");
  await page.clock.fastForward(600_000);
  await page.waitForTimeout(500);
  expect(services.readings).toBe(4);
});

test("a stored league's wall pages through its table, follows another tab, and keeps the screen awake", async ({ page, context }) => {
  const names = Array.from({ length: 12 }, (_, index) => `Player ${String.fromCharCode(65 + index)}\t${1700 - index}`);
  const address = await startLeague(page, "Zone", "Club", names.join("\n"));
  const wall = await context.newPage();
  await wall.setViewportSize({ width: 1920, height: 1080 });
  await countLocks(wall);
  await wall.clock.install();
  await open(wall, `${address}/share`);
  await wall.getByRole("link", { name: "Show it on a wall" }).click();
  await expect(ratings(wall)).toHaveCount(10);
  await expect(wall.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expect(ratings(wall).last()).toBeInViewport({ ratio: 1 });
  expect(await ratings(wall).first().evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize))).toBeGreaterThan(48);
  await wall.clock.fastForward(10_000);
  await expect(ratings(wall)).toHaveText(["1690", "1689"]);

  await recordWin(page, "Player L", "Player A");
  await says(wall, "Player L beat Player A");
  await open(page, `${address}/play`);
  await tap(page, "Player B", "Player C");
  await press(page, "Pair these 2");
  await says(wall, "Table 1 Player B v Player C");
  await expectAccessible(wall);
  await page.locator(".winner").first().click();
  await expect(wall.getByText("Playing now")).toBeHidden();
  await tab(page, "Table");

  await comeBack(wall);
  await expect.poll(() => wall.evaluate(() => window.locks)).toBe(1);
  await follow(wall, "Close");
  await expect.poll(() => wall.evaluate(() => window.locks)).toBe(0);
});
