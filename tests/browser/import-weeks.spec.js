// A keeper who goes on using one sheet. It has the newest game first, dates that could be read either way, and a
// column of players under a heading that misleads.

import { answer, button, choose, confirm, file, importMore, importNew, stored, teach, told } from "./importing.js";
import { editOldest, field, fillGame, manage, press, result } from "./keeper.js";
import { copied, visitor } from "./sharing/club.js";
import { expect, expectAccessible, open, reload, test } from "./site.js";

/** From rows that are given oldest first. */
const sheet = (name, rows) => file(name, ["Date,Winner,Loser,Venue", ...rows.toReversed()].join("\n"));
const group = (page, name) => page.getByRole("region", { name, exact: true });
const expectGroup = (page, name, games) => expect.poll(() => told(group(page, name)), name).toEqual(games);

/** The one stored league must rate as this log does, which is written out by hand. */
async function expectLog(page, games) {
  const [league, ...others] = await stored(page);
  expect(others).toEqual([]);
  const [ours, meant] = await page.evaluate(
    ([league, log]) => [league, window.ladderbook.read(log, { system: league.system }).league].map((it) => window.ladderbook.standings(it)),
    [league, `date,winner,loser\n${games.map((game) => `2024-03-${game}`).join("\n")}`],
  );
  expect(ours).toEqual(meant);
}

async function acceptResult(keeper, member, [winner, loser, date]) {
  const [league] = await stored(keeper);
  await open(await visitor(member), await keeper.evaluate((league) => window.ladderbook.toLink(league), league));
  await fillGame(member, [winner, loser], date);
  await result(member, `${winner} won`).click();
  await open(keeper, await copied(member, "Copy the result link"));
  await press(keeper, "Accept");
}

test("three weeks of one sheet", async ({ page, newProfile }) => {
  test.slow();
  const first = ["01/03/2024,Ann,Bo,", "01/03/2024,Bo,Cy,", "01/03/2024,Cy,,", "02/03/2024,Cy,Ann,Di"];
  await open(page, "#/import");
  await choose(page, sheet("club.csv", first));
  await page.getByLabel("The day", { exact: true }).check();
  await page.getByLabel(/^Take each day's games from the bottom up/).check();
  await teach(page, { Players: ["Cy", "Ann", "Di"] });
  await answer(page, "Ann + Di v Cy");
  await answer(page, "Cy");
  await field(page, "League name").fill("Fridays");
  await button(page, "Import the good rows").click();
  await expect(page.getByRole("heading", { name: "Fridays" })).toBeVisible();
  await expectLog(page, ["01,Ann,Bo", "01,Bo,Cy", "02,Cy,Ann + Di"]);

  await acceptResult(page, await newProfile(), ["Di", "Bo", "2024-03-08"]);
  await manage(page, "Ann", "Rename, retire");
  await field(page, "Name").fill("Anna");
  await press(page, "Save player");

  // Week two: a repaired row and a new evening, through the front door under another file name.
  const second = [first[0], first[1], "01/03/2024,Cy,Di,", first[3], "08/03/2024,Bo,Ann,", "08/03/2024,Ann,Cy,Di"];
  await open(page, "#/import");
  await choose(page, sheet("club (1).csv", second));
  await expect(page.getByText("This sheet belongs to that league.")).toBeVisible();
  await expect(page.getByText(/question/)).toHaveCount(0);
  await expectGroup(page, "New", ["1 Mar 2024: Cy beat Di", "8 Mar 2024: Bo beat Anna", "8 Mar 2024: Anna beat Cy + Di"]);
  await confirm(page);
  const evening = ["08,Di,Bo", "08,Bo,Anna", "08,Anna,Cy + Di"];
  await expectLog(page, ["01,Anna,Bo", "01,Bo,Cy", "01,Cy,Di", "02,Cy,Anna + Di", ...evening]);

  // Week three: a winner and a date are corrected, a row is deleted, and a game has been deleted here.
  await editOldest(page);
  await page.getByText("Delete this game").click();
  await press(page, "Delete it");
  const third = [second[0], "01/03/2024,Cy,Bo,", "03/03/2024,Cy,Ann,Di", second[4], second[5], "09/03/2024,Di,Ann,"];
  await importMore(page);
  await choose(page, sheet("club (2).csv", third));
  await expectGroup(page, "New", ["9 Mar 2024: Di beat Anna"]);
  await expectGroup(page, "Changed in the sheet", ["1 Mar 2024: Cy beat Bo", "3 Mar 2024: Cy beat Anna + Di"]);
  await expectGroup(page, "Gone from the sheet", ["1 Mar 2024: Cy beat Di"]);
  await expectGroup(page, "Changed here", ["1 Mar 2024: Anna beat Bo"]);
  await expect(page.getByText(/^1 game to import/)).toBeVisible();
  await expectAccessible(page);
  await group(page, "Changed in the sheet").getByRole("button", { name: "Tick all" }).click();
  await group(page, "Gone from the sheet").getByRole("checkbox").check();
  await expect(page.getByText(/^1 game, 2 corrections and 1 deletion to import/)).toBeVisible();
  await confirm(page);
  await expectLog(page, ["01,Cy,Bo", "03,Cy,Anna + Di", ...evening, "09,Di,Anna"]);
});

test("one file's rules do not stick to the next, and two leagues do not get one name", async ({ page }) => {
  await open(page, "#/import");
  await choose(page, file("a.csv", "winner,loser\nAnn,Bo"));
  await field(page, "Rules").selectOption("backgammon");
  await choose(page, file("b.csv", "winner,loser\nCy,Di"));
  await expect(field(page, "Rules")).toHaveValue("glicko");
  await field(page, "Rules").selectOption("ladder");
  await confirm(page);
  await open(page, "#/import");
  await choose(page, file("b.csv", "winner,loser\nEd,Flo"));
  await expect(field(page, "Rules")).toHaveValue("glicko");
  await expect(field(page, "League name")).toHaveValue("Imported league 2");
});

test("a new keeper's league knows the sheet by its games, and takes its correction", async ({ page }) => {
  const log = (heading, rows) => file("club.csv", [heading, ...rows.map((row) => `2024-03-${row}`)].join("\n"));
  await importNew(page, log("date,winner,loser", ["01,Ann,Bo", "02,Bo,Cy", "03,Cy,Ann"]));
  await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("ladderbook.sheets.")).forEach((key) => localStorage.removeItem(key)));
  await open(page, "#/import");
  await reload(page);
  await choose(page, log("date,winner,loser,days ago", ["01,Ann,Bo,9", "02,Cy,Bo,8", "03,Cy,Ann,7"]));
  await expect(page.getByText("This sheet belongs to that league.")).toBeVisible();
  await expect(page.getByText(/^1 difference to look at below/)).toBeVisible();
  await group(page, "Like a game that is here already").getByRole("checkbox").first().check();
  await confirm(page);
  await expectLog(page, ["01,Ann,Bo", "02,Cy,Bo", "03,Cy,Ann"]);
});
