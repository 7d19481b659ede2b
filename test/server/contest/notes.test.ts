import { expect, test } from "vitest";
import { Notebook } from "../../../server/contest/notebook.ts";
import { notesIn } from "../../../server/contest/notes.ts";
import { ordersIn } from "../../../server/contest/turns.ts";
import { areBotNotes } from "../../../shared/formats/bot-notes.ts";

const note = (text) => ({ type: "note", text });
const MARK = { type: "mark", row: -1, col: 2, text: "here", color: "red" };

test("notes and marks are not orders, however many or wrong they are", () => {
  const list = [...Array(300).fill(MARK), { type: "note" }, { type: "strike" }];
  expect(ordersIn(list, 1)).toEqual([{ type: "strike" }]);
});

test("what is over a limit is cut, and the turn says so", () => {
  expect(notesIn([note(7), MARK])).toEqual({ notes: ["7"], marks: [{ row: -1, col: 2, text: "here", color: "red" }] });
  expect(notesIn([note("😀".repeat(251))])).toEqual({ notes: [`${"😀".repeat(249)}…`], cut: true });
  expect(notesIn(Array(21).fill(note("a")))).toEqual({ notes: Array(20).fill("a"), cut: true });
  expect(notesIn(Array(201).fill(MARK))).toMatchObject({ marks: { length: 200 }, cut: true });
});

test.each([
  [{ type: "note" }, "[A note is left out: text must be a string, and is missing]"],
  [{ ...MARK, row: 1.5 }, "[A mark is left out: row must be a whole number, and is 1.5]"],
  [{ ...MARK, color: "#f00" }, expect.stringContaining("color must be red, orange")],
])("%j is replaced by a note that says what is wrong", (given, text) => {
  expect(notesIn([given])).toEqual({ notes: [text] });
});

test("a bot that fills its share of the replay keeps only its faults from then on", () => {
  const notebook = new Notebook(1, 0, 4096);
  for (let tick = 0; tick < 20; tick++) {
    notebook.beginTurn(tick);
    notebook.addAnswer([note("a".repeat(480))]);
    notebook.addQuestion("b".repeat(1000));
  }
  notebook.addFault("ended", true);
  const kept = notebook.close();
  expect(kept).toMatchObject({ fullAt: 8, questionsFullAt: 4, stoppedAt: 19, questions: { length: 4 } });
  expect(kept.turns.slice(7)).toEqual([
    { tick: 7, notes: [expect.any(String)] },
    { tick: 19, fault: "ended" },
  ]);
  expect(areBotNotes([kept])).toBe(true);
  expect(areBotNotes([{ ...kept, turns: [{ tick: 0, notes: [{}] }] }])).toBe(false);
});

test("a character that a pipe splits is kept whole", () => {
  const notebook = new Notebook(1, 0, 1);
  for (const byte of Buffer.from("é✓")) notebook.addStderr(Buffer.of(byte));
  expect(notebook.close().turns).toEqual([{ tick: 0, stderr: "é✓" }]);
});
