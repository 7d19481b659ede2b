import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { BROWSER_FOLDER } from "../../../package.ts";
import { resultOf } from "../../results.ts";
import { unlessMissing } from "../files.ts";
import { isFinished, PUBLISHED_LOGS, readWeeks, type Week, type WeekRecord, weekFolder } from "../week.ts";
import { botPage } from "./bot-page.ts";
import { gradebookOf } from "./gradebook.ts";
import { botPath, type ShownWeek, type Site, STYLESHEET, weekPath } from "./layout.ts";
import { GRADEBOOK, INDEX, updateFiles, VIEWER } from "./site-folder.ts";
import { styleWith } from "./style.ts";
import { weekPage } from "./week-page.ts";

/** Browsers run no modules from a `file:` address, so the viewer would stay blank there. */
const NEEDS_SERVER = `<p id="needs-server" class="unloaded" hidden>Replays play once this folder is on a web server.
To try it here, run <code>python3 -m http.server</code> in it.</p>
<script src="needs-server.js"></script>`;
const NEEDS_SERVER_SCRIPT = `document.getElementById("needs-server").hidden = location.protocol !== "file:";\n`;

/** Makes every week's pages from what is kept in a folder. Resolves to what the teacher should be told. */
export async function writeSite(out: string): Promise<string[]> {
  const notes: string[] = [];
  const files = await viewerFiles();
  if (files.size === 0) notes.push("The site's replays can only be downloaded, until you run: npm run build");
  const site: Site = { weeks: [], hasViewer: files.size > 0 };
  for (const week of (await readWeeks(out)).filter(({ matches }) => matches.length > 0)) {
    if (week.record) site.weeks.push(await shown(out, week, week.record));
    else notes.push(`${weekFolder(out, week.number)} is left out of the site, since its week.json cannot be read.`);
  }
  files.set(STYLESHEET, styleWith([...files.keys()]));
  for (const week of site.weeks) {
    files.set(weekPath(week, INDEX), weekPage(site, week, "../../"));
    files.set(weekPath(week, GRADEBOOK), gradebookOf(week.result));
    for (const standing of week.result.standings)
      files.set(botPath(week, standing.name), botPage(site, week, standing));
  }
  const latest = site.weeks.at(-1);
  if (latest) files.set(GRADEBOOK, gradebookOf(latest.result)).set(INDEX, weekPage(site, latest, ""));
  return [...notes, ...(await updateFiles(out, files))];
}

async function shown(out: string, week: Week, record: WeekRecord): Promise<ShownWeek> {
  const { number, matches } = week;
  const field = record.identity.bots.map(({ name }) => ({ name, command: "" }));
  const reports = matches.map(({ report }) => report);
  const logs = await unlessMissing(readdir(join(weekFolder(out, number), PUBLISHED_LOGS), { recursive: true }));
  return {
    number,
    record,
    matches,
    isFinished: isFinished(week),
    result: { ...resultOf(field, reports), sure: record.end?.sure },
    logs: new Set(logs?.map((path) => path.replaceAll("\\", "/"))),
  };
}

/** The game's own page, marked so that it asks for no server. A plain file server has no use for the packed copies. */
async function viewerFiles(): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  if (!existsSync(join(BROWSER_FOLDER, INDEX))) return files;
  const names = await readdir(BROWSER_FOLDER, { recursive: true });
  for (const name of names.filter((each) => /\.(?!br$|gz$)\w+$/.test(each)).sort()) {
    files.set(`${VIEWER}/${name.replaceAll("\\", "/")}`, await readFile(join(BROWSER_FOLDER, name)));
  }
  const page = (await readFile(join(BROWSER_FOLDER, INDEX), "utf8"))
    .replace("</head>", '<meta name="tilefray" content="static">\n</head>')
    .replace("</body>", `${NEEDS_SERVER}\n</body>`);
  return files.set(`${VIEWER}/${INDEX}`, page).set(`${VIEWER}/needs-server.js`, NEEDS_SERVER_SCRIPT);
}
