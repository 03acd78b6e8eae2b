// Two organisers' copies, and what a member sees of a later post.

import { download, expect, expectAccessible, goOffline, offlineReady, open, reload, test } from "../site.js";
import { field, follow, notice, result } from "../keeper.js";
import { button, copied, tab, visitor } from "../sharing/club.js";
import { NAMES, PHONE, keepAs, linkOf, organiser, pub, recordWin, scan, storedLeague, tick, winner } from "./club.js";

test.use(PHONE);

async function playEveryone(page, names) {
  await open(page, "#/league/pub/play");
  await tick(page, names);
  await page.getByRole("radio", { name: "All play all" }).check();
  await button(page, "Pair these 6").click();
  for (let game = 0; game < 15; game++) {
    if (game > 0 && game % 3 === 0) await button(page, "Pair the next round").click();
    await expect(page.locator(".table-results")).toHaveCount(3 - (game % 3));
    await page.locator(".winner").nth(game % 2).click();
  }
}

async function correctOldest(page, verdict) {
  await open(page, "#/league/pub/log");
  await page.getByRole("link", { name: "Edit" }).last().click();
  await result(page, verdict).click();
  await button(page, "Save changes").click();
  await expect(notice(page)).toContainText("Corrected");
}

test("two phones with no signal run an evening, and merge both ways by QR code", { tag: "@journey" }, async ({ page: keeper, newProfile, host }) => {
  await organiser(keeper, pub());
  const helper = await visitor(await newProfile(PHONE));
  await open(helper, await linkOf(keeper, "league"));
  await keepAs(helper, "Keep it as an organiser");
  for (const phone of [keeper, helper]) await offlineReady(phone);
  for (const phone of [keeper, helper]) await goOffline(phone, host);

  await playEveryone(keeper, NAMES.slice(0, 6));
  await playEveryone(helper, NAMES.slice(6));
  await follow(helper, "Swap games with another phone");
  const fromHelper = await scan(helper);
  await expectAccessible(helper);
  await open(keeper, fromHelper);
  await reload(keeper);
  await expect(keeper.getByRole("table", { name: "What this does to the table" })).toContainText("Gus");
  await expectAccessible(keeper);
  await button(keeper, "Add their 15 games").click();
  await expect(keeper.getByText("the other phone lacked some of your changes: 15 entries added.")).toBeVisible();
  await expectAccessible(keeper);
  const fromKeeper = await scan(keeper);
  await open(helper, fromKeeper);
  await button(helper, "Add their 15 games").click();
  await expect(notice(helper)).toContainText("Merged: 15 games.");
  await expect(helper.getByText("In step with the other phone")).toBeVisible();

  const league = await storedLeague(keeper);
  expect(league.log).toHaveLength(31);
  expect(await storedLeague(helper)).toEqual(league);
  await open(helper, fromKeeper);
  await expect(helper.getByText("In step with the other phone")).toBeVisible();
});

test("thirty games fit a code that scans from a phone's screen", async ({ page, newProfile }) => {
  await organiser(page, pub(), "/play");
  await tick(page, NAMES);
  await follow(page, "Pairings");
  for (let game = 0; game < 30; game++) {
    if (game % 6 === 0) await button(page, "Pair the next round").click();
    await expect(page.locator(".table-results")).toHaveCount(6 - (game % 6));
    await page.locator(".winner").nth(game % 2).click();
  }
  await follow(page, "Swap games with another phone");
  const link = await scan(page);
  expect(link.length).toBeLessThan(700);
  const other = await organiser(await newProfile(), pub());
  await open(other, link);
  await expect(button(other, "Add their 30 games")).toBeVisible();
});

test("another copy's link is offered in words, with its conflicts, as one undo", async ({ page, newProfile }) => {
  const other = await organiser(await newProfile(), pub());
  await organiser(page, pub());
  for (const [phone, verdict] of [[page, "Kit won"], [other, "Lee won"]]) {
    await correctOldest(phone, verdict);
    await recordWin(phone, "Ann", "Bo");
  }
  await recordWin(other, "Cy", "Di");
  const [before, link] = [await storedLeague(page), await linkOf(other, "league")];
  await open(page, link);
  await expect(page.getByText("Entered in both copies: 8 Mar 2024, Ann beat Bo.")).toBeVisible();
  await expect(button(page, "Answer 2 questions first")).toBeDisabled();
  await page.getByRole("radio", { name: "One game, counted once" }).check();
  await expect(page.getByRole("radio", { name: "Yours: 23 Feb 2024, Kit beat Lee" })).toBeVisible();
  await page.getByRole("radio", { name: "Theirs: 23 Feb 2024, Lee beat Kit" }).check();
  await expect(page.getByText("23 Feb 2024, Kit beat Lee → 23 Feb 2024, Lee beat Kit")).toBeVisible();
  await expect(button(page, "Take their 1 game and 1 correction")).toBeVisible();
  await page.getByRole("radio", { name: "Two games" }).check();
  await expectAccessible(page);
  await button(page, "Take their 2 games and 1 correction").click();
  await button(page, "Undo").click();
  expect(await storedLeague(page)).toEqual(before);
  await button(page, "Redo").click();

  // The answers travel, so the other organiser is asked nothing.
  await open(other, await linkOf(page, "change"));
  await expect(button(other, "Add their 1 game")).toBeVisible();
  await expect(other.getByRole("radio")).toHaveCount(0);
  await button(other, "Add their 1 game").click();
  await expect(notice(other)).toContainText("Merged");
  expect(await storedLeague(other)).toEqual(await storedLeague(page));
});

