import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseDungeon, parseMap, parseRuleset } from "../shared/index.ts";

const ROOT = new URL("../", import.meta.url);
const inDocs = readdirSync(new URL("docs", ROOT), { recursive: true }).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...inDocs.map((name) => `docs/${name}`)];
const BLOCK = /^ *```\w*\n(.*?)^ *```/gms;

const read = (url) => readFileSync(url, "utf8");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const headings = [...page.replace(BLOCK, "").matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => `#${heading.replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-")}`);
}

/** Links to other sites are not followed. */
function brokenLinksIn(page, address) {
  const links = [...page.replace(BLOCK, "").matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link);
  return links.filter((link) => {
    const target = new URL(link, address);
    if (target.protocol !== "file:") return false;
    return !existsSync(target) || (target.hash !== "" && !anchorsOf(read(target)).includes(target.hash));
  });
}

test.each(PAGES)("every link and anchor in %s leads somewhere", (name) => {
  const address = new URL(name, ROOT);
  expect(brokenLinksIn(read(address), address)).toEqual([]);
});

test("a link to a missing file or heading is noticed", () => {
  const page = "[a](#start) [b](#no-such-heading) ![c](docs/no-such-picture.jpg) [d](https://example.org/)";
  expect(brokenLinksIn(page, new URL("README.md", ROOT))).toEqual(["#no-such-heading", "docs/no-such-picture.jpg"]);
});

test("the map, the house rules, the skill and the dungeon of the makers' guide can be played", () => {
  const blocks = [...read(new URL("docs/maps-and-rules.md", ROOT)).matchAll(BLOCK)].map(([, text]) => text);
  const [map, rules, skill, dungeon] = blocks.filter((text) => !text.startsWith("tilefray "));
  for (const parsed of [parseMap(map), parseRuleset(rules), parseRuleset(skill), parseDungeon(dungeon)]) {
    expect(parsed).toMatchObject({ ok: true });
  }
});
