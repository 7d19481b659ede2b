import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { messageWriter } from "../../../../client/browser/lib/message-text.ts";

const WINS = "{n, plural, =0 {none} one {# one} few {# few} many {# many} other {# other}}";

test.each([
  ["en", "#{n} of {name}", 1200, "#1200 of Ana"],
  ["de", "{n, number} HP", 1200.5, "1.200,5 HP"],
  ["en", WINS, 0, "none"],
  ["en", WINS, 1200, "1,200 other"],
  ["ru", WINS, 21, "21 one"],
  ["ru", WINS, 3, "3 few"],
  ["ru", "{n, plural, other {{name} has #}}", 3, "Ana has 3"],
  ["en", "{n, selectordinal, one {#st} two {#nd} other {#th}}", 22, "22nd"],
])("in %s, %s with %d reads %s", (locale, message, n, text) => {
  expect(messageWriter(locale)(compileMessageOrThrow(message), { n, name: "Ana" })).toBe(text);
});
