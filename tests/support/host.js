// A static web host on loopback, which a test can redeploy, stop and start again.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const FOLDER = "/club/ratings/";

const TYPES = {
  ".csv": "text/csv",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const readFolder = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

let built;
/** A site's files, as contents by name: those in a folder, or the build under test. */
export function readSite(folder) {
  return folder ? readFolder(folder) : { ...(built ??= readFolder(DIST)) };
}

export const isSplit = (site) => Object.keys(site).filter((name) => name.endsWith(".wasm")).length > 1;

const compressed = new Map();
function compress(contents) {
  if (!compressed.has(contents)) compressed.set(contents, gzipSync(contents));
  return compressed.get(contents);
}

export class Host {
  /** The path of every request so far. */
  requests = [];
  /** When each of them came, by `Date.now()`. */
  requestTimes = [];
  /** How many more requests for each file name to drop without an answer. */
  drops = {};
  /** For some file names, a function that is given the response to write, in place of the usual answer. */
  handlers = {};
  types = TYPES;
  /** If set, the page sent with status 200 in place of a missing file. */
  fallbackPage;
  /** Whether `index.html` redirects to its folder. */
  redirectsIndex = false;
  /** Ten minutes, as on GitHub Pages. */
  cacheControl = "max-age=600";

  #sites = new Map();
  #port = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  /** A running host with the release build in a sub-folder. */
  static async serve(files = readSite()) {
    const host = new Host();
    host.deploy(files);
    await host.start();
    return host;
  }

  get origin() {
    return `http://127.0.0.1:${this.#port}`;
  }

  get url() {
    return this.origin + FOLDER;
  }

  /** Replaces everything in a folder, and returns its address. */
  deploy(files, folder = FOLDER) {
    this.#sites.set(folder, files);
    return this.origin + folder;
  }

  /** Adds or replaces one file beside the page. With no contents, removes it. */
  publish(name, contents) {
    this.#sites.get(FOLDER)[name] = contents;
  }

  /** After a stop, starts again at the same address. */
  async start() {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#server.address().port;
  }

  async stop() {
    if (!this.#server.listening) return;
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }

  #answer(request, response) {
    const path = decodeURIComponent(new URL(request.url, this.origin).pathname);
    this.requests.push(path);
    this.requestTimes.push(Date.now());
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    const name = path.slice(folder.length) || "index.html";
    const contents = this.#sites.get(folder)?.[name];

    if (this.drops[name]-- > 0) {
      request.socket.destroy();
    } else if (this.handlers[name]) {
      this.handlers[name](response);
    } else if (this.redirectsIndex && path.endsWith("/index.html")) {
      response.writeHead(308, { Location: encodeURI(folder) }).end();
    } else if (contents) {
      this.#send(response, extname(name), contents);
    } else if (this.fallbackPage) {
      this.#send(response, ".html", this.fallbackPage);
    } else {
      response.writeHead(404).end("Not found");
    }
  }

  #send(response, extension, contents) {
    const headers = {
      "Content-Type": this.types[extension],
      "Content-Encoding": "gzip",
      "Cache-Control": this.cacheControl,
    };
    response.writeHead(200, headers).end(compress(contents));
  }
}
