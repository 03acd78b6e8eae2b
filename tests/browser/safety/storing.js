// Putting things into the browser's storage, and looking at what is there.

import { field } from "../keeper.js";
import { open } from "../site.js";

export const keyOf = (id) => `ladderbook.league.${id}`;
export const storedText = (page, id) => page.evaluate((key) => localStorage.getItem(key), keyOf(id));
export const storedLeague = async (page, id) => JSON.parse(await storedText(page, id));

/** The keys of both kinds of storage, but for the one that belongs to the browser itself. */
export const keys = (page) =>
  page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.keys).filter((key) => !key.startsWith("ladderbook.device")).sort());

/** Stores texts by key, and opens an address with them in place. */
export async function seed(page, texts, address) {
  await page.goto("icon.svg");
  await page.evaluate((texts) => Object.entries(texts).forEach(([key, text]) => localStorage.setItem(key, text)), texts);
  await open(page, address);
}

export const asStored = (...leagues) => Object.fromEntries(leagues.map((league) => [keyOf(league.id), JSON.stringify(league)]));

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {
        // Too much: try half.
      }
    }
  });

export const makeRoom = (page) => page.evaluate(() => localStorage.removeItem("filler"));

export const backupOf = (...leagues) =>
  JSON.stringify(leagues.length === 1 ? leagues[0] : { format: "ladderbook-leagues", version: 2, leagues });

export async function restore(page, text) {
  await open(page, "#/");
  await field(page, "Restore a backup").setInputFiles({ name: "club.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

/** Whether the page would have the browser ask before it is left. */
export const warnsOnLeaving = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
