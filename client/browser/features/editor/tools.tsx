import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { MAP_NAMES, MAPS } from "../../../../shared/content/maps.ts";
import { MAX_MAP_BYTES, MAX_MAP_SIDE, parseMapDraft } from "../../../../shared/formats/map.ts";
import type { Tiles } from "../../../../shared/rules/grid.ts";
import { Choice } from "../../components/choice.tsx";
import { NumberField } from "../../components/number-field.tsx";
import { recognised } from "../../lib/built-in.ts";
import { pickFile } from "../../lib/files.ts";
import { known, t } from "../../lib/i18n.ts";

import { PAINTS, type Pen, resized, SYMMETRIES, type Symmetry, sizeOf } from "./drawing.ts";
import { MapCanvas } from "./map-canvas.tsx";
import { blankMap, builtInMap, generatedMap } from "./starts.ts";

/** Anything smaller has no room for an objective. */
const MIN_SIDE = 3;
const TOOLS = ["brush", "fill"] as const;
const SYMMETRY_WORDS: Readonly<Record<Symmetry, () => string>> = {
  off: () => t({ message: "None", context: "symmetry" }),
  mirror: () => t("Left and right"),
  turn: () => t("Half turn"),
  fourfold: () => t("Four corners"),
};

interface PenProps {
  pen: Pen;
  onChange(changes: Partial<Pen>): void;
}

export function Palette({ pen, onChange }: PenProps): ComponentChildren {
  return (
    <div class="palette">
      <Choice
        legend={t({ message: "Paint", comment: "A noun: over the kinds of ground to paint with" })}
        options={Object.keys(PAINTS)}
        chosen={pen.letter}
        labelOf={(letter) => <Swatch letter={letter} />}
        onChoose={(letter) => onChange({ letter })}
      />
    </div>
  );
}

function Swatch({ letter }: { letter: string }): ComponentChildren {
  const tiles = useMemo(() => [letter], [letter]);
  return (
    <>
      <MapCanvas tiles={tiles} />
      {PAINTS[letter]?.()}
    </>
  );
}

export function PenOptions({ pen, onChange }: PenProps): ComponentChildren {
  return (
    <div class="tool-row">
      <Choice
        legend={t("Tool")}
        options={TOOLS}
        chosen={pen.tool}
        labelOf={(tool) => (tool === "brush" ? t("Brush") : t({ message: "Fill", comment: "The paint bucket" }))}
        onChoose={(tool) => onChange({ tool })}
      />
      <label class="field">
        <span>{t("Symmetry")}</span>
        <select onChange={(event) => onChange({ symmetry: SYMMETRIES[event.currentTarget.selectedIndex] })}>
          {SYMMETRIES.map((symmetry) => (
            <option key={symmetry}>{SYMMETRY_WORDS[symmetry]()}</option>
          ))}
        </select>
      </label>
    </div>
  );
}

export function SizeFields({ tiles, onChange }: { tiles: Tiles; onChange(tiles: Tiles): void }): ComponentChildren {
  const size = sizeOf(tiles);
  const field = (label: string, side: keyof typeof size) => (
    <NumberField
      label={label}
      min={MIN_SIDE}
      max={MAX_MAP_SIDE}
      value={size[side]}
      waits
      onChange={(length) => onChange(resized(tiles, { ...size, [side]: length }))}
    />
  );
  return (
    <div class="tool-row">
      {field(t("Width"), "cols")}
      {field(t("Height"), "rows")}
    </div>
  );
}

interface StartProps {
  onStart(tiles: Tiles): void;
  onProblem(text: string): void;
}

export function Starts({ onStart, onProblem }: StartProps): ComponentChildren {
  const open = (bytes: Uint8Array): void => {
    const file = parseMapDraft(bytes);
    if (file.ok) onStart(file.value);
    else
      onProblem(
        t("The file was not opened. Line {line}: {problem}", {
          line: file.error.line,
          problem: recognised(file.error.message),
        }),
      );
  };
  const start = (label: string, onClick: () => void) => (
    <button key={label} type="button" class="button small" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <fieldset class="field">
      <legend>{t({ message: "Start again from", comment: "Above the buttons Blank, Random, A file" })}</legend>
      <div class="starts">
        {start(t({ message: "Blank", comment: "A map" }), () => onStart(blankMap()))}
        {start(t({ message: "Random", context: "map" }), () =>
          onStart(generatedMap(Math.floor(Math.random() * 2 ** 32), "random")),
        )}
        {start(t("A file"), () => pickFile(MAX_MAP_BYTES, open, onProblem))}
        {MAP_NAMES.map((name) => start(known(MAPS[name].title), () => onStart(builtInMap(name))))}
      </div>
    </fieldset>
  );
}
