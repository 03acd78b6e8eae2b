// A stand-in on loopback for Google Sheets and GitHub's raw files. The browser uses it as its proxy, and it answers
// every request itself, so the page's real addresses, redirects and security policy are all put to the test.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";

const CONTENT = "doc-0g-sheets.googleusercontent.com";
const SIGN_IN = "accounts.google.com";
export const HOSTS = ["docs.google.com", CONTENT, SIGN_IN, "raw.githubusercontent.com"];

const OPEN = { "Access-Control-Allow-Origin": "*" };
const SIGN_IN_PAGE = "<!doctype html><title>Sign in</title><table><tr><td>Email<td>Password</table>";

let pem;
/** A key and its self-signed certificate, which the tests tell the browser to accept. */
function certificate() {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=stand-in -keyout -";
  pem ??= execFileSync("openssl", request.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  return { key: pem, cert: pem };
}

/** The ways in which a sheet can fail. Each writes the whole answer. */
export const FAILURES = {
  notShared: (response) => response.writeHead(302, { ...OPEN, Location: `https://${SIGN_IN}/signin` }).end(),
  signInPage: (response) => response.writeHead(200, { ...OPEN, "Content-Type": "text/html" }).end(SIGN_IN_PAGE),
  noCrossOriginHeader: (response) => response.writeHead(200).end("Date,Winner,Loser\n2024-03-01,Not,Shown"),
  tooManyRequests: (response) => response.writeHead(429, OPEN).end(),
  tooLarge: (response) => response.writeHead(200, { ...OPEN, "Content-Length": 21 << 20 }).write("a"),
  hang: () => {},
};

export class Services {
  /** Each sheet's CSV by its id, with `#gid` for a further tab. Each GitHub file by `owner/repo/branch/path`. */
  files = {};
  /** If set, one of `FAILURES`, which then answers in place of Google. */
  failure;
  /** Every request so far, as `{ url, headers }`. */
  requests = [];

  #server = createServer(certificate(), (request, response) => this.#answer(request, response));
  #sockets = new Set();
  #proxy = createProxy((_, response) => response.writeHead(502).end()).on("connect", (request, socket) => {
    this.#sockets.add(socket.on("error", () => {}));
    if (!HOSTS.includes(request.url.split(":")[0])) return socket.destroy();
    socket.write("HTTP/1.1 200 Connection established\r\n\r\n");
    this.#server.emit("connection", socket);
  });

  static async start() {
    const services = new Services();
    await once(services.#proxy.listen(0, "127.0.0.1"), "listening");
    return services;
  }

  /** For a browser context's `proxy` option. */
  get proxy() {
    return { server: `http://127.0.0.1:${this.#proxy.address().port}`, bypass: "127.0.0.1" };
  }

  /** How many times a sheet has been asked for. */
  get readings() {
    return this.requests.filter(({ url }) => url.startsWith("https://docs.google.com/")).length;
  }

  stop() {
    if (this.#proxy.listening) this.#proxy.close();
    this.#sockets.forEach((socket) => socket.destroy());
  }

  #answer(request, response) {
    const url = new URL(request.url, `https://${request.headers.host}`);
    this.requests.push({ url: url.href, headers: request.headers });
    if (url.hostname === "docs.google.com") return (this.failure ?? ((it) => this.#redirect(url, it)))(response);
    if (url.hostname === SIGN_IN) return response.end(SIGN_IN_PAGE);
    const contents = this.files[decodeURIComponent(url.pathname.slice(1))];
    response.writeHead(contents === undefined ? 404 : 200, OPEN).end(contents);
  }

  #redirect({ pathname, search, searchParams }, response) {
    const [, id] = (pathname + search).match(/^\/spreadsheets\/d\/([\w-]+)\/export\?format=csv(&gid=\d+)?$/) ??
      (pathname + search).match(/^\/spreadsheets\/d\/e\/([\w-]+)\/pub\?output=csv(&gid=\d+)?$/) ?? [];
    const key = searchParams.has("gid") ? `${id}#${searchParams.get("gid")}` : id;
    if (!(key in this.files)) return response.writeHead(404, OPEN).end();
    response.writeHead(307, { ...OPEN, Location: `https://${CONTENT}/${encodeURIComponent(key)}` }).end();
  }
}
