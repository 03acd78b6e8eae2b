// From the keeper's post to a member's result, and back into the table.

import { result as verdict, tap } from "../keeper.js";
import { expect, expectAccessible, open, reload, test } from "../site.js";
import { CLUB_TABLE, button, club, copied, copiedLink, expectTable, keeperOf, linkIn, stored, tab, visitor } from "./club.js";

/** A member reports that Bo beat Di decisively, which between Entry players pays 15 and 1. */
async function report(member, leagueLink) {
  await open(await visitor(member), leagueLink);
  await expectTable(member, CLUB_TABLE);
  await tab(member, "Play").click();
  await tap(member, "Bo", "Di");
  await verdict(member, "Bo won decisively").click();
  return copied(member, "Copy the result link");
}

const AFTER = ["Ann 248", "Bo 113", "Cy 110", "Di 41"];

test("a post leads to a reported result, and that to the updated table", { tag: "@journey" }, async ({ page: keeper, newProfile }) => {
  await keeperOf(keeper, club());
  const member = await newProfile();
  const result = await report(member, linkIn(await copied(keeper, "Copy the post")));
  await expectAccessible(member);
  expect(Object.keys(await stored(member))).toEqual(["ladderbook.recent"]);

  const before = await stored(keeper);
  await open(keeper, result);
  await expect(keeper.getByRole("heading", { name: "Bo beat Di decisively" })).toBeVisible();
  await expect(keeper.getByRole("row", { name: "Bo 98 +15 113" })).toBeVisible();
  await expectAccessible(keeper);
  expect(await stored(keeper)).toEqual(before);
  await button(keeper, "Accept").click();
  await expectTable(keeper, AFTER);

  await open(keeper, result);
  await reload(keeper);
  await expect(keeper.getByText("You have already accepted this result.")).toBeVisible();
  await expect(keeper.getByRole("button", { name: "Accept" })).toHaveCount(0);

  await keeper.clock.setFixedTime("2024-03-15T12:00:00");
  await open(keeper, "#/league/club/share/forum");
  await reload(keeper);
  const next = await copied(keeper, "Copy the post");
  expect(next).toContain("1 new game and movement since 8 Mar 2024");
  expect(next).toContain("Bo is now Intermediate");
  expect(next).not.toContain("Cy beat Ann");
  await open(member, linkIn(next));
  await expectTable(member, AFTER);
});

test("the same game from both players is queried, and accepting can be undone", async ({ page, newProfile }) => {
  await keeperOf(page, club());
  const link = await copiedLink(page);
  const [fromBo, fromDi] = [await report(await newProfile(), link), await report(await newProfile(), link)];
  await open(page, fromBo);
  await button(page, "Accept").click();

  await open(page, fromDi);
  await expect(page.getByText("The league already has this very game")).toBeVisible();
  await button(page, "Accept it as another game").click();
  // Bo is Intermediate by now: 12 for Bo, and 3 for Di.
  await expectTable(page, ["Ann 248", "Bo 125", "Cy 110", "Di 44"]);
  await button(page, "Undo").click();
  await expectTable(page, AFTER);
});

test("a result finds its league by name after a fresh import, and says so where there is none", async ({ page, newProfile }) => {
  await keeperOf(page, club());
  const member = await newProfile();
  const result = await report(member, await copiedLink(page));
  await open(member, result);
  await expect(member.getByText("That league is not kept in this browser.")).toBeVisible();
  expect(await copied(member, "Copy the result link")).toBe(result);

  const successor = await newProfile();
  await keeperOf(successor, club({ id: "imported" }));
  await open(successor, result);
  await button(successor, "Accept").click();
  await expectTable(successor, AFTER);
});
