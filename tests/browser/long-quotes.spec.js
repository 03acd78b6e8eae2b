// No refusal quotes a huge key or value whole.

import { club, keeperOf } from "./sharing/club.js";
import { expect, open, test } from "./site.js";

test("the API's refusals stay short", async ({ page }) => {
  await open(page);
  const messages = await page.evaluate((league) => {
    const { read, standings } = window.ladderbook;
    const huge = "k".repeat(5_000_000);
    const calls = [
      () => standings({ ...league, settings: { [huge]: 1 } }),
      () => standings({ ...league, players: huge }),
      () => standings({ ...league, system: huge }),
      () => standings({ ...league, log: [{ date: "2024-03-04", seats: huge }] }),
      () => read("winner,loser\nAnn,Bo", { system: "zone", [huge]: 1 }),
      () => read(JSON.stringify([{ winner: "Ann", loser: "Bo" }, huge]), { system: "zone" }).problems.find((it) => it.skipped).message,
    ];
    return calls.map((call) => {
      try {
        return call();
      } catch ({ message }) {
        return message.slice(0, 1000);
      }
    });
  }, club());
  for (const message of messages) expect(message).toMatch(/^.{10,700}$/s);
});

test("what an address names is shortened", async ({ page }) => {
  await keeperOf(page, club());
  const huge = "k".repeat(5000);
  for (const address of [
    `#/league/club/player/${huge}`,
    `#/league/club/season/${huge}`,
    `#/at/club.csv?system=zone&${huge}=1`,
    `#/at/${huge}.json`,
    `#/jdpr?press=${huge}`,
  ]) {
    await open(page, "#/");
    await open(page, address);
    await expect(page.getByText(/k{40}…/).first()).toBeAttached();
    await expect(page.getByText(/k{41}/)).toHaveCount(0);
  }
});
