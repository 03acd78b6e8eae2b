// A member who follows a league from its lasting address, and addresses that a social site has added to.

import { expect, expectAccessible, goOffline, offlineReady, open, reload, test } from "../site.js";
import { CLUB_TABLE, button, club, copied, copiedLink, expectTable, keeperOf, share, visitor, win } from "./club.js";

/** Bo has also beaten Di, for 11 and 4. */
const LATER = club({ log: [win("2024-03-04", 2, 0), win("2024-03-07", 1, 3)] });
const LATER_TABLE = ["Ann 248", "Cy 110", "Bo 109", "Di 44"];

async function followFrom(page, address) {
  await open(await visitor(page), address);
  await button(page, "Keep").click();
  await button(page, "Follow it").click();
  await expect(page.getByText(/^Following, as of/)).toBeVisible();
}

test("Home lists a followed league once, and it opens at the newest table", async ({ page, host }) => {
  host.publish("club.json", JSON.stringify(club()));
  await followFrom(page, "#/at/club.json");
  await open(page, "#/");
  await expect(page.getByRole("heading", { name: "Your leagues" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Friday Club" })).toHaveCount(1);

  host.publish("club.json", JSON.stringify(LATER));
  await page.evaluate(() => localStorage.removeItem("ladderbook.recent"));
  await page.getByRole("link", { name: "Friday Club" }).click();
  await expectTable(page, LATER_TABLE);

  await offlineReady(page);
  await goOffline(page, host);
  await reload(page);
  await expect(page.getByText("This copy may be out of date. The host could not be reached")).toBeVisible();
  await expectTable(page, LATER_TABLE);
  await expectAccessible(page);
});

test("a followed file of results moves on when its tab returns", async ({ page, host }) => {
  const results = "date,winner,loser\n2024-03-01,Ann,Bo\n";
  host.publish("club.csv", results);
  await followFrom(page, "#/at/club.csv?system=zone");
  host.publish("club.csv", `${results}2024-03-02,Ann,Bo\n`);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  // 1616 against 1584 expects 0.546, and 32 × 0.454 is 14.53.
  await expectTable(page, ["Ann 1631", "Bo 1569"]);
});

test("a published file that lacks the followed copy's games is asked about", async ({ page, host }) => {
  host.publish("club.json", JSON.stringify(LATER));
  await followFrom(page, "#/at/club.json");
  host.publish("club.json", JSON.stringify(club()));
  await reload(await visitor(page, "2024-03-09"));
  await page.getByRole("link", { name: "Stay with my copy" }).click();
  await expect(page.getByText("Replace the copy that you follow?")).toHaveCount(0);
  await expectTable(page, LATER_TABLE);
});

test("forgetting a lasting address deletes the copy of its file", async ({ page, host }) => {
  const isCopied = () => page.evaluate(async () => Boolean(await caches.match("club.json")));
  host.publish("club.json", JSON.stringify(club()));
  await open(await visitor(page), "#/at/club.json");
  await expectTable(page, CLUB_TABLE);
  expect(await isCopied()).toBe(true);
  await open(page, "#/");
  await button(page, "Forget Friday Club").click();
  await expect.poll(isCopied).toBe(false);
});

test("no link carries on a query, and an address that has one can be pasted", async ({ page, host }) => {
  await keeperOf(page, club());
  await open(page, "index.html?fbclid=IwAR1#/league/club/share");
  expect(await copiedLink(page)).toContain(`${host.url}index.html#/s/`);
  await share(page, "forum");
  expect(await copied(page, "Copy the post")).not.toContain("fbclid");
  expect(page.url()).toBe(`${host.url}index.html#/league/club/share/forum`);

  host.publish("other.json", JSON.stringify(club({ id: "other" })));
  await open(page, "./#/leagues");
  await page.getByLabel("Link", { exact: true }).fill(`${host.url}index.html?fbclid=IwAR1#/at/other.json`);
  await button(page, "Open the link").click();
  await expectTable(page, CLUB_TABLE);
});
