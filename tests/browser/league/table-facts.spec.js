// What the table and a player's page say about someone who came with a rating.

import { expectTable, field, follow, openLog, rankByPoints } from "../keeper.js";
import { expect, open, test } from "../site.js";

const players = [{ name: "Ann", rating: 1900 }, { name: "Bo", rating: 1800 }, { name: "Cy", rating: 1700 }];

/** Ann beats Bo today, for 12 points. Cy has not played. */
async function openClub(page) {
  await page.clock.setFixedTime("2024-03-04T12:00:00");
  return openLog(page, "zone", ["date,winner,loser", "2024-03-04,Ann,Bo"], { players });
}

test("nobody whose place has not changed is shown moving", async ({ page }) => {
  await openClub(page);
  await expectTable(page, "Ann 1912", "Bo 1788", "Cy 1700");
  await expect(page.locator(".ranking .moved")).toHaveCount(0);
});

test("the peak of someone who has only lost is their opening rating", async ({ page }) => {
  await open(page, `${await openClub(page)}/player/Bo`);
  await expect(page.getByText("Peak").locator("..")).toContainText("1800at the start");
});

test("a member who has not played in the season can ask what they need", async ({ page }) => {
  await openClub(page);
  await follow(page, "Seasons");
  await rankByPoints(page);
  await field(page, "For").selectOption("Cy");
  await expect(page.locator(".goals")).toContainText("To take place 2 from BoA tie against anyone.");
});
