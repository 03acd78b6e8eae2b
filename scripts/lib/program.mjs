// Turns what Cargo compiled into the site's main module, its chunks and their bindings.

import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { bundle, source, staged, stageForEver } from "./staging.mjs";

const run = promisify(execFile);
const MAIN = "page_bg.wasm";
const LOADER = "__wasm_split.js";

/**
 * @typedef {object} Program
 * @property {string} wasm The main module's file.
 * @property {string} bindings The script that starts it.
 * @property {Record<string, string[]>} chunks The files that each chunk needs, its own and those it shares.
 */

/** @returns {Promise<Program>} */
export async function stageProgram() {
  const program = process.env.TRUNK_PROFILE === "release" ? await stageSplit() : stageWhole();
  for (const name of [MAIN, "page.js", "snippets"]) rmSync(staged(name), { recursive: true, force: true });
  return program;
}

function stageWhole() {
  return {
    wasm: stageForEver(readFileSync(staged(MAIN)), "wasm"),
    bindings: stageForEver(bundle(staged("page.js"), "esm", {}), "js"),
    chunks: {},
  };
}

/** Trunk cannot split a module, so its bindings are discarded and made again from Cargo's own output. */
async function stageSplit() {
  const { stdout } = await run("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  const target = JSON.parse(stdout).target_directory;
  const folder = join(target, "split");
  const inFolder = (name) => join(folder, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);

  const compiled = join(target, "wasm32-unknown-unknown/release/page.wasm");
  await run("wasm-split-cli", [compiled, folder, "--out-name=page", "--target=web"]);
  const bindgenFlags = ["--target=web", "--no-demangle", "--keep-lld-exports", "--no-typescript"];
  await run("wasm-bindgen", [inFolder("page.wasm"), `--out-dir=${folder}`, ...bindgenFlags]);

  const flags = readFileSync(source("scripts/lib/wasm-opt.flags"), "utf8").trim().split(/\s+/);
  const files = {};
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".wasm") && name !== "page.wasm")) {
    await run("wasm-opt", [...flags, inFolder(name), "-o", inFolder(`${name}.small`)]);
    files[name] = stageForEver(readFileSync(inFolder(`${name}.small`)), "wasm");
  }

  const loader = readFileSync(inFolder(LOADER), "utf8");
  const ownFetch = `import { fetchChunk as fetch } from ${JSON.stringify(source("src/offline/chunks.js"))};\n`;
  writeFileSync(inFolder(LOADER), ownFetch + loader);
  const { [MAIN]: wasm, ...chunkFiles } = files;
  const bindings = stageForEver(bundle(inFolder("page.js"), "esm", { CHUNK_FILES: chunkFiles }), "js");
  return { wasm, bindings, chunks: filesByChunk(loader, chunkFiles) };
}

/** The splitter writes a comment above each shared file, naming the chunks that share it. */
function filesByChunk(loader, files) {
  const chunks = {};
  const add = (chunk, file) => (chunks[chunk] ??= []).push(files[file]);
  for (const [file, chunk] of loader.matchAll(/split_(\w+)\.wasm/g)) add(chunk, file);
  for (const [, sharers, file] of loader.matchAll(/\/\* ([\w, ]+) \*\/.*?(chunk_\d+\.wasm)/gs)) {
    for (const chunk of sharers.split(", ")) add(chunk, file);
  }
  const listed = new Set(Object.values(chunks).flat());
  const stray = Object.keys(files).find((file) => !listed.has(files[file]));
  if (stray) throw new Error(`${LOADER} does not say which chunks need ${stray}`);
  return chunks;
}
