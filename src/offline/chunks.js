// How the splitter's loader downloads a chunk: the build gives it this in place of `fetch`.

/** @type {Set<string>} */
const askedBefore = new Set();

/** @param {URL} url The chunk's address, under the name that the splitter gave it. */
export async function fetchChunk(url) {
  const name = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
  // A chunk is asked for again only after a failure, which the HTTP cache may have kept.
  const cache = askedBefore.has(name) ? "reload" : "default";
  askedBefore.add(name);
  const response = await fetch(new URL(CHUNK_FILES[name] ?? name, url), { cache });
  // Browsers compile a stream only of this type, which not every host knows.
  return new Response(response.body, { status: response.status, headers: { "Content-Type": "application/wasm" } });
}