test("a copied browser profile reuses no id, and its backup merges", async ({ page, newProfile }) => {
  await organiser(page, pub());
  await recordWin(page, "Ann", "Bo");
  const clone = await visitor(await newProfile({ storageState: await page.context().storageState() }));
  await recordWin(page, "Cy", "Di");
  await recordWin(clone, "Ed", "Flo");
  await open(clone, "#/league/pub/settings");
  const { name, bytes } = await download(button(clone, "Download backup"));
  await open(page, "#/leagues");
  await page.getByLabel("Restore a backup").setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await expect(page.getByText("The other copy lacks 1 game of yours.")).toBeVisible();
  await button(page, "Add their 1 game").click();
  await expect(notice(page)).toContainText("Merged");
  expect((await storedLeague(page)).log).toHaveLength(4);
});

test("changes that are not enough say so, and damaged ones and another league's are refused", async ({ page, newProfile }) => {
  const helper = await organiser(await newProfile(), pub({ log: [...pub().log, { date: "2024-03-01", seats: [[0, 0, 1], [1, 1, 2]] }] }));
  await recordWin(helper, "Cy", "Di");
  const link = await linkOf(helper, "change");
  await open(page, link);
  await expect(page.getByText("this link holds only changes to it")).toBeVisible();
  await organiser(page, pub());
  await open(page, link);
  await button(page, "Add their 1 game").click();
  await expect(page.getByText("differ in a way that a code cannot carry")).toBeVisible();
  await open(page, link.slice(0, -3));
  await expect(page.getByText("This link is cut short.")).toBeVisible();
  await organiser(page, pub({ id: "guild", name: "Guild" }), "/merge");
  await field(page, "Their link").fill(link);
  await expect(page.getByText("“Crown Chess” is a different league from “Guild”")).toBeVisible();
});

test("a member is told whether a later post only adds games", async ({ page: keeper, newProfile }) => {
  await organiser(keeper, pub());
  const member = await visitor(await newProfile(PHONE));
  await open(member, await linkOf(keeper, "league"));
  await expect(member.getByText("Snapshot of")).toBeVisible();
  await recordWin(keeper, "Ann", "Bo");
  await open(member, await linkOf(keeper, "league"));
  await expect(member.getByText("It only adds 1 game.")).toBeVisible();
  await correctOldest(keeper, "Lee won");
  await open(member, await linkOf(keeper, "league"));
  await reload(member);
  await expect(member.getByText("It changes old games: 1 correction.")).toBeVisible();
  await member.getByText("What is different").click();
  await expect(member.getByText("Kit tied with Lee → 23 Feb 2024, Lee beat Kit")).toBeVisible();
  await expectAccessible(member);
});

test("a follower sends results, accepts none, and moves on with a newer link", async ({ page: keeper, newProfile }) => {
  await organiser(keeper, pub());
  const [member, first] = [await visitor(await newProfile(PHONE)), await linkOf(keeper, "league")];
  await open(member, first);
  await keepAs(member, "Follow it");
  await expect(member.getByText("Following, as of 8 Mar 2024")).toBeVisible();
  await expectAccessible(member);
  await tab(member, "Play").click();
  await tick(member, ["Bo", "Ann"]);
  await result(member, "Bo won").click();
  const report = await copied(member, "Copy the result link");
  await open(member, report);
  await expect(member.getByText("only its keeper can accept a result")).toBeVisible();

  await open(keeper, report);
  await button(keeper, "Accept").click();
  await open(member, await linkOf(keeper, "league"));
  await expect(notice(member)).toContainText("Your copy has moved on to this link.");
  await open(member, first);
  await expect(member.getByText("Snapshot of")).toBeVisible();
  expect((await storedLeague(member)).log).toHaveLength(2);

  await open(member, "#/league/pub");
  await member.getByText("Following, as of").click();
  await button(member, "Keep it as an organiser").click();
  await recordWin(member, "Cy", "Di");
  await expect(winner(member, "Cy")).toHaveCount(0);
  expect((await storedLeague(member)).log).toHaveLength(3);
});

test("the JavaScript API merges version 1 copies alike in either order", async ({ page }) => {
  await open(page);
  const withGame = (date, changes) => pub({ log: [...pub().log, { date, seats: [[0, 0, 1], [1, 1, 2]] }], ...changes });
  const merge = (mine, theirs) => page.evaluate((copies) => window.ladderbook.merge(...copies), [mine, theirs]);
  const [mine, theirs] = [withGame("2024-03-01"), withGame("2024-03-02", { name: "Anchor Chess" })];
  const merged = await merge(mine, theirs);
  expect(merged.league.log.map(({ date }) => date).sort()).toEqual(["2024-02-23", "2024-03-01", "2024-03-02"]);
  expect(merged.conflicts).toEqual([{ message: "The league has two names. Chosen: “Crown Chess”. Not chosen: “Anchor Chess”." }]);
  expect(await merge(theirs, mine)).toEqual(merged);
  await expect(merge(mine, pub({ id: "guild", name: "Guild" }))).rejects.toThrow("“Guild” is a different league");
});
