// Members' results, as a keeper gets them: many at once, twice over, and wrong.

import { expect, expectAccessible, open, test } from "../site.js";
import { field, notice, pick, picks, result } from "../keeper.js";
import { button, copied, visitor } from "../sharing/club.js";
import { PHONE, linkOf, organiser, pub, recordWin, storedLeague, substitute } from "./club.js";

test.use(PHONE);

async function resultLink(member, leagueLink, winner, loser, date = "2024-03-08") {
  await open(member, "#/");
  await open(member, `${leagueLink}/record`);
  // The form still holds the players of the last result that was sent.
  await expect(picks(member)).toBeVisible();
  for (const earlier of (await picks(member).getByRole("button", { pressed: true }).all()).reverse()) await earlier.click();
  await pick(member, winner, loser);
  await field(member, "Date").fill(date);
  await result(member, `${winner} won`).click();
  return copied(member, "Copy the result link");
}

async function paste(page, text) {
  await open(page, "#/leagues");
  await field(page, "Link").fill(text);
  await button(page, "Open the link").click();
}

test("a whole thread is listed, corrected and accepted as one undo", async ({ page, newProfile }) => {
  await organiser(page, pub());
  const [member, league] = [await visitor(await newProfile()), await linkOf(page, "league")];
  const [first, second] = [await resultLink(member, league, "Ann", "Bo"), await resultLink(member, league, "Cy", "Di")];
  const thread = [
    `[07/03/2024, 21:02] Ann: here is ours ${first}`,
    `[07/03/2024, 21:05] Cy: ${second}`,
    "[07/03/2024, 21:10] Ed: I lost to Flo 2-1, <b>again</b>",
    "[07/03/2024, 21:11] Bo: I beat Ann",
    "[07/03/2024, 21:12] Gus: did Hal beat Ivy?",
  ].join("\n");
  await paste(page, thread);
  const tick = (words) => page.getByRole("checkbox", { name: new RegExp(`^${words}`) });
  const mention = page.locator(".mention").filter({ hasText: "<b>again</b>" });
  await button(mention, "Flo beat Ed 2–1").click();
  for (const words of ["Ann beat Bo", "Cy beat Di", "Flo beat Ed 2–1 7 Mar 2024"]) await expect(tick(words)).toBeChecked();
  await expect(tick("Bo beat Ann")).not.toBeChecked();
  await expect(page.getByText("Another message has another result between them: 8 Mar 2024, Ann beat Bo.")).toBeVisible();
  await expect(page.locator(".mention").filter({ hasText: "did Hal beat Ivy?" })).toBeVisible();
  await expectAccessible(page);

  const disputed = page.locator(".report").nth(2);
  await disputed.getByText("Correct it").click();
  await substitute(disputed, "Ann", "Kit");
  await button(disputed, "Use the correction").click();
  await expect(tick("Bo beat Kit")).toBeChecked();
  await button(page, "Accept 4 results").click();
  await expect(notice(page)).toContainText("Accepted 4 results.");
  await button(page, "Undo").click();
  expect((await storedLeague(page)).log).toHaveLength(1);
  await button(page, "Redo").click();

  await paste(page, thread);
  await expect(page.getByText("You have already accepted this.")).toHaveCount(2);
  await expect(button(page, "Accept 0 results")).toBeDisabled();
  await paste(page, `My post: ${await linkOf(page, "league")}\nJo: I beat Ivy`);
  await expect(tick("Jo beat Ivy")).toBeChecked();
  await paste(member, thread);
  await expect(member.getByText("These results are for Crown Chess, which is not kept in this browser.")).toBeVisible();
});

test("the same game a day earlier, or with the other winner, is queried and can be corrected", async ({ page, newProfile }) => {
  await organiser(page, pub());
  const [member, league] = [await visitor(await newProfile()), await linkOf(page, "league")];
  await recordWin(page, "Ann", "Bo");
  await open(page, await resultLink(member, league, "Ann", "Bo", "2024-03-07"));
  await expect(page.getByText("The league already has this very game on 8 Mar 2024.")).toBeVisible();
  await expect(button(page, "Accept")).toHaveCount(0);

  const opposite = await resultLink(member, league, "Bo", "Ann");
  await open(page, opposite);
  await expect(page.getByText("The league already has another result between them: 8 Mar 2024, Ann beat Bo.")).toBeVisible();
  await page.getByText("Correct it").click();
  await substitute(page, "Ann", "Cy");
  await expectAccessible(page);
  await button(page, "Use the correction").click();
  await button(page, "Accept").click();
  await expect(notice(page)).toContainText("Accepted: Bo beat Cy.");
  await open(page, opposite);
  await expect(page.getByText("You have already accepted this result.")).toBeVisible();
});

test("after Keep both, the keeper is asked which copy a result is for", async ({ page, newProfile }) => {
  const other = await organiser(await newProfile(), pub());
  await recordWin(other, "Ann", "Bo");
  const league = await linkOf(other, "league");
  await organiser(page, pub());
  await open(page, league);
  await button(page, "Keep").click();
  await button(page, "Keep both").click();
  await expect(notice(page)).toContainText("Both are kept.");
  await open(page, await resultLink(other, league, "Cy", "Di"));
  await expect(page.getByText("Which league is this for?")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Crown Chess (copy) 2 games" }).click();
  await button(page, "Accept").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Crown Chess (copy)");
  expect((await storedLeague(page)).log).toHaveLength(1);
});
