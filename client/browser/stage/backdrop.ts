import type { Terrain } from "../../../shared/content/terrain.ts";
import type { RoomView, View } from "../../../shared/rules/view.ts";
import { presentationOf } from "../modes/presentation.ts";
import { Ground } from "./ground.ts";
import type { DungeonArt } from "./layers.ts";

/** Keeps the picture of the map or room on stage. A dungeon's art is fetched only for a match in one. */
export class Backdrop {
  ground = new Ground([], null);
  private readonly wake: () => void;
  private art: DungeonArt | null = null;
  private fetching: Promise<unknown> | null = null;

  constructor(wake: () => void) {
    this.wake = wake;
  }

  /** Null outside a dungeon, and until its art has come. */
  artFor({ match }: View): DungeonArt | null {
    if (!presentationOf(match).explored) return null;
    this.fetching ??= import("../modes/dungeon/art.ts").then(
      (art) => {
        this.art = art;
        this.wake();
      },
      // The dungeon's cards come the same way, and they tell the player to reload.
      () => {},
    );
    return this.art;
  }

  /** Lights the `home` terrain, or the whole of a room if home follows the hero. */
  show(room: RoomView, art: DungeonArt | null, home: Terrain | null, homeFollows: boolean): void {
    const lit = art && homeFollows ? (art.terrainOf(room) ?? null) : home;
    if (this.ground.tiles === room.tiles && this.ground.home === lit) return;
    this.ground = art
      ? new Ground(room.tiles, lit, (brush, area) => art.paintRoom(brush, room, area, art.terrainOf(room) === lit))
      : new Ground(room.tiles, lit);
  }
}
