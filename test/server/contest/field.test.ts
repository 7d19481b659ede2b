import { expect, test } from "vitest";
import { fieldOf, nameOf } from "../../../server/contest/field.ts";

test.each([
  ["python3 ana.py --depth 2.5", "ana"],
  ["python3 bot.py", "bot"],
  ["/usr/bin/python3.11 class/Zoë/bot.py", "Zoë"],
  ['node "class\\bo\\src\\index.js"', "bo"],
  ["cd cy && ./run", "cy"],
  ["java -jar ../../a-very-long-name-indeed.jar", "a-very-long-n"],
  ["java -cp ana Main", "ana"],
  ["java -Xmx1g -cp class/ana/out:lib/gson.jar ro.pub.Main", "ana"],
  ["java -cp . Robbie", "Robbie"],
  ["java Bot.java", "Bot"],
  ["python3 -m ana", "ana"],
  ["cd 'class/Ana Pop' && python3 bot.py", "Ana Pop"],
  ["DEPTH=3 python3 ana.py 2> debug.log", "ana"],
  ["mybot --fast", "mybot"],
  ["../..", "program"],
])("%s is called %s", (command, name) => {
  expect(nameOf(command)).toBe(name);
});

test("names differ, also where files do not tell letter case apart, and only a bare level is built in", () => {
  expect(fieldOf(["./ana", "./Ana", "./ana-2", " Easy", "./easy"])).toMatchObject([
    { name: "ana", level: null },
    { name: "Ana-2" },
    { name: "ana-2-2" },
    { name: "easy", level: "easy" },
    { name: "easy-2", level: null },
  ]);
});
