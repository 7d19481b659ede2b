import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runTilefray, scratchFolder, TILEFRAY } from "../../support/cli.ts";

async function roster(input, cwd = undefined) {
  const { code, stdout, stderr } = await runTilefray(["roster"], { input, cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout;
}

/** Lines that start with "> " are typed, and the rest is what must come back. */
async function expectTranscript(transcript, cwd = undefined) {
  const lines = transcript.trim().split("\n");
  const typed = lines.filter((line) => line.startsWith("> ")).map((line) => line.slice(2));
  const answers = lines.filter((line) => !line.startsWith("> "));
  expect(await roster(typed.join("\n"), cwd)).toBe(`${answers.join("\n")}\n`);
}

test("a whole session: add, hit, list, write, open and quit", async () => {
  const folder = scratchFolder();
  await expectTranscript(
    `
> A Smeagol 14 Fish 20
SUCCESS
> A Bilbo 10 Dagger 6
SUCCESS
> a __proto__ 1 constructor 1
SUCCESS
> A Éowyn 30 Sword 9
SUCCESS
> H Bilbo Smeagol
Bilbo attacked Smeagol with Dagger by 6 damage.
Smeagol has 8 hit points remaining.
Bilbo gained 6 experience points.
SUCCESS
> H Éowyn __proto__
Éowyn attacked __proto__ with Sword by 9 damage.
__proto__ has 0 hit points remaining.
Éowyn gained 9 experience points.
SUCCESS
> W my party.txt
SUCCESS
> A Sam 5 Pan 1
SUCCESS
> O "my party.txt"
SUCCESS
> L
Éowyn 30 9 Sword 9
Bilbo 10 6 Dagger 6
Smeagol 8 0 Fish 20
__proto__ 0 0 constructor 1
SUCCESS
> Q
SUCCESS
> L`,
    folder,
  );
  expect(readFileSync(join(folder, "my party.txt"), "utf8")).toBe(
    "Éowyn 30 9 Sword 9\nBilbo 10 6 Dagger 6\nSmeagol 8 0 Fish 20\n__proto__ 0 0 constructor 1\n",
  );
});

test("a command that fails prints one line, changes nothing, and the program goes on", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "good"), "Sam 5 9007199254740991 Pan 1\nTom 5 0 Hat 1\nGhost 0 0 Chain 1\n");
  writeFileSync(join(folder, "bad"), "Ana 5 0 Pan 1\n\nBen five 0 Pan 1\n");
  await expectTranscript(
    `
> O good
SUCCESS
> A Sam 1 Pan 1
ERROR: the name "Sam" is taken
> A Ana 0 Pan 1
ERROR: hp must be a positive integer, not "0"
> A Ana 1 Pan 1.5
ERROR: damage must be a positive integer, not "1.5"
> A Ana 9007199254740993 Pan 1
ERROR: hp "9007199254740993" is too large to hold exactly; the most is 9007199254740991
> A Ana 1 Pan
ERROR: write it as A NAME HP WEAPON DAMAGE
> H Sam Tom
ERROR: the XP of "Sam" would be too large to hold exactly
> H Tom Tom
ERROR: "Tom" cannot attack itself
> H Tom Ghost
ERROR: "Ghost" is dead
> H Ghost Tom
ERROR: "Ghost" is dead
> H Tom toString
ERROR: nobody is named "toString"
> O bad
ERROR: bad, line 3: hp must be 0 or a positive integer, not "five"
> O missing
ERROR: cannot read missing: no such file or folder
> O -
ERROR: standard input and output carry the commands; name a file in place of "-"
> W missing/file
ERROR: cannot write missing/file: no such file or folder
> X
ERROR: unknown command "X"; the commands are A (Add a character), H (Have one strike another), L (List everyone, most XP first), W (Save the roster), O (Replace the roster with a saved one), Q (Quit) and help (List the commands)
> L
Sam 5 9007199254740991 Pan 1
Tom 5 0 Hat 1
Ghost 0 0 Chain 1
SUCCESS`,
    folder,
  );
});

