// Pairing a club night of 64 and a Swiss of 128, from the tap to the painted tables.

import { duels } from "./logs.js";
import { median, ms, report, start, untilPainted } from "./measure.js";

export async function pairing(newPage) {
  for (const [format, tables] of [["Close games", 32], ["Doubles", 16]]) {
    const page = await newPage();
    await start(page, "./");
    const id = await page.evaluate((csv) => {
      const { league } = window.ladderbook.read(csv, { system: "zone" });
      localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league));
      return league.id;
    }, duels(2000, 64).csv);
    await page.goto(`#/league/${id}/play`);
    await page.reload();
    await page.getByRole("button", { name: "More names" }).click();
    for (let player = 0; player < 64; player++) await page.locator(".picks button").nth(player).dispatchEvent("click");
    await page.getByRole("radio", { name: format }).check();
    await page.getByRole("link", { name: "Pairings", exact: true }).click();
    const times = [];
    for (let round = 0; round < 7; round++) {
      const pair = page.getByRole("button", { name: "Pair the next round" });
      times.push(await untilPainted(page, "click", () => pair.click(), "Tap who won."));
      for (let table = 0; table < tables; table++) await page.locator(".winner").first().dispatchEvent("click");
    }
    report(`Pair 64 players, 7 rounds: ${format}`, `${ms(median(times))}, at worst ${ms(Math.max(...times))}`, "100 ms");
  }
  await swiss(await newPage());
}

async function swiss(page) {
  await start(page, "./");
  const { id, names } = await page.evaluate((csv) => {
    const { league } = window.ladderbook.read(csv, { system: "zone" });
    localStorage.setItem(`ladderbook.league.${league.id}`, JSON.stringify(league));
    return { id: league.id, names: league.players.map((player) => player.name) };
  }, duels(2000, 128).csv);
  await page.goto(`#/league/${id}/play/here?event=tournament`);
  await page.reload();
  await page.getByText("Paste a list of names").click();
  await page.getByLabel("Names", { exact: true }).fill(names.join("\n"));
  await page.getByRole("button", { name: "Tick them all" }).click();
  await page.getByText("Colours and tables").click();
  await page.getByRole("radio", { name: "White" }).check();
  await page.getByRole("button", { name: "Start: 7 rounds, 448 games" }).click();
  const times = [];
  for (let round = 2; round <= 7; round++) {
    for (let table = 0; table < 64; table++) await page.locator(".winner").nth(table % 3 ? 0 : 1).dispatchEvent("click");
    const pair = page.getByRole("button", { name: `Pair round ${round}` });
    times.push(await untilPainted(page, "click", () => pair.click(), "64 games to finish"));
  }
  report("Pair a Swiss of 128, rounds 2 to 7", `${ms(median(times))}, at worst ${ms(Math.max(...times))}`, "200 ms");
}
