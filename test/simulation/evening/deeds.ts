import fc from "fast-check";
import { expect } from "vitest";
import { forgetPlayer, getPersonalPage } from "../../../client/connection/index.ts";
import { until } from "../../support/wait.ts";
import { checkAll } from "./checks.ts";
import { NAMES } from "./evening.ts";

/** A command for fast-check. After each, every rule must hold. */
function deed(name, isPossible, act) {
  return (...args) => ({
    check: (evening) => Boolean(isPossible(evening, evening.people[Number.isInteger(args[0]) ? args[0] : 0])),
    async run(evening) {
      await act(evening, ...args);
      await evening.pass(200);
      await checkAll(evening);
    },
    toString: () => `${name}(${args.map((arg) => JSON.stringify(arg)).join(", ")})`,
  });
}

const isHere = (evening, person) => evening.present.includes(person);
const hostIn =
  (...phases) =>
  (evening) =>
    evening.host && phases.includes(evening.session.phase);

const join = deed(
  "join",
  (evening, person) => !isHere(evening, person),
  async (evening, index) => {
    const person = evening.people[index];
    expect(await evening.enter(person)).toBe(person.isKicked ? "kicked" : null);
  },
);

const drop = deed("drop", isHere, (evening, index) => evening.hangUp(evening.people[index]));

async function giveUpSeat(evening, person) {
  await evening.hangUp(person, { type: "leave" });
  if (evening.owner !== person) return;
  // The role goes for good to whoever has it next.
  evening.owner = null;
  person.hostToken = undefined;
}

const leave = deed("leave", isHere, (evening, index) => giveUpSeat(evening, evening.people[index]));

const leaveAndReturn = deed(
  "leaveAndReturn",
  (evening, person) => isHere(evening, person) && evening.session.phase === "playing" && person.socket.me,
  async (evening, index) => {
    const person = evening.people[index];
    const { me: before, view } = person.socket;
    await giveUpSeat(evening, person);
    await evening.enter(person);
    await evening.pass(200);
    const after = isHere(evening, person) && person.socket.me;
    if (!after) return;
    const { tick } = person.socket.view;
    if (view.teams.length > 0) expect(after.team, "the team after leaving").toBe(before.team);
    if (after.hp === 0 || (before.hp === 0 && tick >= before.respawnAt)) return;
    // Heroes heal a little by themselves, in the few ticks that this takes.
    expect(after.hp, "HP after leaving").toBeLessThanOrEqual(before.hp + (before.maxHp * (tick - view.tick)) / 100);
    expect(after.shieldedUntil, "the shield after leaving").toBeLessThanOrEqual(Math.max(tick, before.shieldedUntil));
  },
);

const kick = deed(
  "kick",
  (evening, person) => evening.host && evening.host !== person && seatOf(evening, person),
  async (evening, index) => {
    const person = evening.people[index];
    const refusal = await evening.ask(evening.host, { type: "kick", seat: seatOf(evening, person).id });
    expect(refusal).toBe(person === evening.owner ? "not-allowed" : undefined);
    person.isKicked = !refusal;
    if (!refusal) await person.socket.closed();
  },
);

function seatOf({ session }, { name }) {
  return session.seats.find((seat) => seat.name === name);
}

const handOver = deed(
  "handOver",
  (evening, person) => evening.host && isHere(evening, person),
  async (evening, index) => {
    const [from, to] = [evening.host, evening.people[index]];
    await evening.ask(from, { type: "makeHost", seat: to.socket.welcome.you });
    if (from === evening.owner) evening.owner = to;
  },
);

const configure = deed("configure", hostIn("lobby", "finished"), async (evening, changes) => {
  if (await evening.ask(evening.host, { type: "configure", ...changes })) return;
  const { public: isPublic = evening.door.public, password = evening.door.password } = changes;
  evening.door = { public: isPublic, password };
});

const chat = deed("chat", isHere, async (evening, index) => {
  const text = `line ${evening.server.clock.now()}`;
  if (!evening.isOpenToAll) evening.privateLines.add(text);
  await evening.ask(evening.people[index], { type: "chat", text });
});

/** Everybody makes for the shrine, where they are hurt and score. A minute of that is a rated match. */
const play = deed("play", hostIn("lobby", "playing", "finished"), async (evening, seconds) => {
  const { phase } = evening.session;
  if (phase !== "playing") await evening.ask(evening.host, { type: phase === "lobby" ? "start" : "rematch" });
  for (let left = seconds; left > 0; left -= 4) {
    await evening.pass(100);
    for (const { socket } of evening.present) {
      const [shrine] = socket.view.shrines;
      if (shrine) socket.send({ type: "goto", row: shrine.row, col: shrine.col });
    }
    await evening.pass(0);
    await evening.pass(4000);
  }
});

const end = deed("end", hostIn("playing"), async (evening) => {
  await evening.ask(evening.host, { type: "endMatch" });
  await until(async () => (await evening.pass(0)) && evening.session.result?.final);
});

const wait = deed(
  "wait",
  () => true,
  async (evening) => {
    await evening.pass(11_000);
  },
);

/** As the page does it, but from another device, so the seat that the old key has stays where it is. */
const forget = deed(
  "forget",
  () => true,
  async (evening, index) => {
    const person = evening.people[index];
    await forgetPlayer(evening.url, person.key);
    expect(await getPersonalPage(evening.url, person.key)).toEqual({ entry: null, matches: [] });
    if (person.isKicked) person.key += " again";
    else if (isHere(evening, person)) person.forgottenSeat = person.socket.welcome.you;
  },
);

const showOnTv = deed(
  "showOnTv",
  (evening) => evening.session,
  async (evening) => {
    const invitation = evening.session.invitation ?? undefined;
    evening.screens.push({ socket: await evening.greet({ type: "watch", invitation }), invitation });
  },
);

const restart = deed(
  "restart",
  () => true,
  (evening) => evening.restart(),
);

const somebody = fc.nat(NAMES.length - 1);
const password = fc.constantFrom(null, "one", "two");

export const DOORS = fc.record({ public: fc.boolean(), password });

const changes = fc.record(
  { public: fc.boolean(), password, teams: fc.constantFrom(0, 2), bots: fc.constantFrom(0, 4) },
  { requiredKeys: [] },
);

const weighted = (weight, arbitrary) => Array(weight).fill(arbitrary);

export const DEEDS = [
  ...weighted(3, somebody.map(join)),
  ...[drop, leave, kick, handOver, forget].map((made) => somebody.map(made)),
  ...weighted(2, somebody.map(leaveAndReturn)),
  ...weighted(2, somebody.map(chat)),
  ...weighted(4, changes.map(configure)),
  ...weighted(3, fc.constantFrom(8, 16, 64).map(play)),
  ...weighted(3, fc.constant(end())),
  ...[wait, showOnTv, restart].map((made) => fc.constant(made())),
];
