import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { WALL } from "../../../../shared/content/terrain.ts";
import { cutOffGround, parseMap } from "../../../../shared/formats/map.ts";
import { floorTiles, type Tile, type Tiles } from "../../../../shared/rules/grid.ts";
import { withoutThickets } from "../../../../shared/rules/thicket-map.ts";
import { createSession } from "../../../connection/api.ts";
import { Page } from "../../components/page.tsx";
import { Problem } from "../../components/status.tsx";
import { isShortcut, placeOf, shortcutLetterOf } from "../../input/actions.ts";
import { recognised } from "../../lib/built-in.ts";
import { download } from "../../lib/files.ts";
import { language, rich, t } from "../../lib/i18n.ts";
import { capitalised, messageOf } from "../../lib/words.ts";
import { clamp } from "../../stage/brush.ts";
import { loadDrawing, loadProfile, saveDrawing } from "../../state/profile.ts";
import { saveNotes } from "../../state/session-notes.ts";
import { go, SERVER } from "../../state/site.ts";
import { quickMatch } from "../matchmaking/matchmaking.ts";
import { Board } from "./board.tsx";
import type { Pen } from "./drawing.ts";
import { edited, type History, PAINTS, redone, undone } from "./drawing.ts";
import { generatedMap, SEATS, textOf, tilesIn } from "./starts.ts";
import { SubmitMap } from "./submit.tsx";
import { Palette, PenOptions, SizeFields, Starts } from "./tools.tsx";

/** A try-out has a hero for about so many tiles of ground. */
const TILES_A_HERO = 40;
const FIRST_SEED = 11;

export function Editor(): ComponentChildren {
  const [history, setHistory] = useState<History>(() => ({ past: [], tiles: firstTiles(), future: [] }));
  const [pen, setPen] = useState<Pen>({ letter: WALL, tool: "brush", symmetry: "off" });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { past, tiles, future } = history;
  const fault = useMemo(() => faultIn(tiles), [tiles, language()]);
  const changePen = (changes: Partial<Pen>): void => setPen((old) => ({ ...old, ...changes }));
  const edit = (changed: Tiles): void => {
    setHistory((old) => edited(old, changed));
    setProblem(null);
  };
  useLayoutEffect(() => saveDrawing(textOf(tiles)), [tiles]);
  useEffect(() => {
    const shortcut = (event: KeyboardEvent): void => {
      if (event.target instanceof HTMLInputElement && ["number", "text"].includes(event.target.type)) return;
      if (isShortcut(event)) {
        const key = shortcutLetterOf(event);
        if (event.altKey || (key !== "z" && key !== "y")) return;
        event.preventDefault();
        setHistory(key === "y" || event.shiftKey ? redone : undone);
        return;
      }
      const letter = Object.keys(PAINTS)[placeOf(event, Object.keys(PAINTS).length) ?? -1];
      if (letter) changePen({ letter });
    };
    window.addEventListener("keydown", shortcut);
    return () => window.removeEventListener("keydown", shortcut);
  }, []);

  const play = (): void => {
    setBusy(true);
    tryOut(tiles).catch((error) => {
      setBusy(false);
      setProblem(messageOf(error));
    });
  };
  const action = (label: string, enabled: boolean, onClick: () => void, look = "small") => (
    <button type="button" class={`button ${look}`} disabled={!enabled} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Page title={t("Map editor")}>
      <div class="editor">
        <div class="drawing">
          <Board tiles={tiles} pen={pen} faults={fault?.tiles ?? []} onDraw={edit} />
          <div class="under-board">
            <p class={fault ? "problem grows" : "playable grows"} role="status">
              {fault?.text ?? t("Ready to play.")}
            </p>
            {action(t("Undo"), past.length > 0, () => setHistory(undone))}
            {action(t("Redo"), future.length > 0, () => setHistory(redone))}
          </div>
        </div>
        <div class="card">
          <Palette pen={pen} onChange={changePen} />
          <PenOptions pen={pen} onChange={changePen} />
          <SizeFields tiles={tiles} onChange={edit} />
          <Starts onStart={edit} onProblem={setProblem} />
          <Problem text={problem} />
          {action(t("Play"), !fault && !busy, play, "primary large")}
          <div class="starts">
            {action(t("Host a match"), !fault, () => go({ page: "create", drawn: true }))}
            {action(t("Download"), true, () => download("map.txt", textOf(tiles)))}
            <SubmitMap tiles={tiles} isPlayable={!fault} />
          </div>
        </div>
      </div>
      <p id="editor-keys" class="keys">
        <span class="for-touch">{t("Paint with one finger. Move and zoom with two.")}</span>
        <span class="for-keyboard">
          {rich(
            "Drag to paint, or move with the <kbd>Arrows</kbd> and hold <kbd>Space</kbd> · <kbd>1</kbd> to <kbd>6</kbd> choose the paint · <kbd>{control}</kbd> <kbd>Z</kbd> undoes",
            {
              kbd: <kbd />,
              control: /Mac|iP/.test(navigator.platform) ? "⌘" : t({ message: "Ctrl", comment: "The key" }),
            },
          )}
        </span>
      </p>
    </Page>
  );
}

function firstTiles(): Tiles {
  return loadDrawing() ? tilesIn(loadDrawing()) : generatedMap(FIRST_SEED, "open");
}

/** Why the map cannot be played, and the tiles to blame. */
function faultIn(tiles: Tiles): { text: string; tiles: Tile[] } | null {
  const map = parseMap(textOf(tiles));
  if (map.ok) return null;
  const { line } = map.error;
  const message = recognised(map.error.message);
  const cutOff = cutOffGround(tiles);
  return {
    text: cutOff.length > 0 ? t("Row {row}: {problem}.", { row: line, problem: message }) : `${capitalised(message)}.`,
    tiles: cutOff,
  };
}

async function tryOut(tiles: Tiles): Promise<void> {
  const bots = clamp(Math.round(floorTiles(withoutThickets(tiles)).length / TILES_A_HERO), 2, SEATS);
  const request = { ...quickMatch(loadProfile()), map: textOf(tiles), seats: SEATS, bots, public: false };
  const { id, hostToken } = await createSession(SERVER, request);
  saveNotes(id, { hostToken, ready: true, fromEditor: true });
  go({ page: "play", code: id });
}
