import fc from "fast-check";
import { expect, test } from "vitest";
import "../support/seeded.ts";
import { Party, press, submit, tapPage } from "./party.ts";
import { useChromium } from "./support.ts";
import { translate } from "./translator.ts";

const open = useChromium();
/** Chromium itself logs every dial and request that fails, as they do during a restart. */
const FAILED_DIAL = /WebSocket connection to .* failed|net::ERR_|Failed to load resource/;

const NAMES = ["Ana", "Ben", "Cy"];
const RUNS = Number(process.env.RUNS ?? 3);

// Two of the rules have one name, so that nothing can tell them apart by it.
const RULES = [
  null,
  "classes:\n  hag: { looksLike: wizard }\n",
  "classes:\n  bard: { looksLike: rogue }\n  knight: { title: Squire, hp: { base: 900 } }\n",
];
const OWN_MAP = "LLLLVVVV\nLLLL#VVV\nWWWWDDDD\nWWWWDDDD\nWWWWDDDD\n";

const oneOf = fc.constantFrom;
const game = fc.oneof(
  fc.record({ mode: oneOf("arena"), map: oneOf("canyon", "warren", "random", OWN_MAP), teams: oneOf(0, 2) }),
  fc.record({ mode: oneOf("dungeon", "classic") }),
);
const changes = fc
  .tuple(game, fc.record({ ruleset: oneOf(...RULES), seats: oneOf(2, 4), bots: oneOf(0, 2, 4) }))
  .map(([game, rest]) => ({ ...game, ...rest }));

const whomOf = (party, name) => {
  const person = party.session.audience.find((one) => one.name === name)?.person;
  return person ? { person } : { seat: party.seatOf(name)?.id ?? 99 };
};

async function endMatch(party) {
  if (party.session.phase !== "playing") return;
  await party.control({ type: "endMatch" });
  await party.settle();
}

/** What can happen. Each is given the party, somebody's name and some changes to the game, and takes what it needs. */
const EVENTS = {
  async configure(party, _, changes) {
    await endMatch(party);
    await party.control({ type: "configure", ...changes });
  },
  async password(party) {
    await endMatch(party);
    await party.control({ type: "configure", password: party.session.invitation ? null : "secret" });
  },
  start: (party) => party.control({ type: party.session.phase === "finished" ? "rematch" : "start" }),
  async end(party) {
    if (party.session.phase === "lobby") await party.control({ type: "start" });
    await endMatch(party);
  },
  pause: (party) => party.control({ type: "pause", paused: !party.session.paused }),
  lock: (party) => party.control({ type: "lock", locked: !party.session.locked }),
  kick: (party, name) => party.control({ type: "kick", ...whomOf(party, name) }),
  mute: (party, name) => party.control({ type: "mute", muted: true, ...whomOf(party, name) }),
  async makeHost(party, name) {
    const seat = party.seatOf(name)?.id;
    if (seat && seat !== party.session.host) await party.control({ type: "makeHost", seat });
  },
  async askForSeat(party, name) {
    const page = party.pages[name];
    if (!(await press(page, "Take a seat")) && !(await press(page, "Queue for a seat"))) return;
    await submit(page, "dialog [autocomplete=nickname]", name);
    await party.settle();
    // A refusal leaves the form open.
    await page.evaluate(() => document.querySelector("dialog:has([autocomplete=nickname])")?.close());
  },
  join: (party, name) => party.enter(name, false),
  watch: (party, name) => party.enter(name, true),
  /** `join` is then the return. */
  goAway: (party, name) => party.show(name, "#/nowhere"),
  leave: (party, name) => press(party.pages[name], "Leave"),
  async forget(party, name) {
    const page = party.pages[name];
    await party.show(name, "#/me");
    await page.getByRole("button", { name: "Forget me" }).click();
    await press(page, "Forget me for good");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await party.enter(name, false);
  },
  vote: (party, name) => press(party.pages[name], party.session.phase === "lobby" ? "Ready" : "Rematch"),
  chooseClass: (party, name) =>
    party.pages[name].evaluate(() => document.querySelector(".class-card:last-of-type input")?.click()),
  chat: (party, name) => submit(party.pages[name], '[aria-label="Chat message"]', `${name} was here`),
  /** Long enough for those who are away to lose their vote, and the host's role. */
  wait: (party) => party.pass(11_000),
  restart: (party) => party.restart(),
};

const USUAL = ["configure", "configure", "configure", "start", "end", "join", "join", "join", "vote", "chooseClass"];
const step = fc.record({ event: oneOf(...Object.keys(EVENTS), ...USUAL), name: oneOf(...NAMES), changes });
/** A later event often mends what an earlier one left wrong, so somebody's page is looked at after every few. */
const round = fc.record({ steps: fc.array(step, { minLength: 1, maxLength: 3 }), looker: oneOf(...NAMES) });

async function expectSameWhenFresh(party, name, story) {
  if (!(await party.isInside(name))) return;
  const live = await party.read(name);
  await party.load(name);
  const message = `${name}'s page (−) and a fresh one (+) after:\n${story.join("\n")}\n`;
  await expect.poll(() => party.read(name), { timeout: 10_000, message }).toEqual(live);
}

test(
  "after any events, the page of a host, a guest or a spectator shows what a fresh one does",
  async () => {
    const party = await Party.start();
    for (const name of NAMES) {
      const before = async (page) => {
        await page.addInitScript(tapPage);
        if (name === "Ben") await translate(page);
      };
      party.add(name, await open(`${party.server.url}/#/nowhere`, { before, expects: FAILED_DIAL }));
    }
    await party.pages.Cy.evaluate(() => localStorage.setItem("tilefray.profile", '{"name":"Cy"}'));

    const play = async (first, rounds) => {
      const story = [`create ${JSON.stringify(first)}`];
      await party.begin({ ...first, ruleset: first.ruleset ?? undefined, seed: 1 });
      for (const { steps, looker } of rounds) {
        for (const { event, name, changes } of steps) {
          story.push(`${event} ${event === "configure" ? JSON.stringify(changes) : name}`);
          await EVENTS[event](party, name, changes);
          await party.settle();
        }
        await expectSameWhenFresh(party, looker, story);
      }
      for (const name of NAMES) await expectSameWhenFresh(party, name, story);
    };
    const rounds = fc.array(round, { minLength: 6, maxLength: 6 });
    // Shrinking would take many minutes.
    await fc.assert(fc.asyncProperty(changes, rounds, play), { numRuns: RUNS, endOnFailure: true });
  },
  60_000 * RUNS,
);
