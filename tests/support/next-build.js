// Makes "the next deploy" out of the release build, without compiling again.

import { createHash } from "node:crypto";

export const NEXT_BUILD = "next00000000";

const sha256 = (contents) => createHash("sha256").update(contents).digest("base64");

/** The main module, and the chunks. */
export const wasmName = (site) => /rel="preload" href="([^"]+)"/.exec(site["index.html"])[1];
export const chunkNames = (site) =>
  Object.keys(site).filter((name) => name.endsWith(".wasm") && name !== wasmName(site));
export const buildOf = (site) => /name="ladderbook-build" content="(\w+)"/.exec(site["index.html"])[1];
const inlineScript = (html) => /<script>(.*)<\/script>/s.exec(html)[1];

/** The site with a new name for every file of the app, and a changed manifest under its old one. */
export function nextBuild(site) {
  const rename = (text) => String(text).replace(/ladderbook-(?=[\da-f]{12}\.)/g, "ladderbook-next");
  const next = {};
  let worker = site["service-worker.js"];
  for (const [name, old] of Object.entries(site)) {
    let contents = name.endsWith(".js") ? rename(old) : old;
    if (name === "manifest.json") contents += " ";
    next[rename(name)] = contents;
    worker = String(worker).replaceAll(sha256(old), sha256(contents));
  }
  const update = (text) => rename(text).replaceAll(buildOf(site), NEXT_BUILD);
  const script = inlineScript(site["index.html"]);
  next["index.html"] = update(site["index.html"]).replace(sha256(script), sha256(update(script)));
  next["service-worker.js"] = update(worker);
  return next;
}

/** The files that a first visit stores: all but the worker, and those for workbooks. */
export function storedFiles(site) {
  const onDemand = /=\["ladderbook-[^\]]*\]/.exec(site["service-worker.js"])?.[0] ?? "";
  return Object.keys(site).filter((name) => name !== "service-worker.js" && !onDemand.includes(name));
}
