// What counts as a backup, and who is reminded to make one.

import { field, openSample, openSettings, press, recordGame, recordWin, startLeague, tab } from "../keeper.js";
import { download, expect, expectAccessible, open, test } from "../site.js";
import { fillStorage, warnsOnLeaving } from "./storing.js";

const reminder = (page) => page.getByText("Not backed up yet");

async function leagueWithAGame(page) {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  await tab(page, "Table");
}

/** Gives the page a share sheet. It lists its files in `window.shared`, or fails with the error named in `window.refusal`. */
const addShareSheet = (page) =>
  page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.refusal) throw new DOMException("Not shared", window.refusal);
      window.shared.push(files[0].name);
    };
  });

test("a sample that is used or renamed gets the reminder, and a fresh sample can still be opened", async ({ page }) => {
  const first = await openSample(page, "Elo");
  await expect(reminder(page)).toBeHidden();
  await recordWin(page, "Mei", "Bea");
  await tab(page, "Table");
  await expect(reminder(page)).toBeVisible();
  await openSettings(page);
  await field(page, "League name").fill("Crown Chess");
  await press(page, "Save settings");
  await open(page, "#/");
  await expect(page.locator(".doors")).toContainText("not backed up");
  expect(await openSample(page, "Elo")).not.toBe(first);
});

test.describe("where the browser refuses downloads", () => {
  test.use({ acceptDownloads: false });

  test("the attempt is no backup", async ({ page }) => {
    await leagueWithAGame(page);
    await press(page, "Download backup");
    await expect(page.getByText("It counts as a backup once you have it.")).toBeVisible();
    await expectAccessible(page);
    await press(page, "It did not arrive");
    await expect(page.getByText("No backup was made.")).toBeVisible();
    await expect(reminder(page)).toBeVisible();
  });
});

test("the warning on leaving stays while a game is unsaved, even after a download", async ({ page }) => {
  await startLeague(page, "Zone");
  expect(await warnsOnLeaving(page)).toBe(false);
  await fillStorage(page);
  await recordGame(page, ["Ann", "Bo"], "Ann won");
  await download(page.getByRole("button", { name: "Download backup" }));
  expect(await warnsOnLeaving(page)).toBe(true);
  await press(page, "Yes, I have it");
  expect(await warnsOnLeaving(page)).toBe(true);
});

test("a desktop downloads, even if it has a share sheet", async ({ page }) => {
  await addShareSheet(page);
  await leagueWithAGame(page);
  expect(JSON.parse((await download(page.getByRole("button", { name: "Download backup" }))).text).log).toHaveLength(1);
  expect(await page.evaluate(() => window.shared)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime("2024-03-08T12:00:00");
    await addShareSheet(page);
    await leagueWithAGame(page);
  });

  test("every file goes to the share sheet, and a closed sheet is no backup", async ({ page }) => {
    await page.evaluate(() => (window.refusal = "AbortError"));
    await press(page, "Download backup");
    await expect(page.getByText("No backup was made, since the share sheet was closed.")).toBeVisible();
    await expect(reminder(page)).toBeVisible();
    await page.evaluate(() => delete window.refusal);
    await press(page, "Download backup");
    await expect(reminder(page)).toBeHidden();

    await openSettings(page);
    await press(page, "Export log");
    await press(page, "Export workbook");
    const files = ["Club-backup-2024-03-08.json", "Club-log-2024-03-08.csv", "Club-2024-03-08.xlsx"];
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual(files);
    await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("trap") })));
    await press(page, "Download Club");
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual([...files, "Club.json"]);
  });

  test("a file that the sheet refuses is downloaded", async ({ page }) => {
    await page.evaluate(() => (window.refusal = "NotAllowedError"));
    expect((await download(page.getByRole("button", { name: "Download backup" }))).name).toBe("Club-backup-2024-03-08.json");
    await expect(page.getByRole("button", { name: "Yes, I have it" })).toBeVisible();
  });
});
