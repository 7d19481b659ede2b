import { expect, test } from "vitest";
import { causesOf, extendWounds } from "../../../../../client/browser/features/match/recap.ts";
import { HERO_CLASSES } from "../../../../../shared/content/heroes.ts";
import { botCommands } from "../../../../../shared/match/bots.ts";
import { createWorld } from "../../../../../shared/match/create.ts";
import { viewOf } from "../../../../../shared/match/view.ts";
import { arenaWith, nextScene } from "../../support.ts";

const HERE = { row: 1, col: 1 };

/** Each death in a match of bots, with the page's account of it and the blows that the rules dealt. */
function deathsIn(setup) {
  const heroes = Array.from({ length: 8 }, (_, index) => {
    return { id: index + 1, name: `Bot ${index + 1}`, class: HERO_CLASSES[index % 4], bot: true };
  });
  const world = createWorld({ seats: 8, durationTicks: 1500, heroes, ...setup });
  const lives = new Map(heroes.map(({ id }) => [id, { wounds: [], blows: [] }]));
  const deaths = [];
  while (!world.over) {
    const weapons = new Map(world.units.map(({ id, name, weapon }) => [id, { owner: name, ...weapon }]));
    const scene = nextScene(world, botCommands(viewOf(world)));
    for (const [id, life] of lives) {
      life.wounds = extendWounds(life.wounds, scene, id);
      for (const event of scene.events.filter(({ damage, target, unit }) => damage >= 0 && (target ?? unit) === id)) {
        const weapon = weapons.get(event.attacker);
        if (event.type === "strike") expect(event.damage).toBe(weapon.damage);
        const { abilities, skills, relics } = world.rules;
        const source = abilities[event.ability] ?? skills[event.skill] ?? relics[event.relic];
        const name = event.type === "burn" ? "burning ground" : (source?.title ?? weapon.name);
        life.blows.push({ ...event, tick: world.tick, title: `${weapon.owner}'s ${name}` });
      }
      const death = scene.events.find(({ type, unit }) => type === "death" && unit === id);
      if (!death) continue;
      const { maxHp } = scene.before.units.find((unit) => unit.id === id);
      const blows = life.blows.slice(-life.wounds.length);
      deaths.push({
        ...death,
        tick: world.tick,
        maxHp,
        blows,
        wounds: life.wounds,
        causes: causesOf(life.wounds, death.killer),
      });
    }
  }
  return deaths;
}

const DEATHS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => deathsIn({ mode: "arena", map: "random", seed }));
const sum = (blows) => blows.reduce((total, { damage }) => total + damage, 0);

test("the seeded matches have hundreds of deaths, with last blows of every kind", () => {
  expect(DEATHS.length).toBeGreaterThan(200);
  const kinds = new Set(DEATHS.map(({ blows }) => blows.at(-1).type));
  expect([...kinds]).toEqual(expect.arrayContaining(["hit", "pulse", "skillHit", "strike"]));
  // Ground and relics are too seldom the last to count on that.
  const all = new Set(DEATHS.flatMap(({ blows }) => blows.map(({ type }) => type)));
  expect([...all].sort()).toEqual(["burn", "hit", "pulse", "relicHit", "skillHit", "strike"]);
});

test("every wound names the ability, skill, ground, relic or weapon that dealt it", () => {
  const told = (blows) => blows.map(({ title, damage }) => `${title} ${damage}`).join();
  for (const { wounds, blows } of DEATHS) expect(told(wounds)).toBe(told(blows));
});

test("the causes account for one whole bar of health, and the main one dealt the most of it", () => {
  for (const { causes, blows, maxHp, tick } of DEATHS) {
    expect(sum(causes)).toBeGreaterThanOrEqual(maxHp);
    expect(sum(blows.slice(1).filter((blow) => blow.tick < tick))).toBeLessThan(maxHp);
    const dealtBy = (title) => sum(blows.filter((blow) => blow.title === title));
    expect(dealtBy(causes[0].example.title)).toBe(Math.max(...blows.map(({ title }) => dealtBy(title))));
  }
});

test("the last blow is the killer's, in the tick of the death", () => {
  for (const { causes, killer, tick } of DEATHS) {
    expect(causes.filter(({ isLastBlow }) => isLastBlow)).toMatchObject([{ example: { attacker: killer, tick } }]);
  }
});

test("the factors shown multiply to the damage: exactly after =, and within the rules' rounding after ≈", () => {
  const wounds = DEATHS.flatMap(({ wounds }) => wounds).filter(({ detail }) => detail.includes("×"));
  const errors = { "=": new Set(), "≈": new Set() };
  for (const { detail, damage } of wounds) {
    const [factors, sign, result] = detail.split(/ ([=≈]) /);
    const product = factors.split("×").reduce((total, factor) => total * Number.parseFloat(factor), 1);
    errors[sign].add(Math.max(Math.abs(Math.round(product) - damage), Math.abs(result - damage)));
  }
  expect([...errors["="]]).toEqual([0]);
  expect(Math.max(...errors["≈"])).toBeLessThanOrEqual(3);
});

test("a hit names the home ground of its attacker's own class, even one that house rules add", () => {
  const ruleset = { classes: { hag: { looksLike: "pyromancer", home: "woods" } } };
  const world = arenaWith([HERE, { ...HERE, class: "hag" }], "W", { ruleset });
  const [{ title, detail }] = extendWounds([], nextScene(world), 1);
  expect(title).toBe("Hero 2's Fireblast");
  expect(detail).toMatch(/^\d+ × [\d.]+ on Woods × [\d.]+ against Knights [=≈] \d+$/);
});

test("a weapon is named as it was when it struck, though its owner falls and drops it in that tick", () => {
  const world = arenaWith([
    { ...HERE, hp: 1 },
    { row: 1, col: 2, hp: 1 },
  ]);
  world.units[1].weapon = world.rules.weapons.Axe;
  const scene = nextScene(
    world,
    [1, 2].map((unit) => ({ type: "strike", unit })),
  );
  expect(scene.view.units[1].weapon).toBe("Dagger");
  expect(extendWounds([], scene, 1)).toMatchObject([{ title: "Hero 2's Axe" }]);
});

test("lava is a cause of its own, and nobody's", () => {
  const scene = { ...nextScene(arenaWith([{ ...HERE, hp: 1 }])), events: [{ type: "lava", unit: 1, damage: 700 }] };
  expect(extendWounds([], scene, 1)).toMatchObject([{ attacker: 0, title: "Lava", damage: 700 }]);
});
