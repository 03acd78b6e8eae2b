// Workbooks in and out, and exports that come back under their own rules.

import { readFile } from "node:fs/promises";
import { isSplit, readSite } from "../support/host.js";
import { button, choose, confirm, expectTable, file, input, stored, told } from "./importing.js";
import { field, openSample, openSettings, press } from "./keeper.js";
import { download, expect, goOffline, offlineReady, open, reload, test } from "./site.js";

const site = readSite();
const standings = async (page) => page.evaluate(([league]) => window.ladderbook.standings(league), await stored(page));

test("all of a workbook's games are read, or one sheet's, in each format", async ({ page }) => {
  await open(page, "#/import");
  for (const format of ["xlsx", "xls", "ods"]) {
    await choose(page, input(`two-sheets.${format}`));
    await expect(page.getByText(/^3 games and 3 new players/)).toBeVisible();
    await expect(page.getByRole("listitem").filter({ hasText: "Line 6, skipped: Sheet “Summer”:" })).toBeVisible();
    await field(page, "Sheet").selectOption("Spring");
    await expect.poll(() => told(page)).toEqual(["3 Apr 2024: Jörg beat Anaïs"]);
    await field(page, "Sheet").selectOption("Summer");
    await expect(page.getByText(/^2 games and 3 new players/)).toBeVisible();
  }
});

test("readFile reads what read cannot", async ({ page }) => {
  await open(page);
  const outcomes = await page.evaluate(async (bytes) => {
    const { read, readFile, standings } = window.ladderbook;
    const best = (reading) => reading.then(({ league }) => standings(league)[0].name, ({ message }) => message);
    const workbook = new Uint8Array(bytes);
    return Promise.all([
      best(readFile(new File([workbook], "club.xlsx"), { system: "zone", sheet: "Spring" })),
      best(readFile(workbook.buffer, { system: "zone", sheet: 3 })),
      best(readFile("game,player,score\n1,Ann,3\n1,Bo,9", { system: "zone", lowestWins: true })),
      readFile(workbook, { system: "zone" }).then(({ league }) => league.log.length),
      best(Promise.resolve().then(() => read(workbook, { system: "zone" }))),
    ]);
  }, [...(await readFile(input("two-sheets.xlsx")))]);
  expect(outcomes).toEqual(["Jörg", "Anaïs", "Ann", 3, expect.stringMatching(/readFile/)]);
});

test("the reader of workbooks is fetched at its first use, and then kept for offline", async ({ page, host }) => {
  test.skip(!isSplit(site), "needs a release build");
  const isItsFile = (name) => name.endsWith(".wasm") && site[name].includes("table:number-rows-repeated");
  const fetches = () => host.requests.filter((path) => path.endsWith(Object.keys(site).find(isItsFile))).length;
  await open(page, "#/import");
  await offlineReady(page);
  await choose(page, input("clean.csv"));
  await expect(button(page, "Import")).toBeVisible();
  expect(fetches()).toBe(0);
  await choose(page, input("two-sheets.ods"));
  await field(page, "Sheet").selectOption("Spring");
  await field(page, "Rules").selectOption("zone");
  await expectTable(page, ["Jörg 1616", "Anaïs 1584"]);
  expect(fetches()).toBe(1);
  await goOffline(page, host);
  await reload(page);
  await choose(page, input("two-sheets.xlsx"));
  await field(page, "Sheet").selectOption("Spring");
  await field(page, "Rules").selectOption("zone");
  await expectTable(page, ["Jörg 1616", "Anaïs 1584"]);
});

test("a Ladder comes back as it was, from its workbook or from its CSV files players first", async ({ page, newProfile }) => {
  await openSample(page, "Ladder");
  await openSettings(page);
  await page.getByText("Who has a rank").click();
  await field(page, "Games needed for a rank").fill("9");
  await press(page, "Save settings");
  const exported = {};
  for (const kind of ["workbook", "players", "log", "standings"]) {
    const { name, bytes } = await download(button(page, `Export ${kind}`));
    exported[kind] = file(name, bytes);
  }
  for (const kinds of [["workbook"], ["players", "log"]]) {
    const other = await newProfile();
    for (const kind of kinds) {
      await open(other, "#/import");
      await choose(other, exported[kind]);
      await confirm(other);
    }
    expect(await standings(other)).toEqual(await standings(page));
    await open(other, "#/import");
    await choose(other, exported.standings);
    await expect(other.getByText(/^Nothing new to import/)).toBeVisible();
  }
  await open(page, "#/import");
  await choose(page, exported.standings);
  await expect(page.getByText(/^Nothing new to import. The league already has these ratings/)).toBeVisible();
});
