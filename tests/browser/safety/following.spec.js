// A followed league is not replaced unasked by a link that is dated in the future, or that lacks its games.

import { notice, press } from "../keeper.js";
import { keepAs } from "../night/club.js";
import { club, copied, keeperOf, visitor, win } from "../sharing/club.js";
import { expect, expectAccessible, open, reload, test } from "../site.js";
import { storedLeague } from "./storing.js";

const GAMES = [win("2024-03-04", 2, 0), win("2024-03-07", 1, 3), win("2024-03-08", 0, 1)];

/** The link that a keeper makes on a day, of a league with the first so many games. */
async function linkOn(newProfile, day, games) {
  const keeper = await newProfile();
  await keeperOf(keeper, club({ log: GAMES.slice(0, games) }), "link");
  await reload(await visitor(keeper, day));
  return copied(keeper, "Copy the league link");
}

const followedGames = async (page) => (await storedLeague(page, "club")).log.length;

test.beforeEach(async ({ page, newProfile }) => {
  await open(await visitor(page), await linkOn(newProfile, "2024-03-07", 2));
  await keepAs(page, "Follow it");
  await expect(page.getByText("Following, as of 7 Mar 2024")).toBeVisible();
});

test("a link dated 2036 is queried, and today's link follows it even if it was accepted", async ({ page, newProfile }) => {
  await open(page, await linkOn(newProfile, "2036-03-08", 2));
  await expect(page.getByText("This link is dated 8 Mar 2036, which is in the future.")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Replace it with this one");
  await expect(page.getByText("Following, as of 8 Mar 2024")).toBeVisible();

  await open(page, await linkOn(newProfile, "2024-03-08", 3));
  await expect.poll(() => followedGames(page)).toBe(3);
  await expect(notice(page)).toContainText("Your copy has moved on to this link.");
});

test("a later link that lacks a game replaces the copy only when asked to", async ({ page, newProfile }) => {
  await open(page, await linkOn(newProfile, "2024-03-08", 1));
  await expect(page.getByText("It lacks 1 result that your copy has.")).toBeVisible();
  expect(await followedGames(page)).toBe(2);
  await press(page, "Replace it with this one");
  await expect.poll(() => followedGames(page)).toBe(1);
});

test("a copy that is already dated 2036 moves on to today's link", async ({ page, newProfile }) => {
  await page.evaluate((key) => localStorage.setItem(key, localStorage[key].replace(/("followedTo":")2024/, "$12036")), "ladderbook.league.club");
  await reload(page);
  await expect(page.getByText("Following, as of 7 Mar 2036")).toBeVisible();
  await open(page, await linkOn(newProfile, "2024-03-08", 3));
  await expect.poll(() => followedGames(page)).toBe(3);
});
