// A page whose reader of workbooks has been taken off the host by a new build.

import { isSplit, readSite } from "../support/host.js";
import { nextBuild } from "../support/next-build.js";
import { button, choose, expectTable, input } from "./importing.js";
import { club, keeperOf } from "./sharing/club.js";
import { download, expect, goOffline, offlineReady, open, started, test } from "./site.js";

const site = readSite();
test.skip(!isSplit(site), "A debug build is one module.");

async function expectUpdate(page) {
  await expect(page.getByText("Ladderbook has a new version, and this needs it.")).toBeVisible();
  await expect(page.getByText("Check your connection")).toHaveCount(0);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await started(page);
}

test("importing a workbook offers the update, and then works", async ({ page, host }) => {
  await open(page, "#/import");
  await offlineReady(page);
  host.deploy(nextBuild(site));
  await choose(page, input("two-sheets.xlsx"));
  await expectUpdate(page);
  await choose(page, input("two-sheets.xlsx"));
  await page.getByLabel("Sheet", { exact: true }).selectOption("Spring");
  await page.getByLabel("Rules", { exact: true }).selectOption("zone");
  await expectTable(page, ["Jörg 1616", "Anaïs 1584"]);
});

test("exporting one does too, in a browser that keeps no copy", async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await keeperOf(page, club());
  await open(page, "#/league/club/settings");
  await expect(button(page, "Export workbook")).toBeVisible();
  host.deploy(nextBuild(site));
  await button(page, "Export workbook").click();
  await expectUpdate(page);
  expect((await download(button(page, "Export workbook"))).name).toMatch(/\.xlsx$/);
});

test("someone who is offline is told to check their connection", async ({ page, host }) => {
  await open(page, "#/import");
  await offlineReady(page);
  await goOffline(page, host);
  await choose(page, input("two-sheets.xlsx"));
  await expect(page.getByText("Check your connection, or use CSV.")).toBeVisible();
});
