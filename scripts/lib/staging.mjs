// What the steps of Trunk's post_build hook share: the folders, digests and esbuild.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

export const source = (name) => join(process.env.TRUNK_SOURCE_DIR, name);
export const staged = (name) => join(process.env.TRUNK_STAGING_DIR, name);
export const sha256 = (contents) => createHash("sha256").update(contents).digest("base64");
export const shortHash = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

export function esbuild(options, input) {
  const common = ["--minify", "--log-level=warning", "--charset=utf8"];
  return execFileSync("esbuild", [...common, ...options], { input, encoding: "utf8" }).trim();
}

/** One script, with the given constants written into it. */
export function bundle(entry, format, constants) {
  const definitions = Object.entries(constants).map(([name, value]) => `--define:${name}=${JSON.stringify(value)}`);
  // wasm-bindgen lists the splitter's loader among its imports once for each chunk.
  const quiet = "--log-override:duplicate-object-key=silent";
  return esbuild([entry, "--bundle", `--format=${format}`, "--target=es2020", quiet, ...definitions]);
}

/** Adds a file to the site under a name that only these contents will ever have, and returns the name. */
export function stageForEver(contents, extension) {
  const name = `ladderbook-${shortHash(contents)}.${extension}`;
  writeFileSync(staged(name), contents);
  return name;
}
