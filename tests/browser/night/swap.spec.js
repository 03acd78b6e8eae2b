// Two organisers who swap codes week after week, and the questions that a swap asks.

import { expect, expectAccessible, open, reload, test } from "../site.js";
import { expectTable, field, follow, manage, notice, press, recordWin as typeWin, result, tab } from "../keeper.js";
import { button, copied, visitor } from "../sharing/club.js";
import { PHONE, keepAs, linkOf, organiser, pub, recordWin, scan, storedLeague } from "./club.js";

// A phone's screen has several pixels to each of the page's, which a dense code needs.
const SCREEN = { ...PHONE, deviceScaleFactor: 2 };
test.use(SCREEN);

const inStep = (page) => page.getByRole("heading", { name: "In step with the other phone" });
const accept = (page) => page.getByRole("button", { name: /^(Add their|Take their|Merge the copies)/ }).click();

async function twoPhones(keeper, newProfile) {
  await organiser(keeper, pub());
  const helper = await visitor(await newProfile(SCREEN));
  await open(helper, await linkOf(keeper, "league"));
  await keepAs(helper, "Keep it as an organiser");
  return [keeper, helper];
}

async function moveTo(day, phones) {
  for (const phone of phones) {
    await visitor(phone, day);
    await open(phone, "#/league/pub");
    await reload(phone);
  }
}

/** One code each way. `answer` runs on the phone that scans first. */
async function swap(first, second, answer = async () => {}) {
  await open(first, "#/league/pub/merge");
  const code = await scan(first);
  await open(second, code);
  await answer(second);
  await accept(second);
  await expect(second.getByRole("heading", { name: "Not in step yet" })).toBeVisible();
  const reply = await scan(second);
  await open(first, reply);
  await expect(inStep(first)).toHaveCount(0);
  await accept(first);
  await expect(inStep(first)).toBeVisible();
  expect(Math.max(code.length, reply.length)).toBeLessThan(1000);
}

async function table(page) {
  await open(page, "#/league/pub");
  await expect(page.locator(".ranking tbody tr").first()).toBeVisible();
  return page.locator(".ranking tbody tr").allTextContents();
}

test("three weeks on two phones, with edits on both in between, end with one table", async ({ page, newProfile }) => {
  const phones = await twoPhones(page, newProfile);
  const [keeper, helper] = phones;
  await typeWin(keeper, "Ann", "Bo");
  await typeWin(helper, "Cy", "Di");
  await swap(helper, keeper);

  await moveTo("2024-03-11", phones);
  await tab(keeper, "Games");
  await keeper.getByRole("link", { name: "Edit" }).last().click();
  await result(keeper, "Lee won").click();
  await press(keeper, "Save changes");
  await manage(helper, "Cy", "Rename");
  await field(helper, "Name").fill("Cyril");
  await press(helper, "Save player");
  await typeWin(helper, "Ed", "Flo");
  await moveTo("2024-03-15", phones);
  await typeWin(keeper, "Cy", "Gus");
  await typeWin(helper, "Hal", "Ivy");
  await swap(keeper, helper);

  await moveTo("2024-03-18", phones);
  await tab(helper, "Games");
  await helper.getByRole("listitem").filter({ hasText: "Ed beat Flo" }).getByRole("link", { name: "Edit" }).click();
  await helper.getByText("Delete this game").click();
  await press(helper, "Delete it");
  await follow(keeper, "Seasons");
  await follow(keeper, "Name a season");
  await field(keeper, "Name").fill("Spring");
  await press(keeper, "Save the season");
  await moveTo("2024-03-22", phones);
  await typeWin(keeper, "Jo", "Ed");
  await typeWin(helper, "Flo", "Di");
  await swap(helper, keeper);

  expect(await table(helper)).toEqual(await table(keeper));
  const league = await storedLeague(keeper);
  expect(await storedLeague(helper)).toEqual(league);
  const games = league.log.map(({ seats }) => seats.toSorted((a, b) => a[2] - b[2]).map(([player]) => league.players[player].name).join(" beat "));
  expect(games.sort()).toEqual(["Ann beat Bo", "Cyril beat Di", "Cyril beat Gus", "Flo beat Di", "Hal beat Ivy", "Jo beat Ed", "Lee beat Kit"]);
  expect(league.seasons.map(({ name }) => name)).toEqual(["Spring"]);
});

