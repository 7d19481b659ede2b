import { compileMessage } from "@lingui/message-utils/compileMessage";
import { expect, onTestFinished, test } from "vitest";
import { activate, known, listOf, rich, t } from "../../client/browser/lib/i18n.ts";
import { bestLanguage } from "../../client/browser/lib/languages.ts";
import { bypassesIn } from "../../client/translations/bypasses.ts";
import { faultsOf } from "../../client/translations/faults.ts";
import { usesIn } from "../../client/translations/source.ts";

const WINS = "{name} has {count, plural, one {# win} other {# wins}}";

test("the first of a browser's languages that the page has is taken, and else English", () => {
  expect(bestLanguage([undefined, "sv-SE", "pt-BR", "de"])).toBe("pt");
  expect(bestLanguage(["ZH-Hans-CN"])).toBe("zh");
  expect(bestLanguage(["constructor", { a: 1 }, "sv"])).toBe("en");
});

test.each(["{count}", "<b>x</b>", "<name/>", "#", "\\u0041", "$&", "'{'"])("the name %s stays as it is", (name) => {
  expect(t(WINS, { name, count: 2 })).toBe(`${name} has 2 wins`);
  expect(rich("Ask {name}.", { name }).props.children).toEqual(["Ask ", name, "."]);
});

test("a catalog brings its language's plurals, lists and built-in texts", () => {
  onTestFinished(() => activate("en", { messages: {}, known: {} }));
  const wins = "{name}: {count, plural, one {# победа} few {# победы} many {# побед} other {# победы}}";
  activate("ru", { messages: { [WINS]: compileMessage(wins) }, known: { Gate: ["Врата"] } });
  expect([21, 3, 5].map((count) => t(WINS, { name: "Ана", count }))).toEqual([
    "Ана: 21 победа",
    "Ана: 3 победы",
    "Ана: 5 побед",
  ]);
  expect(listOf(["А", "Б", "В"])).toBe("А, Б и В");
  expect(["Gate", "My own room", "constructor"].map(known)).toEqual(["Врата", "My own room", "constructor"]);
});

test.each([
  ["const a = t('Play');", "page.tsx:2: No language is loaded"],
  ["const a = (text) => t(text);", "page.tsx:2: A text must be written out"],
  ["const a = (name) => t('Hello, ' + name);", "page.tsx:2: A text must be written out"],
  ["const a = () => t('Hello, {name');", "page.tsx:2: This is not in ICU's message format"],
])("the build refuses %s", (code, reason) => {
  expect(() => usesIn("page.tsx", `import { t } from "./i18n.ts";\n${code}`)).toThrow(reason);
});

test.each([
  ["de", WINS, "", "it is not translated"],
  ["de", WINS, "{name} hat {count, plural, one {# Sieg}", "not in ICU's message format"],
  ["de", WINS, "{Name} hat {count} Siege", "its placeholders are {Name} {count}, not {count} {name}"],
  ["fr", "Ask {name}", "Demande à l'{name}'", "its placeholders are none"],
  ["de", WINS, "{name} {count, plural, one {#} few {#} other {#}}", 'the form "few", which this language does not'],
  ["ru", WINS, "{name} {count, plural, one {#} few {#} other {#}}", 'lacks the form "many"'],
  ["ru", WINS, "{name} {count, plural, one {одна} few {#} many {#} other {#}}", "also for 21"],
  ["ar", WINS, "{name} {count, plural, other {#}}", 'lacks the form "zero"'],
  ["de", "Ask {name}", "{name, plural, one {#} other {#}}", "must stay a plain {name}"],
  ["de", "Press <b>Play</b>", "Drücke Spielen", "its tags are none"],
  ["de", "Press <b>Play</b>", "Drücke </b>Spielen<b>", "a tag is not closed"],
])("in %s, the check refuses %s as %j", (language, message, translation, reason) => {
  expect(faultsOf(language, { id: { message, translation } }, { id: { message } })).toEqual([
    expect.stringContaining(reason),
  ]);
});

test("the check passes a good entry, and names those that are missing or stale", () => {
  const good = { message: WINS, translation: "{count, plural, one {# victoire} other {# victoires}} pour {name}" };
  const entries = { good, stale: { message: "Old", translation: "Vieux" } };
  expect(faultsOf("fr", entries, { good, missing: { message: "New" } })).toEqual([
    'fr.po: "New": the file lacks this message; run: npm run texts',
    'fr.po: "Old": the page no longer has this message; run: npm run texts',
  ]);
});

test("words that bypass the library are found", () => {
  const code = `const a = () => <p class="big card" title="Close">Hello {t("It is fine.")} {ok ? "It is not." : ""}</p>;`;
  expect(bypassesIn("page.tsx", code).map((line) => line.split('"')[1])).toEqual(["Close", "Hello", "It is not."]);
});
