import { field, openLog, openSample, row } from "./keeper.js";
import { expect, open, test } from "./site.js";

test("a game with a mistyped year does not move the table there", async ({ page }) => {
  await page.clock.setFixedTime("2024-03-10T12:00:00Z");
  await openLog(page, "ladder", ["date,player1,player2,result", "2024-03-04,Ann,Bo,dv", "2025-03-05,Cy,Di,d"]);
  await expect(page.getByText("The league has 1 game dated later.")).toBeVisible();
  await expect(page.getByRole("table", { name: "Not yet joined" }).getByRole("link")).toHaveText(["Cy", "Di"]);
  await expect(row(page.getByRole("table", { name: "Standings" }), "Ann")).toContainText("15");
});

test("a long table is paged, and Back returns to the same spot in it", async ({ page }) => {
  const games = Array.from({ length: 60 }, (_, game) => `2024-03-04,W${game},L${game}`);
  await openLog(page, "zone", ["date,winner,loser", ...games]);
  const names = page.locator(".ranking a");
  await expect(names).toHaveCount(100);
  await expect(page.getByRole("button", { name: "Show 20 more" })).toBeVisible();
  await names.nth(70).click();
  await expect(page.getByRole("heading", { name: "Head to head" })).toBeVisible();
  await page.goBack();
  await expect(names.nth(70)).toBeInViewport();
});

test("JDPR stakes do not count a provisional player as rated", async ({ page }) => {
  const league = await openSample(page, "JDPR");
  await expect(page.locator(".ranking tr", { hasText: "provisional" }).getByRole("link")).toHaveText("Hugo");
  await open(page, `${league}/stakes`);
  await page.getByText("Pick the opponents").click();
  await expect(field(page, "Opponent 6: Saved player")).toBeVisible();
  const names = await page.getByLabel(/^Opponent \d: Saved player$/).evaluateAll((inputs) => inputs.map((input) => input.value));
  expect(names).toContain("Hugo");
  await expect(field(page, "Rated opponents")).toHaveAttribute("placeholder", "5 of 6");
  await field(page, `Opponent ${names.indexOf("Hugo") + 1}: Saved player`).fill("Lenn");
  await page.getByRole("button", { name: /^Lennart · / }).click();
  await expect(field(page, "Rated opponents")).toHaveAttribute("placeholder", "6 of 6");
});
