// Nothing is lost at the limits: racing tabs, the largest backup and link, full storage, and hostile sizes.

import { faultOf, field, notice, openLog, openSettings, press, recordGame, recordWin, startLeague, tab } from "./keeper.js";
import { club } from "./sharing/club.js";
import { download, expect, open, reload, test } from "./site.js";

test.describe.configure({ timeout: 240_000 });

const SLOW = { timeout: 120_000 };
const storedLogs = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("ladderbook.league.")).map((key) => JSON.parse(localStorage[key]).log.length));

async function restore(page, buffer) {
  await open(page, "#/");
  await field(page, "Restore a backup").setInputFiles({ name: "club.json", mimeType: "application/json", buffer }, SLOW);
}

/** Runs in the page: records by the three taps, as fast as the page allows, and counts the toasts that say "Saved". */
async function recordMany([names, count]) {
  const find = async (selector, text) => {
    for (;;) {
      const found = [...document.querySelectorAll(selector)].find((element) => element.textContent.startsWith(text));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  for (let game = 0; game < count; game++) {
    for (const text of [...names, `${names[0]} won`]) (await find(".record button", text)).click();
    await find(".toast", "Saved");
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const duels = (games, note) => ({
  ...club({ system: "zone", settings: {} }),
  players: ["Ann", "Bo"].map((name) => ({ name })),
  log: Array.from({ length: games }, (_, game) => ({ date: "2024-03-04", seats: [[game % 2, 0, 1], [1 - (game % 2), 1, 2]], note: note?.(game) })),
});

test("two tabs that record 100 games as fast as they can lose none", async ({ page, context }) => {
  const league = await openLog(page, "zone", ["date,winner,loser", "2024-03-04,Ann,Bo", "2024-03-04,Cy,Di"]);
  const second = await context.newPage();
  for (const each of [page, second]) await open(each, `${league}/record`);
  await Promise.all([page.evaluate(recordMany, [["Ann", "Bo"], 50]), second.evaluate(recordMany, [["Cy", "Di"], 50])]);
  await expect.poll(() => storedLogs(page)).toEqual([102]);
  for (const each of [page, second]) {
    await tab(each, "Games");
    await expect(each.getByText("102 of 102 entries")).toBeVisible();
  }
});

test("a backup of over 22 MB is restored, and a link that no browser opens is not offered", async ({ page, newProfile }) => {
  let seed = 1;
  const noise = () => Array.from({ length: 380 }, () => (seed = (seed * 48271) % 2147483647).toString(36).slice(-5)).join("");
  await restore(page, Buffer.from(JSON.stringify(duels(12_000, noise))));
  await expect(page.getByText("Not saved: this browser's storage is full.")).toBeVisible(SLOW);
  const { bytes } = await download(page.getByRole("button", { name: "Download backup" }).first());
  expect(bytes.length).toBeGreaterThan(22.6e6);

  const other = await newProfile();
  await restore(other, bytes);
  await expect(other.locator(".ranking")).toContainText("12,000 games", SLOW);
  await tab(other, "Share");
  await other.getByRole("link", { name: "Give members a link" }).click(SLOW);
  await other.getByText("Notes, and other links").click(SLOW);
  await expect(other.getByRole("button", { name: "Copy the standings link" })).toBeVisible(SLOW);
  await expect(other.locator(".fault")).toContainText("too large for a link", SLOW);
  await expect(other.getByRole("button", { name: "Copy the organiser's link" })).toHaveCount(0);
});

test("a league that did not fit is saved once another is deleted, or at the touch of a button", async ({ page }) => {
  const fill = () =>
    page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
        } catch {
          // Too much: try half.
        }
      }
    });
  await restore(page, Buffer.from(JSON.stringify(duels(200))));
  await expect(page.locator(".ranking")).toBeVisible();
  const league = await startLeague(page, "Zone");
  await fill();
  await recordGame(page, ["Ann", "Bo"], "Ann won");
  await expect(page.getByText("Not saved")).toBeVisible();
  await open(page, "#/league/club/settings");
  await page.getByText("Delete this league").click();
  await press(page, "Delete Friday Club");
  await expect(page.getByText("Not saved")).toBeHidden();
  expect(await storedLogs(page)).toEqual([1]);

  await open(page, league);
  await fill();
  await recordGame(page, ["Ann", "Bo"], "Bo won");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "Try saving again");
  await expect(notice(page)).toContainText("Saved.");
  expect(await storedLogs(page)).toEqual([2]);
});

test("fifty saves in a league of 30,000 games stay within twice the memory", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const original = WebAssembly[name];
      WebAssembly[name] = async (...given) => {
        const made = await original(...given);
        window.memory ??= (made.instance ?? made).exports.memory;
        return made;
      };
    }
  });
  await restore(page, Buffer.from(JSON.stringify(duels(30_000))));
  await expect(page.locator(".ranking")).toBeVisible(SLOW);
  await reload(page);
  await expect(page.locator(".ranking")).toBeVisible(SLOW);
  const bytes = () => page.evaluate(() => window.memory.buffer.byteLength);
  const start = await bytes();
  await tab(page, "Play");
  await page.evaluate(recordMany, [["Ann", "Bo"], 50]);
  expect(await storedLogs(page)).toEqual([30_050]);
  expect((await bytes()) / start).toBeLessThanOrEqual(2);
});

test("a name of 400,000 combining marks is refused, typed or restored", async ({ page }) => {
  const name = `a${"\u0301\u0323".repeat(200_000)}`;
  await startLeague(page, "Zone");
  await recordWin(page, "Ann", "Bo");
  // Laying such a text out would keep the browser itself busy, so the field is not drawn.
  await field(page, "Find or add a player").evaluate((input, name) => {
    input.hidden = true;
    input.value = name;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }, name);
  await expect(await faultOf(page, "Find or add a player")).toHaveText("A name can have at most 80 characters.");
  await restore(page, Buffer.from(JSON.stringify(club({ players: [{ name }], log: [] }))));
  await expect(page.getByRole("alert")).toContainText("at most 80 characters");
});

test("a backup that was saved again in another encoding is refused, with the cause", async ({ page, newProfile }) => {
  await startLeague(page, "Zone");
  await recordWin(page, "Søren", "Álvaro");
  await openSettings(page);
  const { text, bytes } = await download(page.getByRole("button", { name: "Download backup" }));
  const other = await newProfile();
  for (const spoilt of [Buffer.from(text, "latin1"), Buffer.from(bytes.toString("latin1"))]) {
    await restore(other, spoilt);
    await expect(other.getByRole("alert")).toContainText("encoding");
    await reload(other);
  }
  expect(await storedLogs(other)).toEqual([]);
});
