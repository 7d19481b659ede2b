import { expect, test } from "vitest";
import { ordersIn, replyIn } from "../../../server/contest/turns.ts";

test.each([
  ["hp 3", "Other text belongs on standard error"],
  ["[debug] hp 3", "Other text belongs on standard error"],
  ["[{'type': 'strike'}]", "Print json.dumps(orders)"],
  ["[ { type: 'strike' } ]", "Print JSON.stringify(orders)"],
  ["[object Object]", "Print JSON.stringify(orders)"],
  ["[", "on one line"],
  ['[{"type":"strike"},]', "Check its quotes, commas and brackets"],
  ["[1,2]", 'it must be an object such as {"type":"strike"}, and is 1'],
  ['["strike"]', 'and is the string "strike"'],
  ['[[{"type":"strike"}]]', "and is a list"],
  ["[null]", "and is null"],
  ['[{"type":"attack"}]', /type must be move, goto, .*takeRelic, setClass, .* or drop, and is the string "attack"$/],
  ['[{"action":"strike"}]', /type must be .*, and is missing$/],
  ['[{"type":"look"},{"type":"move","dir":"up"}]', /number 2: dir must be N, S, E or W, and is the string "up"$/],
  ['[{"type":"goto","x":1,"y":2}]', /row is missing. goto takes row and col$/],
  ['[{"type":"goto","row":1.5,"col":2}]', "row must be a whole number, and is 1.5"],
  ['[{"type":"goto","row":"1","col":2}]', 'row must be a whole number, and is the string "1"'],
  ['[{"type":"goto","row":1,"col":-1}]', "col must be at least 0, and is -1"],
  ['[{"type":"goto","row":1e6,"col":1}]', /row must be at most \d+, and is 1000000/],
  ['[{"type":"strike","target":{"id":2}}]', "target must be a whole number, and is an object"],
  ['[{"type":"setClass","class":2}]', "class must be a string, and is 2"],
])("the answer %s is told what to mend", (line, advice) => {
  expect(() => ordersIn(replyIn(line) as unknown[], 1)).toThrow(advice);
});
