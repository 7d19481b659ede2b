import type { Content, ContentEntry } from "../../../shared/protocol/api.ts";
import type { NameFilter } from "../../session/name-filter.ts";
import { BUILT_IN_CONTENT } from "../../session/options/content.ts";
import { NO_OFFERINGS, type Offered, type OfferedKind, type Offerings } from "../../session/options/offered.ts";
import { dungeonPicture } from "./dungeon-picture.ts";

type OfferedFile = Offered & { kind: OfferedKind };

/** What this node offers by name: the files of its content folder, and the maps that the operator has accepted. */
export class Catalog {
  offerings: Offerings = NO_OFFERINGS;
  private files: readonly OfferedFile[] = [];
  private accepted: readonly Offered<"map">[] = [];
  /** The pictures can take a megabyte or two, so each answer is written only once. */
  private readonly answers = new Map<boolean, string>();

  private readonly names: NameFilter;

  constructor(names: NameFilter) {
    this.names = names;
  }

  /** By its name, its title, or the name inside it. */
  isBlocked({ name, title, value }: Offered): boolean {
    return [name, title, "name" in value && value.name].some((text) => text && this.names.blocks(text));
  }

  setFiles(files: readonly OfferedFile[]): void {
    this.files = files;
    this.gather();
  }

  setAccepted(maps: readonly Offered<"map">[]): void {
    this.accepted = maps;
    this.gather();
  }

  hasAccepted(name: string): boolean {
    return this.accepted.some((map) => map.name === name);
  }

  /** The body of `GET /api/content`, as JSON. */
  answer(withPictures: boolean): string {
    const json = this.answers.get(withPictures) ?? JSON.stringify(contentOf(this.offerings, withPictures));
    this.answers.set(withPictures, json);
    return json;
  }

  /** An accepted map wins a name from a file, since every node has it. */
  private gather(): void {
    const filesOf = <Kind extends OfferedKind>(kind: Kind): Offered<Kind>[] =>
      this.files
        .filter((file) => file.kind === kind && !this.isBlocked(file))
        .map(({ name, title, value }) => ({ name, title, value }) as Offered<Kind>);
    const shown = <Kind extends OfferedKind>(all: Offered<Kind>[]): Offered<Kind>[] =>
      all.sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true }));
    this.offerings = {
      map: shown([...filesOf("map").filter(({ name }) => !this.hasAccepted(name)), ...this.accepted]),
      dungeon: shown(filesOf("dungeon")),
      ruleset: shown(filesOf("ruleset")),
    };
    this.answers.clear();
  }
}

function contentOf({ map, dungeon, ruleset }: Offerings, withPictures: boolean): Content {
  const entryOf = ({ name, title }: Offered, summary: string, picture?: readonly string[]): ContentEntry => ({
    name,
    title,
    summary,
    picture: withPictures ? picture : undefined,
  });
  return {
    ...BUILT_IN_CONTENT,
    maps: [...BUILT_IN_CONTENT.maps, ...map.map((one) => entryOf(one, "One of this server's own maps.", one.value))],
    dungeons: dungeon.map((one) => entryOf(one, "One of this server's own dungeons.", dungeonPicture(one.value))),
    rulesets: ruleset.map((one) => entryOf(one, "House rules of this server's own.")),
  };
}
