// The forum post: what real parsers make of it, its length, and the ways it leaves the page.

import { createHash } from "node:crypto";
import { parse } from "@bbob/parser";
import MarkdownIt from "markdown-it";
import { expect, expectAccessible, open, reload, test } from "../site.js";
import { button, chooseFormat, club, copied, expectTable, keeperOf, linkIn, share, stored, tab, visitor, win } from "./club.js";

const NAMES = [
  ...["<b>Bold</b>", "[/code]", "=1+1", "a|b", "@everyone", "```", 'Smith, "Ace"', "李雷"],
  ...["*a*_b_~~c~~", "[x](http://a.org)", "www.a.org", "&amp;", "back\\", "[/td][/tr]", "[*]", "1. # one"],
];

/** The first of each pair beats the second, and the scores keep the names in order. */
const AWKWARD = club({
  name: "[i]**Club**[/i]",
  players: NAMES.map((name, line) => ({ name, rating: 9000 - 100 * line, joined: "2024-03-01" })),
  log: NAMES.flatMap((_, line) => (line % 2 ? [] : [win("2024-03-04", line, line + 1)])),
});
const GAMES = NAMES.flatMap((name, line) => (line % 2 ? [] : [`4 Mar 2024: ${name} beat ${NAMES[line + 1]} marginally`])).reverse();

const seen = (text) => text.replaceAll("\u200b", "").replaceAll("＠", "@");
const nameColumn = (padded) => padded.trim().split("\n").slice(1).map((line) => seen(line).trim().split(/ {2,}/)[1]);

async function awkwardPost(page, format) {
  await keeperOf(page, AWKWARD);
  await chooseFormat(page, format);
  const post = await copied(page, "Copy the post");
  expect(post).not.toContain("@everyone");
  return post;
}

