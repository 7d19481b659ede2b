import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Mutex } from "async-mutex";
import { causeOf, codeOf, UserError } from "../../shared/errors.ts";

const MATCH_FILE = /^match-\d+(\.tilefray|-.*\.log)$/i;

/**
 * Where one contest saves its matches. No file is ever replaced: if the folder holds another contest's, this one goes
 * into a new folder inside it, `contest-2` and so on.
 */
export class ReplayFolder {
  private readonly root: string;
  private readonly mutex = new Mutex();
  /** Null until the first match is saved. */
  private chosen: string | null = null;

  constructor(root: string) {
    this.root = root;
  }

  /** Saves a match's files, given by name. Resolves to the folder that they are in. */
  save(files: ReadonlyMap<string, Uint8Array>): Promise<string> {
    return this.mutex
      .runExclusive(async () => {
        this.chosen ??= (await this.isUsed()) ? await this.newFolder() : this.root;
        try {
          await writeNew(this.chosen, files);
        } catch (error) {
          if (codeOf(error) !== "EEXIST") throw error;
          // Another contest began in the same folder at the same time.
          this.chosen = await this.newFolder();
          await writeNew(this.chosen, files);
        }
        return this.chosen;
      })
      .catch((error: unknown) => {
        throw new UserError(`cannot write in ${this.chosen ?? this.root}: ${causeOf(error)}`);
      });
  }

  private async isUsed(): Promise<boolean> {
    return (await readdir(this.root)).some((name) => MATCH_FILE.test(name));
  }

  private async newFolder(): Promise<string> {
    for (let number = 2; ; number++) {
      const folder = join(this.root, `contest-${number}`);
      try {
        await mkdir(folder);
        return folder;
      } catch (error) {
        if (codeOf(error) !== "EEXIST") throw error;
      }
    }
  }
}

async function writeNew(folder: string, files: ReadonlyMap<string, Uint8Array>): Promise<void> {
  for (const [name, bytes] of files) await writeFile(join(folder, name), bytes, { flag: "wx" });
}
