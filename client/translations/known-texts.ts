// The built-in texts that reach the page as data, where `known` looks them up by their English.

import { ANGEL_NAMES } from "../../shared/content/angels.ts";
import { BOT_LEVELS } from "../../shared/content/bot-levels.ts";
import { DIFFICULTIES } from "../../shared/content/difficulties.ts";
import { MAPS } from "../../shared/content/maps.ts";
import { MODIFIERS } from "../../shared/content/modifiers.ts";
import { TERRAINS } from "../../shared/content/terrain.ts";
import { parseDungeon } from "../../shared/formats/dungeon.ts";
import { OBJECTIVES } from "../../shared/modes/arena/objectives/all.ts";
import { KEY_NAMES, POTION, TORCH, TRAPS, TREASURES } from "../../shared/modes/dungeon/finds.ts";
import { DUNGEON_NAMES, ROOM_TEXTS } from "../../shared/modes/dungeon/room-texts.ts";
import { SUNKEN_KEEP } from "../../shared/modes/dungeon/sunken-keep.ts";
import { GAME_OVER } from "../../shared/modes/dungeon/wording.ts";
import { standardRules } from "../../shared/modes/standard-rules.ts";
import { FILE_KINDS } from "../../shared/protocol/messages.ts";
import { UNRATED_TEXTS } from "../../shared/protocol/unrated.ts";
import { DIRECTION_WORDS } from "../../shared/rules/grid.ts";
import { MODE_NAMES } from "../../shared/rules/world.ts";
import { sentencesInSource } from "./sentences.ts";
import type { Message } from "./source.ts";

type Text = Omit<Message, "context">;

const all = (comment: string, texts: readonly (string | undefined)[]): Text[] =>
  texts.flatMap((message) => (message ? { message, comment } : []));
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** What each part of a ruleset names, for the translator. */
const PARTS: Readonly<Record<string, string>> = {
  classes: "A class of hero",
  abilities: "An ability, which a hero uses by itself",
  skills: "A skill, which a player aims",
  relics: "A relic",
  monsters: "A monster, its weapon or its blast, or a line that tells of it",
  weapons: "A weapon",
  startingWeapon: "A weapon",
};

/** Summaries are left out: the page writes them anew from their clauses. */
function textsInRules(value: unknown, comment = "The name of a mode's own rules"): Text[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (typeof inner !== "string") return textsInRules(inner, PARTS[key] ?? comment);
    return ["name", "title", "entrance", "cry"].includes(key) ? all(comment, [inner]) : [];
  });
}

function dungeonTexts(): Text[] {
  const keep = parseDungeon(SUNKEN_KEEP);
  if (!keep.ok) throw new Error(keep.error.message);
  const { name, rooms } = keep.value;
  const keys = [...KEY_NAMES, ...rooms.flatMap(({ key }) => key ?? [])];
  const moods = Object.values(ROOM_TEXTS.moods).flat();
  const anyGender = "Word it so that it fits a {place} of any gender and number, as with 'of…' or 'with…'";
  return [
    ...all("The built-in dungeon", [name]),
    ...rooms.flatMap((room) => [
      ...all("A room of the built-in dungeon", [room.name]),
      ...all("A room of the built-in dungeon. {name} is the hero", [room.description]),
    ]),
    ...all(
      `A generated dungeon's name. ${anyGender}`,
      DUNGEON_NAMES.moods.map((mood) => `The ${mood} {place}`),
    ),
    ...all("The {place} in a generated dungeon's name", DUNGEON_NAMES.places),
    ...all(
      `A generated room's name. ${anyGender}`,
      moods.map(([mood]) => `${mood} {place}`),
    ),
    ...all(
      "The {place} in a generated room's name",
      ROOM_TEXTS.places.map(([place]) => place),
    ),
    ...all("One of the three sentences that describe a generated room. {name} is the hero", [
      ...[...ROOM_TEXTS.places, ...moods].map(([, sentence]) => sentence),
      ...ROOM_TEXTS.details,
    ]),
    ...all("A thing in a dungeon", [...Object.keys({ ...TREASURES, ...TRAPS }), POTION.name, TORCH.name]),
    ...all("A key", keys),
    ...all(
      "Which key, in one short word, on the map of rooms",
      keys.map((key) => key.split(" ")[0]),
    ),
    ...all("The side of a room that a door is on", Object.values(DIRECTION_WORDS)),
    { message: GAME_OVER },
  ];
}

export function knownTexts(): Text[] {
  const titled = (what: string, table: Record<string, { title: string; summary: string }>): Text[] =>
    Object.values(table).flatMap(({ title, summary }) => all(what, [title, summary]));
  return [
    ...MODE_NAMES.flatMap((mode) => textsInRules(standardRules(mode))),
    ...all("The name of house rules that give none", ["House rules"]),
    ...all("A terrain. It is also put into sentences, as in 'on {terrain} ground'", TERRAINS.map(capitalised)),
    ...all("A dungeon's difficulty. In lower case it is put into sentences", [
      ...DIFFICULTIES,
      ...DIFFICULTIES.map(capitalised),
    ]),
    ...all("A cause of death", ["Lava"]),
    ...all("How well bots play", BOT_LEVELS.map(capitalised)),
    ...titled("An objective of the arena", OBJECTIVES),
    ...titled("A modifier, which changes a match's rules", MODIFIERS),
    ...titled("A map", MAPS),
    ...all("An angel, who helps or hurts heroes", ANGEL_NAMES),
    ...all("Why a match was not rated", Object.values(UNRATED_TEXTS)),
    ...all("A kind of file, as in 'The {file} file did not arrive whole.'", FILE_KINDS),
    ...dungeonTexts(),
    ...sentencesInSource(),
  ];
}
