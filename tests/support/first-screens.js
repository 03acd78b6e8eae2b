// The two screens that people arrive at and wait for, for the size check and the benchmark.

import { readFileSync } from "node:fs";

const link = readFileSync(new URL("../fixtures/v1/backgammon.link", import.meta.url), "utf8").trim();

/** `answer` selects what the visitor came for, and `budget` is in gzipped bytes. */
export const FIRST_SCREENS = [
  { name: "the JDPR what-if", address: "#/jdpr", answer: ".endings tbody tr", budget: 260_000 },
  {
    name: "a league link's table",
    address: link.slice(link.indexOf("#")),
    answer: ".ranking tbody tr",
    budget: 350_000,
  },
];

/** Opens a screen, and gives the moments at which its answer entered the page and was painted. */
export async function visit(page, { address, answer }) {
  await page.addInitScript((answer) => {
    window.answered = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(answer)) return;
        observer.disconnect();
        const clock = Date.now();
        requestAnimationFrame(() => setTimeout(() => resolve({ clock, painted: performance.now() })));
      }).observe(document, { childList: true, subtree: true });
      setTimeout(resolve, 30_000);
    });
  }, answer);
  await page.goto(address, { waitUntil: "commit" });
  const moments = await page.evaluate(() => window.answered);
  if (!moments) throw new Error(`${answer} never appeared`);
  return moments;
}