/** Every element that a forum would make of the Markdown, as its tag and its text. */
function markdownElements(page, post) {
  const html = new MarkdownIt({ html: true, linkify: true }).render(post);
  return page.evaluate((html) => {
    // A style attribute, even in a detached document, would break the page's policy.
    const { body } = new DOMParser().parseFromString(html.replaceAll(/ style="[^"]*"/g, ""), "text/html");
    return [...body.querySelectorAll("*")].map((node) => ({ tag: node.localName, text: node.textContent }));
  }, html);
}

function bbcodeElements(post) {
  const allowed = ["b", "i", "url", "code", "list", "*", "table", "tr", "td"];
  const textOf = (node) => (node.tag ? (node.content ?? []).map(textOf).join("") : node);
  const walk = (node) => (node.tag ? [{ tag: node.tag, text: textOf(node) }, ...(node.content ?? []).flatMap(walk)] : []);
  return parse(post, { onlyAllowTags: allowed }).flatMap(walk);
}

const texts = (elements, wanted) => elements.filter(({ tag }) => tag === wanted).map(({ text }) => seen(text));
const tags = (elements) => [...new Set(elements.map(({ tag }) => tag))].sort();
const secondOfSix = (cells) => cells.filter((_, position) => position % 6 === 1);
const TITLE = "[i]**Club**[/i]: standings on 8 Mar 2024";

test("awkward names survive a Markdown parser", async ({ page }) => {
  const elements = await markdownElements(page, await awkwardPost(page, "Markdown (Reddit)"));
  expect(secondOfSix(texts(elements, "td"))).toEqual(NAMES);
  expect(texts(elements, "li")).toEqual(GAMES);
  expect(texts(elements, "strong")).toEqual([TITLE, "New games"]);
  expect(texts(elements, "a")).toHaveLength(1);
  expect(tags(elements)).toEqual(["a", "li", "p", "strong", "table", "tbody", "td", "th", "thead", "tr", "ul"]);
});

test("awkward names stay inside Discord's fence, and plain outside it", async ({ page }) => {
  const post = await awkwardPost(page, "Discord");
  // Discord ends a block at three backticks anywhere in a line, and has no entities.
  expect(post.split("```")).toHaveLength(3);
  const elements = await markdownElements(page, post.replace(/(\n- .*)&/, "$1\\&"));
  expect(nameColumn(texts(elements, "code")[0])).toEqual(NAMES);
  expect(texts(elements, "li")).toEqual(GAMES);
  expect(texts(elements, "a")).toHaveLength(1);
  expect(tags(elements)).toEqual(["a", "code", "li", "p", "pre", "strong", "ul"]);
});

test("awkward names survive a BBCode parser in a table", async ({ page }) => {
  const elements = bbcodeElements(await awkwardPost(page, "BBCode table (XenForo)"));
  expect(secondOfSix(texts(elements, "td"))).toEqual(["Player", ...NAMES]);
  expect(texts(elements, "list")[0].trim().split("\n")).toEqual(GAMES);
  expect(texts(elements, "*")).toHaveLength(GAMES.length);
  expect(tags(elements)).toEqual(["*", "b", "list", "table", "td", "tr", "url"]);
});

test("awkward names survive a BBCode parser in a code block", async ({ page }) => {
  const elements = bbcodeElements(await awkwardPost(page, "Code block (phpBB)"));
  expect(nameColumn(texts(elements, "code")[0])).toEqual(NAMES);
  expect(texts(elements, "b")).toEqual([TITLE, "New games"]);
  expect(tags(elements)).toEqual(["*", "b", "code", "list", "url"]);
});

test("the preview shows the post, and only copying it is remembered", async ({ page }) => {
  await keeperOf(page, club());
  await page.getByText("Preview").click();
  await expect(page.getByText("Di needs a game by 15 Mar 2024")).toBeVisible();
  await expect(page.getByLabel("The post's table")).toContainText(/2 +Cy +110 +\+15 +▲1/);
  await page.getByText("The text to paste").click();
  await page.getByText("Change what it covers").click();
  await expectAccessible(page);
  expect((await stored(page))["ladderbook.league.club"]).not.toContain("postedOn");

  const post = await copied(page, "Copy the post");
  expect(await page.getByLabel("The post's text").textContent()).toBe(post);
  await expect(page.getByText(`${post.length} of 60,000 characters`)).toBeVisible();
  expect(JSON.parse((await stored(page))["ladderbook.league.club"])).toMatchObject({ postedOn: "2024-03-08" });
  await tab(page, "Table").click();
  await share(page, "forum");
  expect(await copied(page, "Copy the post")).toBe(post);
});

test("movement counts from the last post, or from a chosen day", async ({ page }) => {
  await keeperOf(page, club({ postedOn: "2024-03-05", postedEntries: 1 }));
  await expect(page.getByText("0 new games and movement since 5 Mar 2024")).toBeVisible();
  await page.getByText("Change what it covers").click();
  await page.getByLabel("Movement since").fill("2024-03-03");
  await expect(page.getByText("1 new game and movement since 3 Mar 2024")).toBeVisible();
  await page.getByLabel("Movement since").fill("2024-03-09");
  await expect(page.getByText("That day has not come yet.")).toBeVisible();
});

test("the same day's post is the same post in a new tab, which remembers the format", async ({ page, context }) => {
  await keeperOf(page, club({ postedOn: "2024-03-01", postedEntries: 0 }));
  await chooseFormat(page, "Discord");
  const post = await copied(page, "Copy the post");
  expect(post).toContain("1 new game and movement since 1 Mar 2024");
  await page.close();

  const again = await visitor(await context.newPage());
  await open(again, "#/league/club/share/forum");
  await expect(again.getByLabel("Post format")).toHaveValue("Discord");
  expect(await copied(again, "Copy the post")).toBe(post);
});

test("next week's post mentions what has become of a posted game", async ({ page }) => {
  await keeperOf(page, club());
  await copied(page, "Copy the post");
  await visitor(page, "2024-03-15");
  await tab(page, "Games").click();
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Date").fill("2024-03-05");
  await page.getByRole("button", { name: /^Save/ }).click();
  await share(page, "forum");
  const post = await copied(page, "Copy the post");
  expect(post).toContain("0 new games and movement since 8 Mar 2024");
  expect(post).toContain("[b]Corrected since the last post[/b]\n[list]\n[*]5 Mar 2024: Cy beat Ann marginally\n");
});

test("Markdown comes with a word about Reddit's editor", async ({ page }) => {
  const advice = page.getByText("switch the editor to Markdown");
  await keeperOf(page, club());
  await expect(advice).toHaveCount(0);
  await chooseFormat(page, "Markdown (Reddit)");
  await expect(advice).toBeVisible();
  await open(page, "#/jdpr");
  await expect(advice).toBeVisible();
});

const crowd = (length) =>
  Array.from({ length }, (_, line) => {
    const name = createHash("sha256").update(String(line)).digest("hex").slice(0, 12);
    return { name, rating: 400 - line, joined: "2024-03-01" };
  });

test("Discord takes a long table as several messages, and is remembered to", async ({ page }) => {
  const players = crowd(60);
  await keeperOf(page, club({ players, log: [] }));
  await chooseFormat(page, "Discord");
  await page.getByRole("button", { name: /^Post it as 2 messages/ }).click();
  await page.evaluate(() => sessionStorage.clear());
  await reload(page);
  const messages = [await copied(page, "Copy message 1 of 2"), await copied(page, "Copy message 2 of 2")];
  for (const message of messages) expect(message.length).toBeLessThanOrEqual(2000);
  expect(messages.flatMap((message) => nameColumn(message.split("```")[1]))).toEqual(players.map(({ name }) => name));
  await expectAccessible(page);
  await chooseFormat(page, "Code block (phpBB)");
  await expect(button(page, "Copy the post")).toBeVisible();
});

test("a post over the limit is offered in a form that fits", async ({ page }) => {
  const players = crowd(400);
  await keeperOf(page, club({ players, log: [] }), "link");
  await page.getByText("QR code of the league link").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await share(page, "forum");
  await chooseFormat(page, "Discord");
  await expect(page.getByText("of 2,000 characters: too long for Discord.")).toBeVisible();
  await expectAccessible(page);

  // Each player takes 41 characters in the table and some 15 in the link, and the rest of the post over 320.
  // So 25 fit, and 30 do not.
  await button(page, "Post the top 25, with a link to just those").click();
  const post = await copied(page, "Copy the post");
  expect(post.length).toBeLessThanOrEqual(2000);
  expect(post).toContain("The top 25 of 400 ranked players");
  await open(page, linkIn(post));
  await expect(page.getByText("it leaves out 375 players")).toBeVisible();
  await expectTable(page, players.slice(0, 25).map(({ name, rating }) => `${name} ${rating}`));
});

test("when the clipboard is refused, the post is shown selected", async ({ page }) => {
  await keeperOf(page, club());
  const post = await copied(page, "Copy the post");
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await button(page, "Copy the post").click();
  const box = page.getByLabel("Text to copy");
  await expect(box).toBeFocused();
  expect(await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(post);
});

test("the share sheet gets the post or the link, and closing it is not posting", async ({ page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = async (data) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      window.shared.push(data);
    };
  });
  await keeperOf(page, club());
  const failure = page.getByText("The share sheet would not take it.");
  for (const [refusal, failures] of [["DataError", 1], ["AbortError", 0]]) {
    await page.evaluate((refusal) => (window.refusal = refusal), refusal);
    await button(page, "Share the post").click();
    await expect(failure).toHaveCount(failures);
  }
  expect((await stored(page))["ladderbook.league.club"]).not.toContain("postedOn");

  await page.evaluate(() => (window.refusal = null));
  await button(page, "Share the post").click();
  await expect.poll(async () => (await stored(page))["ladderbook.league.club"]).toContain("postedOn");
  const text = await copied(page, "Copy the post");
  await share(page, "link");
  await button(page, "Share the league link").click();
  expect(await page.evaluate(() => window.shared)).toEqual([{ text }, { url: linkIn(text) }]);
});

test("a calculator copies its answer as a post, in the chosen format", async ({ page }) => {
  await open(await visitor(page), "#/jdpr");
  await chooseFormat(page, "Markdown (Reddit)");
  const post = await copied(page, "Copy as a post");
  // The guide's case: a solo gains 201.82.
  expect(post).toMatch(/\n\| Solo \| \+20(1\.8|2)/);
  expect(linkIn(post)).toBe(page.url());
});
