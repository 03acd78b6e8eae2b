// Makes "the next deploy" out of the release build, without compiling again.

import { createHash } from "node:crypto";

export const NEXT_BUILD = "next00000000";

const sha256 = (contents) => createHash("sha256").update(contents).digest("base64");

export const wasmName = (site) => Object.keys(site).find((name) => name.endsWith(".wasm"));
export const buildOf = (site) => /name="ladderbook-build" content="(\w+)"/.exec(site["index.html"])[1];
const inlineScript = (html) => /<script>(.*)<\/script>/s.exec(html)[1];

/** The site with a new WebAssembly file under a new name, and a changed manifest under its old one. */
export function nextBuild(site) {
  const oldName = wasmName(site);
  const newName = `ladderbook-${NEXT_BUILD}.wasm`;
  const emptyCustomSection = Buffer.from([0, 1, 0]);
  const { [oldName]: oldWasm, ...kept } = site;
  const wasm = Buffer.concat([oldWasm, emptyCustomSection]);
  const manifest = `${site["manifest.json"]} `;

  const update = (text) =>
    String(text)
      .replaceAll(oldName, newName)
      .replaceAll(buildOf(site), NEXT_BUILD)
      .replaceAll(sha256(oldWasm), sha256(wasm))
      .replaceAll(sha256(site["manifest.json"]), sha256(manifest));
  const script = inlineScript(site["index.html"]);

  return {
    ...kept,
    [newName]: wasm,
    "manifest.json": manifest,
    "index.html": update(site["index.html"]).replace(sha256(script), sha256(update(script))),
    "service-worker.js": update(site["service-worker.js"]),
  };
}