test("near names, opposite winners and games entered twice are asked about, and only on one phone", async ({ page, newProfile }) => {
  const [keeper, helper] = await twoPhones(page, newProfile);
  await typeWin(keeper, "Zoë", "Ann");
  await typeWin(helper, "Zoe", "Ann");
  for (const phone of [keeper, helper]) await recordWin(phone, "Cy", "Di");
  await recordWin(keeper, "Ed", "Flo");
  await recordWin(helper, "Flo", "Ed");
  await swap(helper, keeper, async () => {
    await expect(button(keeper, "Answer 3 questions first")).toBeDisabled();
    await keeper.getByRole("radio", { name: "Yours: One person, called Zoë" }).check();
    await expectAccessible(keeper);
    await press(keeper, "Count each once");
    await keeper.getByRole("radio", { name: "Theirs: 8 Mar 2024, Flo beat Ed" }).check();
  });
  await open(helper, "#/league/pub/log");
  for (const game of ["Zoë beat Ann", "Cy beat Di", "Flo beat Ed"]) await expect(helper.getByRole("listitem").filter({ hasText: game })).toHaveCount(1);
  expect((await storedLeague(helper)).log).toHaveLength(4);
});

test("too much for a code is offered as a link or a file", async ({ page, newProfile }) => {
  const game = (_, count) => ({ date: "2024-03-01", seats: [[0, 0, 1], [1, 1, 2]], id: `7-${count + 1}`, note: (count * 2654435761).toString(36) });
  await organiser(page, pub({ log: [...pub().log, ...Array.from({ length: 400 }, game)] }));
  const helper = await organiser(await newProfile(), pub());
  await open(page, await linkOf(helper, "change"));
  await expect(page.getByText("That is too much for a QR code.")).toBeVisible();
  await expect(page.getByAltText("QR code of the link")).toHaveCount(0);
  await expect(button(page, "Download backup")).toBeVisible();
  await open(helper, "#/league/pub/merge");
  await field(helper, "Their link").fill(await copied(page, "Copy the change link"));
  await press(helper, "Add their 400 games");
  await expect(inStep(helper)).toBeVisible();
});

test("a game that a script counted once is asked about above the table", async ({ page }) => {
  await open(page);
  const players = [{ name: "Ann" }, { name: "Bo" }];
  const copies = ["1-1", "2-1"].map((id) => pub({ players, log: [{ date: "2024-03-01", seats: [[0, 0, 1], [1, 1, 2]], id }] }));
  await organiser(page, await page.evaluate((copies) => window.ladderbook.merge(...copies).league, copies));
  await expectTable(page, "Ann 1616", "Bo 1584");
  await follow(page, "Say if any was a rematch");
  await page.getByRole("radio", { name: "Two games" }).check();
  await accept(page);
  await expect(notice(page)).toContainText("Merged: 1 game.");
  // The second win is worth 32 × (1 − 1 / (1 + 10^(−32/400))) = 14.5, which rounds to 15.
  await expectTable(page, "Ann 1631", "Bo 1569");
  await expect(page.getByText("Say if any was a rematch")).toHaveCount(0);
});

test("a phone's own link, pasted back, is not taken for the other phone's", async ({ page }) => {
  await organiser(page, pub());
  await recordWin(page, "Ann", "Bo");
  await open(page, "#/league/pub/merge");
  await field(page, "Their link").fill(await scan(page));
  await expect(page.getByRole("alert")).toContainText("This phone made that link.");
  await expect(inStep(page)).toHaveCount(0);
});
