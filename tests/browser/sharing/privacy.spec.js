// What is made for members has no former names, and no notes unless the keeper shares them.

import { notice, openSettings, press, tab } from "../keeper.js";
import { download, expect, open, test } from "../site.js";
import { button, club, CLUB_TABLE, copied, copiedLink, expectTable, keeperOf, linkIn, share, visitor, win } from "./club.js";

const PHONE = "Ring 555 0100";

function clubWithSecrets(changes) {
  const league = club({ version: 2, log: [{ ...win("2024-03-04", 2, 0), note: PHONE }], ...changes });
  league.players[0].formerNames = ["Oldname"];
  return league;
}

const contentsOf = (page, link) => page.evaluate((link) => JSON.stringify(window.ladderbook.fromLink(link)), link);

function expectNoSecrets(text) {
  expect(text).toContain("Ann");
  expect(text).not.toMatch(/Oldname|555 0100/);
}

test("the post's link, the members' links and a season's link leave out notes and former names", async ({ page }) => {
  await keeperOf(page, clubWithSecrets());
  expectNoSecrets(await contentsOf(page, linkIn(await copied(page, "Copy the post"))));
  expectNoSecrets(await contentsOf(page, await copiedLink(page)));
  expectNoSecrets(await contentsOf(page, await copiedLink(page, "standings")));
  await open(page, "#/league/club/season");
  expectNoSecrets(await contentsOf(page, await copied(page, "Copy link")));
});

test("the published file leaves them out, and is no backup", async ({ page }) => {
  await keeperOf(page, clubWithSecrets({ address: "club.json", notBackedUp: 1 }), "link");
  expectNoSecrets((await download(button(page, "Download club.json").last())).text);
  await openSettings(page);
  await expect(page.getByText("Not backed up yet").first()).toBeVisible();
});

test("the keeper can choose to share notes, and never former names", async ({ page }) => {
  await keeperOf(page, clubWithSecrets(), "link");
  await page.getByText("Notes, and other links").click();
  await press(page, "Share notes with members");
  await expect(notice(page)).toContainText("Members can now read notes.");
  await expect(page.getByText("the published file include every note")).toBeVisible();
  await share(page, "forum");
  const contents = await contentsOf(page, linkIn(await copied(page, "Copy the post")));
  expect(contents).toContain(PHONE);
  expect(contents).not.toContain("Oldname");
});

test("an organiser's link is whole, and a season posted from it is not", async ({ page, newProfile }) => {
  await keeperOf(page, clubWithSecrets());
  const link = await copiedLink(page, "organiser's");
  expect(await contentsOf(page, link)).toMatch(/Oldname[^]*555 0100/);

  const organiser = await visitor(await newProfile());
  await open(organiser, `${link}/season`);
  await expect(organiser.getByText("It holds private notes or former names, so do not pass it on.")).toBeVisible();
  expectNoSecrets(await contentsOf(organiser, await copied(organiser, "Copy link")));
});

test("whoever takes over from a standings link is told that it cannot be merged", async ({ page, newProfile }) => {
  await keeperOf(page, clubWithSecrets());
  const successor = await visitor(await newProfile());
  await open(successor, await copiedLink(page, "standings"));
  await press(successor, "Keep");
  await expect(successor.getByText("cannot be merged with the original")).toBeVisible();
});

test("a new keeper takes over from a members' link, and an organiser's link brings back the rest", async ({ page, newProfile }) => {
  await keeperOf(page, clubWithSecrets());
  const successor = await visitor(await newProfile());
  await open(successor, await copiedLink(page));
  await press(successor, "Keep");
  await press(successor, "Keep it as an organiser");
  await expectTable(successor, CLUB_TABLE);
  await openSettings(successor);
  await expect(successor.getByText("This copy came from a members' link")).toBeVisible();

  await open(successor, await copiedLink(page, "organiser's"));
  await press(successor, "Take their 1 change");
  await tab(successor, "Games");
  await expect(successor.getByText(PHONE)).toBeVisible();
  await openSettings(successor);
  await expect(successor.getByText("This copy came from a members' link")).toBeHidden();
});
