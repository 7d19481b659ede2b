import { expect, test } from "vitest";
import { runTilefray } from "../../support/cli.ts";

const GAOL = `name: The Gaol
rooms:
  - id: yard
    name: Yard
    description: Cell #3 is open.
    exits: { N: gate, E: cell }
    locks: { N: iron }
  - { id: cell, name: Cell, description: Damp., monsters: [warden, imp], key: iron, exits: { W: yard } }
  - { id: gate, name: Gate, description: Tall., camp: yes, traps: 2, exits: { S: yard, N: exit } }
  - { id: attic, name: Attic, description: Forgotten. }
`;

const check = (input) => runTilefray(["dungeon", "--check", "--map", "-"], { input });

test("--check warns of a text that is cut short, and draws the map of a dungeon that opens", async () => {
  const { code, stdout, stderr } = await check(GAOL);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^Warning: standard input, line 5: .*write description: "Cell #3 is open."\n$/);
  expect(stdout).toBe(`The Gaol is a valid dungeon of 4 rooms, and can be won.
No door leads to room 4 (Attic).

  *
  |
[ 3 ]
  |
  |
  #
[ 1 ]---[ 2 ]

# a locked door   * the way out   ~ a winding way

  1  Yard (the start, garden, land): N to 3 (needs the iron key), E to 2
  2  Cell (cellar, land): W to 1
     warden and imp, at danger 1; the iron key
  3  Gate (hall, land): N out, S to 1
     a camp; 2 traps
  4  Attic (hall, land): no exits
`);
});

test("--check fails on a key behind its own lock, and still tells its warnings", async () => {
  const { code, stdout, stderr } = await check(GAOL.replace("{ N: iron }", "{ E: iron }"));
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/line 5: .*\n.*line 8: the iron key lies behind its own lock \(line 7\)/);
});
