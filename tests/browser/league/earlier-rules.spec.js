// Changing a league's rules, and going back to those that it had.

import { expectTable, field, openLog, press } from "../keeper.js";
import { expect, open, reload, test } from "../site.js";

test("settings that were replaced by others of the same system can be adopted again", async ({ page }) => {
  const settings = { start: 1200, k: 10, wholeNumbers: true, forgiveEvery: 50 };
  const league = await openLog(page, "zone", ["date,winner,loser", "2024-03-04,Ann,Bo"], { settings });
  await open(page, `${league}/try?system=zone&zone.k=40`);
  await press(page, "Adopt these rules");
  await expectTable(page, "Ann 1220", "Bo 1180");

  await open(page, `${league}/try`);
  await reload(page);
  await page.getByRole("group", { name: "Go back to earlier rules" }).getByRole("radio").nth(1).check();
  await press(page, "Adopt these rules");
  await expectTable(page, "Ann 1205", "Bo 1195");
});

test("moving from JDPR to Ghost Rating keeps players apart", async ({ page }) => {
  const powers = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"];
  const rows = powers.map((power, seat) => `1,2024-03-04,${power},P${seat},${seat === 0 ? "win" : "loss"}`);
  const players = [{ name: "Ann", rating: 1400 }, { name: "Bo", rating: 900 }, { name: "Cy", rating: 800 }];
  const league = await openLog(page, "jdpr", ["game,date,power,player,result", ...rows], { players, log: [], boards: [] });
  await open(page, `${league}/try?system=ghost`);
  await expect(field(page, "Ratings that players carried over")).toHaveValue("converted");
  await press(page, "Adopt these rules");
  // 100 × e^((rating − 1000) / 1000)
  await expectTable(page, "Ann 149.2", "Bo 90.5", "Cy 81.9");
});
