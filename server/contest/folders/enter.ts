import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join, resolve } from "node:path";
import { Semaphore } from "async-mutex";
import { causeOf, codeOf, UserError } from "../../../shared/errors.ts";
import { decodeText } from "../../../shared/formats/encodings.ts";
import { quoted } from "../../../shared/formats/text.ts";
import type { FolderBot } from "../field.ts";
import { isFailure } from "../launch.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { type BotCopy, build } from "./build.ts";
import { copyFiles, temporaryFolder } from "./copy.ts";
import { entriesOf, isVirtualEnvironment, listFiles } from "./listing.ts";
import { mainFileOf } from "./main-file.ts";
import { findRuntimes } from "./runtimes.ts";

/** A folder that may hold a bot. */
export interface Folder {
  name: string;
  source: Buffer;
}

export interface FolderOptions {
  isSandboxed: boolean;
  memoryMb: number;
  /** No bot may see these, even if they lie among the system's own. */
  privateFolders: string[];
  /** Takes a line for the user. It holds names as they are, so it is not yet fit for a terminal. */
  tell(line: string): void;
}

export function folderAt(path: string): Folder {
  return { name: basename(resolve(path)), source: Buffer.from(path) };
}

/** Whatever else looks as if it was handed in is mentioned. */
export function subfoldersOf(path: string, tell: FolderOptions["tell"]): Folder[] {
  try {
    return entriesOf(Buffer.from(path.replace(/(?<=.)\/+$/, ""))).filter(({ name, source, stats }) => {
      // A zip can hold a link, and it could lead to any folder of the teacher's.
      if (stats.isSymbolicLink()) tell(`Passed over "${name}": it is a link. Copy the folder here.`);
      if (stats.isFile() && /\.(zip|rar|7z|tar|t?gz|py|[cm]?js|java)$/i.test(name)) {
        tell(`Passed over "${name}": it is a file. Each bot needs a folder of its own, unpacked.`);
      }
      const isEnvironment = /^\.?v?env$/.test(name) && isVirtualEnvironment(source);
      return stats.isDirectory() && !isEnvironment;
    });
  } catch (error) {
    throw new UserError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

/** Copies and builds the bot of each folder that has one. One that fails to build is entered, and has that as its fault. */
export async function enterFolders(folders: readonly Folder[], options: FolderOptions): Promise<FolderBot[]> {
  const { isSandboxed, memoryMb, privateFolders, tell } = options;
  const copies = temporaryFolder();
  const sandbox = isSandboxed ? await Sandbox.open(memoryMb, [...privateFolders, copies]) : null;
  const bots = folders.flatMap((folder, index) => {
    try {
      return { ...folder, ...copyOf(folder, join(copies, String(index)), tell) };
    } catch (error) {
      if (codeOf(error) === "ENOSPC") throw new UserError(`cannot copy the bots to ${copies}: ${causeOf(error)}`);
      tell(`Passed over "${folder.name}": ${causeOf(error)}.`);
      return [];
    }
  });
  const runtimes = await findRuntimes((language) =>
    bots.some(({ main }) => [language, "script"].includes(main.language)),
  );
  const cores = new Semaphore(availableParallelism());
  return Promise.all(
    bots.map(async ({ name, source, fingerprint, ...bot }) => {
      const launch = await cores.runExclusive(() => build(bot, { runtimes, sandbox, memoryMb }));
      if (isFailure(launch)) {
        tell(`"${name}" ${launch.cause}. Its hero will stand idle.`);
        for (const line of launch.stderr) tell(`  | ${line.replaceAll("\t", "    ")}`);
      }
      return { name, command: String(source), launch, fingerprint };
    }),
  );
}

function copyOf(
  { name, source }: Folder,
  folder: string,
  tell: FolderOptions["tell"],
): BotCopy & { fingerprint: string } {
  const { files, strayLinks } = listFiles(source);
  const [link] = strayLinks;
  if (link !== undefined) {
    const others = strayLinks.length > 1 ? ` So are ${strayLinks.length - 1} more.` : "";
    tell(`In "${name}", the link ${quoted(link)} is left out, since it leads to no file in that folder.${others}`);
  }
  const sources = new Map(files.map((file) => [file.path, file.source]));
  const paths = [...sources.keys()];
  const main = mainFileOf(paths, (path) => decodeText(readFileSync(sources.get(path) as Buffer)));
  return { folder, paths, main, fingerprint: copyFiles(files, folder) };
}
