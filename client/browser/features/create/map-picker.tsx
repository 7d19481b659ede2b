import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAP_NAMES, MAPS } from "../../../../shared/content/maps.ts";
import { parseMap } from "../../../../shared/formats/map.ts";
import type { ContentEntry } from "../../../../shared/protocol/api.ts";
import type { Tiles } from "../../../../shared/rules/grid.ts";
import { FileField } from "../../components/file-field.tsx";
import { MapPicture } from "../../components/map-picture.tsx";
import { Problem } from "../../components/status.tsx";
import { recognised } from "../../lib/built-in.ts";
import { known, language, t } from "../../lib/i18n.ts";
import { hashOf } from "../../lib/routes.ts";
import { loadDrawing } from "../../state/profile.ts";
import { builtInMap, generatedMap, textOf } from "../editor/starts.ts";

interface MapCard {
  name: string;
  title: string;
  summary: string;
  tiles?: Tiles;
}

/** The pictures of the maps that are made afresh for each match are only examples. */
const SAMPLE_SEED = 11;
const builtInCards = (): MapCard[] => [
  {
    name: "random",
    title: t({ message: "Random", context: "map" }),
    summary: t("A new map for each match, with lanes and narrow passes."),
    tiles: generatedMap(SAMPLE_SEED, "random"),
  },
  ...MAP_NAMES.map((name) => ({ ...MAPS[name], name, tiles: builtInMap(name) })),
  {
    name: "open",
    title: t({ message: "Open", context: "map", comment: "An adjective: a map with no rock" }),
    summary: t("A new map for each match, with no rock to hide behind."),
    tiles: generatedMap(SAMPLE_SEED, "open"),
  },
];
/** No map's name has a space. */
const OWN = "your own";

interface Props {
  /** The server's own are those with a picture. */
  maps: readonly ContentEntry[];
  /** A map's name or its text, or null to start on the drawing. */
  first: string | null;
  /** The name of the file that such a text came from. */
  firstName: string;
  /** The editor then opens in a tab of its own, so that the host stays in the session. */
  inSession: boolean;
  /** Gets a map's name or its text, or null while there is none to use. A file comes with its name. */
  onChange(map: string | null, fileName: string): void;
}

export function MapPicker({ maps, first, firstName, inSession, onChange }: Props): ComponentChildren {
  const summary = t("One of this server's own maps.");
  const offered = [
    ...useMemo(builtInCards, [language()]),
    ...maps.flatMap(({ name, title, picture }) => (picture ? { name, title, summary, tiles: picture } : [])),
  ];
  // A single line is a name, and the server may have stopped offering that map.
  const card = offered.find(({ name }) => name === first) ?? (first && !first.includes("\n") ? offered[0] : undefined);
  const [chosen, setChosen] = useState(card?.name ?? OWN);
  const [drawing, setDrawing] = useState(loadDrawing);
  const [file, setFile] = useState(
    card || !first || (first === drawing && !firstName)
      ? null
      : { text: first, name: firstName || t("The map from before") },
  );
  const [fileWaits, setFileWaits] = useState(false);
  useLayoutEffect(() => {
    const reread = (): void => setDrawing(loadDrawing());
    window.addEventListener("storage", reread);
    return () => window.removeEventListener("storage", reread);
  }, []);
  // A file stands in the drawing's place until it is removed, even one with a mistake.
  const ownText = fileWaits ? "" : (file?.text ?? drawing);
  const own = useMemo(() => (ownText ? parseMap(ownText) : null), [ownText]);
  const ownTiles = own?.ok ? own.value : undefined;
  const map = chosen === OWN ? ownTiles && textOf(ownTiles) : chosen;
  const fileName = (chosen === OWN && file?.name) || "";
  useLayoutEffect(() => onChange(map ?? null, fileName), [map, fileName]);

  const ownSummary = file === null ? t("The map that you drew.") : t("The map in your file.");
  const cards = [
    ...offered,
    {
      name: OWN,
      title: t({ message: "Your own", comment: "A map" }),
      summary: ownTiles ? ownSummary : t("Draw a map, or choose a file."),
      tiles: ownTiles,
    },
  ];
  return (
    <fieldset class="field">
      <legend>{t("Map")}</legend>
      <div class="maps">
        {cards.map(({ name, title, tiles }) => (
          <label key={name} class="class-card">
            <input type="radio" name="map" checked={name === chosen} onChange={() => setChosen(name)} />
            {tiles ? (
              <MapPicture tiles={tiles} />
            ) : (
              <span class="map-picture" aria-hidden="true">
                +
              </span>
            )}
            <bdi class="class-name">{known(title)}</bdi>
          </label>
        ))}
      </div>
      <p aria-live="polite">{known(cards.find(({ name }) => name === chosen)?.summary ?? "")}</p>
      <div class="own-map" hidden={chosen !== OWN}>
        <FileField
          label={t("Map file")}
          first={file?.name}
          check={checkMap}
          onChange={(text, name) => setFile(text === null ? null : { text, name })}
          onBlock={setFileWaits}
        >
          <a class="button small" href={hashOf({ page: "editor" })} target={inSession ? "_blank" : undefined}>
            {t("Open the editor")}
          </a>
        </FileField>
        <Problem
          text={
            own && !own.ok
              ? t("Your drawing cannot be played yet: {problem}.", { problem: recognised(own.error.message) })
              : null
          }
        />
      </div>
    </fieldset>
  );
}

async function checkMap(text: string): Promise<void> {
  const file = parseMap(text);
  if (!file.ok)
    throw new Error(
      t("The map, line {line}: {problem}", { line: file.error.line, problem: recognised(file.error.message) }),
    );
}