test.skipIf(process.platform === "win32")("a W that fails half way leaves the old file whole", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "saved"), "Old 1 0 Stick 1\n");
  // The shell's limit on the size of a file stands in for a full disk.
  const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, ...TILEFRAY, "roster"];
  const child = spawn("sh", limited, { cwd: folder });
  child.stdin.end(`A ${"n".repeat(10_000)} 1 Pan 1\nW saved\n`);
  expect((await child.stdout.toArray()).join("")).toMatch(/^SUCCESS\nERROR: cannot write saved: .+\n$/);
  expect(readdirSync(folder)).toEqual(["saved"]);
  expect(readFileSync(join(folder, "saved"), "utf8")).toBe("Old 1 0 Stick 1\n");
});

test("help lists each command with what it takes and does", async () => {
  const output = await roster("help");
  expect(output).toMatch(/^ {2}A NAME HP WEAPON DAMAGE +Add a character$/m);
  expect(output.match(/^ {2}\S+/gm).map((word) => word.trim())).toEqual(["A", "H", "L", "W", "O", "Q", "help"]);
  expect(output).toMatch(/\nSUCCESS\n$/);
  expect(await roster("?")).toBe(output);
});

const SCRIPT = "A Éowyn’s 3 Sword 2\nL\n";

test.each(
  Object.entries({
    "CRLF, a BOM and blank lines": `\uFEFF${SCRIPT.replaceAll("\n", " \r\n\r\n")}`,
    "UTF-16": Buffer.from(`\uFEFF${SCRIPT}`, "utf16le"),
    "UTF-16 BE without a BOM": Buffer.from(SCRIPT, "utf16le").swap16(),
    "Windows-1252": Buffer.from(SCRIPT.replace("’", "\x92"), "latin1"),
  }),
)("commands piped with %s read like clean ones", async (_how, input) => {
  expect(await roster(input)).toBe("SUCCESS\nÉowyn’s 3 0 Sword 2\nSUCCESS\n");
});

test("a name of 100,000 letters is ordinary, and a line past the limit is refused alone", async () => {
  const name = "é".repeat(100_000);
  expect(await roster(`A ${name} 1 Pan 1\n${"x".repeat(2 ** 24 + 1)}\nL`)).toBe(
    `SUCCESS\nERROR: a line may be at most 16777216 bytes long\n${name} 1 0 Pan 1\nSUCCESS\n`,
  );
});

test("100,000 characters are added, fight, are saved, opened and listed", async () => {
  const each = (lineFor) => Array.from({ length: 100_000 }, (_, index) => lineFor(index)).join("\n");
  const fights = each((index) => `H c${index} c${(index + 1) % 100_000}`);
  const output = await roster(`${each((index) => `A c${index} 9 Pan 2`)}\n${fights}\nW all\nO all\nL`, scratchFolder());
  expect(output.endsWith(`SUCCESS\n${each((index) => `c${index} 7 2 Pan 2`)}\nSUCCESS\n`)).toBe(true);
});

test("a large file is opened, changed, saved and listed in a heap of ten times its size", async () => {
  const cwd = scratchFolder();
  const lines = Array.from({ length: 200_000 }, (_, index) => `c${index} 9 0 Pan 2`);
  writeFileSync(join(cwd, "many"), lines.join("\r\n"));
  const input = "O many\nH c199999 c0\nA new 1 Pan 1\nA c7 1 Pan 1\nW saved\nL";
  const { stdout } = await runTilefray(["roster"], { input, cwd, env: { NODE_OPTIONS: "--max-old-space-size=36" } });
  const listed = `${["c199999 9 2 Pan 2", "c0 7 0 Pan 2", ...lines.slice(1, -1), "new 1 0 Pan 1"].join("\n")}\n`;
  expect(stdout.endsWith(`ERROR: the name "c7" is taken\nSUCCESS\n${listed}SUCCESS\n`)).toBe(true);
  expect(readFileSync(join(cwd, "saved"), "utf8") === listed).toBe(true);
});

test("each answer comes before the next command is sent, and Q quits while the pipe is open", async () => {
  const child = spawn(process.execPath, [...TILEFRAY, "roster"]);
  child.stdin.write("L\n");
  expect(String(await once(child.stdout, "data"))).toBe("SUCCESS\n");
  child.stdin.write("Q\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});
