import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BROWSER_FOLDER } from "../../server/package.ts";
import { stoppedClockServer } from "../support/table.ts";

const ASSETS = readdirSync(join(BROWSER_FOLDER, "assets")).map((name) => `assets/${name}`);

/** Unlike `fetch`, this leaves the body as it was sent. */
async function download(url, encodings) {
  const [response] = await once(get(url, { headers: encodings ? { "accept-encoding": encodings } : {} }), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test.each([
  ["gzip, deflate, br, zstd", "br", brotliDecompressSync],
  ["gzip, deflate", "gzip", gunzipSync],
  ["deflate", undefined, (bytes) => bytes],
  [null, undefined, (bytes) => bytes],
])("a client that accepts %s gets the page, its scripts and its styles as %s", async (encodings, sent, unpack) => {
  const { url } = await stoppedClockServer();
  for (const path of ["", ...ASSETS.filter((name) => /\.(js|css|json)$/.test(name))]) {
    const { headers, body } = await download(`${url}/${path}`, encodings);
    expect([headers["content-encoding"], headers.vary]).toEqual([sent, "accept-encoding"]);
    expect(headers["content-type"]).toMatch(
      { "": "html", js: "javascript", css: "css", json: "json" }[path.split(".").at(-1)],
    );
    expect(unpack(body).equals(readFileSync(join(BROWSER_FOLDER, path || "index.html")))).toBe(true);
  }
});

test("only a file whose name holds its hash is cached for good", async () => {
  const { url } = await stoppedClockServer();
  const cachingOf = async (path) => {
    const { status, headers } = await download(`${url}/${path}`, "br, gzip");
    return [status, headers["cache-control"]];
  };
  for (const path of ASSETS.filter((name) => !/\.(br|gz)$/.test(name))) {
    expect(path).toMatch(/(\/[\w-]{7}\.js|-[\w-]{6,8}\.\w+)$/);
    expect(await cachingOf(path)).toEqual([200, "public, max-age=31536000, immutable"]);
  }
  for (const path of ["", "index.html", "?assets/", "favicon.svg"])
    expect(await cachingOf(path)).toEqual([200, "no-cache"]);
  expect(await cachingOf("assets/index-00000000.js")).toEqual([404, undefined]);
});
