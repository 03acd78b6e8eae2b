// Nothing entered is lost: backups, two tabs, and storage that is full, denied, damaged or newer.

import { nextBuild, NEXT_BUILD } from "../support/next-build.js";
import { readSite } from "../support/host.js";
import { expectTable, field, fillGame, notice, openSettings, press, recordGame, recordWin, result, startLeague, tab } from "./keeper.js";
import { download, expect, expectAccessible, offlineReady, open, reload, started, test } from "./site.js";

const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.startsWith("ladderbook.device"))));
const backup = (page) => download(page.getByRole("button", { name: "Download backup" }).first());

async function restore(page, text) {
  await open(page, "#/");
  await page.getByLabel("Restore a backup").setInputFiles({ name: "club.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("a backup restores in another browser, and never replaces work unasked", { tag: "@journey" }, async ({ page, newProfile }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  await tab(page, "Table");
  await expect(page.getByText("Not backed up yet: 1 entry added")).toBeVisible();
  const { text } = await backup(page);
  await press(page, "Yes, I have it");
  await expect(page.getByText("Not backed up yet")).toBeHidden();

  const other = await newProfile();
  await restore(other, text.slice(0, -20));
  await expect(other.getByText("It is cut short.")).toBeVisible();
  await restore(other, text);
  await expectTable(other, "Ann 1616", "Bo 1584");

  await recordWin(page, "Bo", "Ann");
  const before = await stored(page);
  await restore(page, text);
  await expect(page.getByText("already has everything in this")).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await press(page, "Replace mine");
  await expect(notice(page)).toContainText("Your copy is replaced.");
  await expectTable(page, "Ann 1616", "Bo 1584");
  await notice(page).getByRole("button", { name: "Undo" }).click();
  await expectTable(page, "Bo 1601", "Ann 1599");
});

test("two tabs that each add a game end with both, and keep their half-filled forms", async ({ page, context }) => {
  const league = await startLeague(page, "Zone");
  const second = await context.newPage();
  await open(second, league);
  await fillGame(second, ["Cy", "Di", "Ed"]);
  await field(second, "Teams").selectOption("Teams of 2 v 1");
  await recordWin(page, "Ann", "Bo");
  await expect(second.locator(".entries .strong")).toHaveText(["Ann beat Bo"]);
  await expect(result(second, "Cy + Di won")).toBeVisible();
  await result(second, "Tie").click();
  for (const each of [page, second]) {
    await tab(each, "Games");
    await expect(each.locator(".entries .strong")).toHaveText(["Cy + Di tied with Ed", "Ann beat Bo"]);
  }
});

test("viewing writes nothing, and other apps' keys are left alone", async ({ page }) => {
  await open(page);
  await page.evaluate(() => localStorage.setItem("other-app", "{"));
  const league = await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  await page.addInitScript(() => {
    Storage.prototype.setItem = (key) => window.reportFault(`Wrote ${key}`);
  });
  await reload(page);
  for (const name of ["Games", "Play"]) await tab(page, name);
  for (const way of ["Tell the group chat", "Post to a forum", "Give members a link"]) {
    await tab(page, "Share");
    await page.getByRole("link", { name: way }).click();
    await expect(page.locator(".league .primary").first()).toBeVisible();
  }
  await open(page, `${league}/stakes`);
  await expect(page.locator(".headline")).toBeVisible();
  await openSettings(page);
  await tab(page, "Table");
  await page.locator(".ranking").getByText("Ann").click();
  expect(Object.keys(await stored(page)).sort()).toEqual([expect.stringMatching(/^ladderbook\.league\./), "other-app"]);
});

test("when storage is full the page says so, goes on in memory, and saves again once there is room", async ({ page }) => {
  await startLeague(page, "Zone");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await recordGame(page, ["Ann", "Bo"], "Ann won");
  await expect(page.getByText("Not saved: this browser's storage is full.")).toBeVisible();
  await expect(notice(page)).toContainText("Done in this tab only");
  await expectTable(page, "Ann 1616", "Bo 1584");
  await expectAccessible(page);
  expect(JSON.parse((await backup(page)).text).log).toHaveLength(1);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await recordWin(page, "Bo", "Ann");
  await expect(page.getByText("Not saved")).toBeHidden();
  await reload(page);
  await expectTable(page, "Bo 1601", "Ann 1599");
});

test("when storage is denied the page still works, and offers the backup", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await startLeague(page, "Zone");
  await recordGame(page, ["Ann", "Bo"], "Ann won");
  await expect(page.getByText("Not saved: this browser does not allow storage.")).toBeVisible();
  await expectTable(page, "Ann 1616", "Bo 1584");
  expect(JSON.parse((await backup(page)).text).players).toHaveLength(2);
});

for (const [kind, spoil, message] of [
  ["damaged", (text) => text.slice(0, 90), "is damaged"],
  ["newer", (text) => text.replace('"version":3', '"version":99'), "saved by a newer version"],
]) {
  test(`a ${kind} league is never overwritten unasked, and can be downloaded`, async ({ page }) => {
    await startLeague(page, "Zone");
    await recordWin(page, "Ann", "Bo");
    const [[key, good]] = Object.entries(await stored(page));
    await fillGame(page, ["Cy", "Di"]);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoil(good)]);
    await result(page, "Tie").click();
    await expect(page.getByText(message).last()).toBeVisible();

    await reload(page);
    await expectAccessible(page);
    expect((await download(page.getByRole("button", { name: "Download it" }))).text).toBe(spoil(good));
    await restore(page, good);
    if (kind === "damaged") await expect(page.getByRole("button", { name: "Replace the damaged copy" })).toBeVisible();
    else await expectTable(page, "Ann 1616", "Bo 1584");
    expect((await stored(page))[key]).toBe(spoil(good));
  });
}

test("an update loses neither the league nor a half-filled form", async ({ page, host }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  await fillGame(page, ["Bo", "Ann"]);
  await field(page, "Bo: Score").fill("3");
  await offlineReady(page);
  host.deploy(nextBuild(readSite()));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await press(page, "Update");
  await expect(page.locator(`meta[content=${NEXT_BUILD}]`)).toBeAttached();
  await started(page);
  await expect(field(page, "Bo: Score")).toHaveValue("3");
  await field(page, "Ann: Score").fill("1");
  await result(page, "Bo won").click();
  await expectTable(page, "Bo 1601", "Ann 1599");
});
