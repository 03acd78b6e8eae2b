// The Ladder says whose numbers it uses, and a new league can bring its own.

import { expectTable, faultOf, field, fillGame, press, result } from "./keeper.js";
import { copied, visitor } from "./sharing/club.js";
import { expect, expectAccessible, open, test } from "./site.js";

const PUBLISHED = "the Intermediate side's marginal victory or draw and the Veteran side's draw or marginal loss are from the published rules.";

for (const [name, fields, words] of [
  ["the rules' example", "", `${PUBLISHED} The rest are Ladderbook's own: a reconstruction`],
  ["two newcomers", "?a1=0&b1=0", "These points are Ladderbook's own: a reconstruction of the lost chart."],
  ["a league's chart", `?chart=${Array(80).fill(50).join(".")}`, "These points are from the league's own chart."],
]) {
  test(`the answer and the post say whose numbers they use for ${name}`, async ({ page }) => {
    await open(await visitor(page), `#/ladder${fields}`);
    await expect(page.locator(".answer")).toContainText(words);
    expect((await copied(page, "Copy as a post")).replaceAll("\u200b", "")).toContain(words);
  });
}

test("a new Ladder league is asked for its forum's chart, and is rated by the one that is pasted", async ({ page }) => {
  await open(page, "#/new");
  await field(page, "League name").fill("Club");
  await page.getByRole("radio", { name: "Wargames" }).check();
  const question = page.getByRole("group", { name: "Do you have your forum's real chart?" });
  await question.getByRole("radio", { name: "Yes" }).check();
  const rank = (name) => `${name} | ${"50 40 30 20 10 | ".repeat(4)}`;
  await field(page, "Your chart").fill(["Entry", "Intermediate", "Veteran"].map(rank).join("\n"));
  await press(page, "Start the league");
  await expect(await faultOf(page, "Your chart")).toContainText("but this has 60");
  await expectAccessible(page);

  await field(page, "Your chart").fill(["Entry", "Intermediate", "Veteran", "Expert"].map(rank).join("\n"));
  await expect(page.getByText("they differ from the four published cells")).toBeVisible();
  await press(page, "Start the league");
  await fillGame(page, ["Ann", "Bo"]);
  await expect(page.getByText("The chart is this league's own.")).toBeVisible();
  await result(page, "Ann won marginally").click();
  await expectTable(page, "Ann 40", "Bo 20");
});
