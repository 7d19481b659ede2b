import { UserError } from "../../../shared/errors.ts";
import { nearest } from "../../../shared/formats/nearest.ts";
import { printable, quoted } from "../../../shared/formats/text.ts";
import { GAME_OVER } from "../../../shared/modes/dungeon/wording.ts";
import { DIRECTION_WORDS } from "../../../shared/rules/grid.ts";
import { isAlive } from "../../../shared/rules/world.ts";
import type { Reply } from "../conversation.ts";
import type { Adventure } from "./adventure.ts";
import { type Command, parse } from "./parser.ts";
import { aftermath, score } from "./status.ts";
import { begins, isOrdinal, nounsOf, thingsAround, thingsCalled, wordsTold } from "./things.ts";
import { AGAIN, CHOOSE, EXAMINE, GO, QUIT, VERBS, type Verb } from "./verbs.ts";
import { BACKWARD, EVERYTHING, isDirection, isSameWord, PRONOUNS } from "./words.ts";

const LONGEST_LINE = 1000;
const COMPASS = Object.values(DIRECTION_WORDS);
const VERB_WORDS = VERBS.flatMap(({ phrases }) => phrases.filter((said) => !said.includes(" ")));

type Understood = Command<Verb> & { verb: Verb };

/** Answers what a player types. It remembers what "again" and "it" stand for. */
export class Interpreter {
  private readonly adventure: Adventure;
  private last: Understood | undefined;
  private it: string[] = [];
  /** Whether the last answer asked for a thing, as "Drop what?" does. */
  private isAsking = false;

  constructor(adventure: Adventure) {
    this.adventure = adventure;
  }

  /** Files and players can put anything in a name, so every line is made printable here. */
  async obey(line: string): Promise<Reply> {
    const { lines, last } = await this.answer(line);
    return { lines: lines.map(printable), last };
  }

  private async answer(line: string): Promise<Reply> {
    const { adventure } = this;
    if (line.trim() === "") return { lines: [] };
    if (line.length > LONGEST_LINE)
      return { lines: [this.sorry(`a line may have at most ${LONGEST_LINE} characters`)] };
    const commands = parse(VERBS, line);
    if (commands.length === 0) return { lines: [this.sorry(`I find no command in ${quoted(line.trim())}; try help`)] };
    const lines: string[] = [];
    try {
      for (const command of commands) {
        lines.push(...(await this.carryOut(command)));
        if (adventure.isOver)
          return { lines: [...lines.filter((told) => told !== GAME_OVER), ...ending(adventure)], last: true };
        if (command.verb === QUIT) return { lines, last: true };
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // The rest of the line is dropped. Above all, "save and quit" must not quit if it could not save.
      lines.push(this.sorry(error.message));
    }
    return { lines };
  }

  private async carryOut(typed: Command<Verb>): Promise<string[]> {
    const { adventure } = this;
    const { command, remarks } = this.understand(typed.verb === AGAIN ? (this.last ?? typed) : typed);
    const { view: before, game } = adventure;
    if (command.verb !== AGAIN) this.last = { ...command, guessedFrom: undefined };
    if (command.thing.length > 0 && !command.thing.some(isDirection)) this.it = command.thing;
    const lines = await command.verb.run(adventure, command);
    this.isAsking = lines.length === 1 && /^[\w ]+ what\?$/.test(lines[0] ?? "");
    const tookTime = adventure.view !== before && adventure.game === game && !adventure.isOver;
    return [...remarks, ...lines, ...(tookTime ? aftermath(adventure, before) : [])];
  }

  private understand(typed: Command<Verb>): { command: Understood; remarks: string[] } {
    const { guessedFrom, said } = typed;
    const verb = typed.verb ?? this.impliedVerb(typed.thing);
    const remarks = guessedFrom ? [`(Taking ${quoted(guessedFrom)} for ${quoted(said)}.)`] : [];
    if (guessedFrom && verb === QUIT) throw new UserError(unknown(guessedFrom, [said]));
    const command = {
      ...typed,
      verb,
      thing: this.resolved(typed.thing, verb),
      second: this.resolved(typed.second, verb),
    };
    const strange = [...command.thing, ...command.except, ...command.second].find((word) => !this.isKnown(word));
    if (strange === undefined) return { command, remarks };
    const complaint = unknown(strange, this.nouns(verb));
    // In "take the sword from the table", the table does not matter.
    if (!verb.forgives && !command.second.includes(strange)) throw new UserError(complaint);
    const thing = command.thing.filter((word) => this.isKnown(word));
    return { command: { ...command, thing }, remarks: [...remarks, `(${complaint}.)`] };
  }

  /** What a thing typed without a verb asks for. */
  private impliedVerb(words: readonly string[]): Verb {
    const { adventure } = this;
    const [first = ""] = words;
    if (isDirection(first)) return GO;
    if (this.isAsking && this.last) return this.last.verb;
    if (thingsCalled(adventure, words, "relic").some(({ relic }) => adventure.hero.offer.includes(relic)))
      return CHOOSE;
    const [thing] = thingsCalled(adventure, words);
    if (/^\d+$/.test(first)) return CHOOSE;
    if (thing?.is === "place" && thing.words.includes(first)) return GO;
    const isWhole = thing?.words.includes(first) && thing.is !== "scenery";
    if (isWhole || PRONOUNS.has(first) || nounsOf(adventure).includes(first)) return EXAMINE;
    throw new UserError(unknown(first, [...COMPASS, ...VERB_WORDS]));
  }

  /** "It" is what was last spoken of, if that is still here, and otherwise a monster or what lies about. */
  private resolved(words: string[], verb: Verb): string[] {
    if (!words.some((word) => PRONOUNS.has(word))) return words;
    const named = words.filter((word) => !PRONOUNS.has(word));
    if (named.length > 0) return named;
    const [thing] = this.it.length > 0 ? thingsCalled(this.adventure, this.it) : [];
    if (verb.fights) return thing?.is === "foe" ? this.it : [];
    if (thing && thing.is !== "place") return this.it;
    return thingsCalled(this.adventure, [], "foe", "item")[0]?.words.slice(0, 1) ?? [];
  }

  private isKnown(word: string): boolean {
    const things = thingsAround(this.adventure);
    const known = [...things.flatMap(({ words }) => words), ...nounsOf(this.adventure), ...VERB_WORDS];
    const isSmall = isDirection(word) || EVERYTHING.has(word) || BACKWARD.has(word) || isOrdinal(word);
    const isSame = (other: string): boolean => isSameWord(other, word);
    if (isSmall || known.some(isSame) || things.some((thing) => begins(thing, word))) return true;
    return wordsTold(this.adventure).some(isSame);
  }

  /** Those at hand come first, so that they are preferred to others as near. */
  private nouns(verb: Verb): string[] {
    const atHand = thingsAround(this.adventure).flatMap((thing) => (thing.is === "scenery" ? [] : thing.words));
    return [...(verb === GO ? COMPASS : []), ...atHand, ...nounsOf(this.adventure), "all", ...COMPASS];
  }

  private sorry(cause: string): string {
    return `Sorry, ${this.adventure.hero.name}: ${cause}.`;
  }
}

function unknown(word: string, known: readonly string[]): string {
  const candidates = [...new Set(known)].filter(({ length }) => length > 1);
  return `I do not know the word ${quoted(word)}${nearest(word, candidates)}`;
}

function ending(adventure: Adventure): string[] {
  const { file, hero } = adventure;
  const retry = file && !isAlive(hero) ? [`Your saved game is still there: tilefray dungeon --restore "${file}"`] : [];
  return [...retry, ...score(adventure), GAME_OVER];
}
