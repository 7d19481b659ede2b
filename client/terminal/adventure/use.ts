import { quoted } from "../../../shared/formats/text.ts";
import type { Adventure } from "./adventure.ts";
import { choose, drink, take } from "./belongings.ts";
import { capitalised, notHere } from "./deeds.ts";
import { attack, cast } from "./fight.ts";
import type { Command } from "./parser.ts";
import { rest } from "./rest.ts";
import { describe } from "./senses.ts";
import { thingsCalled } from "./things.ts";
import { go, unlock } from "./travel.ts";
import { isDirection } from "./words.ts";

/** Does with a thing what it is for. */
export function use(adventure: Adventure, command: Command): string[] {
  if (command.thing.length === 0) return [`${capitalised(command.said)} what?`];
  if (command.thing.every(isDirection)) return go(adventure, command);
  const things = thingsCalled(adventure, command.thing).filter(({ is }) => is !== "place");
  const thing = things.find(({ is }) => is === "belonging") ?? things[0];
  const onSecond = { ...command, thing: command.second, second: [] };
  const kind = thing?.is === "belonging" ? thing.kind : thing?.is === "item" ? thing.item.kind : undefined;
  if (!thing) return [`You have no ${quoted(command.thing.join(" "))}, and see none.`];
  if (kind === "potion") return drink(adventure, { ...command, thing: [] });
  if (thing.is === "item") return take(adventure, command);
  if (kind === "key") return unlock(adventure, onSecond);
  if (kind === "torch") return ["Your torch is lit, and stays so."];
  if (kind === "weapon" || thing.is === "ability") {
    const isMeantToHit = adventure.foes.length > 0 && command.said === "use";
    return isMeantToHit ? attack(adventure, onSecond) : ["You have it ready. Attack, and you will use it."];
  }
  if (thing.is === "skill") return cast(adventure, onSecond, thing.slot);
  if (thing.is === "camp") return rest(adventure);
  if (thing.is === "door") return go(adventure, command);
  if (thing.is === "map") return describe(adventure, thing);
  if (thing.is !== "relic") return ["You can find no use for that."];
  if (adventure.hero.offer.includes(thing.relic)) return choose(adventure, command);
  return [...describe(adventure, thing), "It works by itself."];
}

export function open(adventure: Adventure, command: Command): string[] {
  const [thing] = thingsCalled(adventure, command.thing, "door");
  if (!thing && thingsCalled(adventure, command.thing).length === 0) return [notHere(adventure, command.thing)];
  if (!thing) return ["That does not open. Only doors do."];
  const isLocked = thingsCalled(adventure, command.thing, "door").some(({ side }) => adventure.room.locks[side]);
  return isLocked ? unlock(adventure, command) : go(adventure, command);
}
