import { signal } from "@preact/signals";
import { createNanoEvents } from "nanoevents";
import type { Pad } from "../../state/gamepads.ts";
import type { LiveSession } from "../../state/session.ts";
import { loadNotes, type SofaPlace, saveNotes } from "../../state/session-notes.ts";
import type { Store } from "../../state/store.ts";
import { bringsOwnPlayer, PLACE_COLOURS } from "./players.ts";
import { SofaSeat } from "./seat.ts";

/** The press that led to this screen also takes a seat on it, if it was no longer ago than this. */
const WAY_HERE_MS = 4000;

/** Which gamepad has which seat on a shared screen. The tab remembers that through a reload. */
export class Sofa {
  readonly seats = signal<readonly SofaSeat[]>([]);
  /** The seat whose menu is open. Its pad works that, and the others play on. */
  readonly inMenu = signal<SofaSeat | null>(null);
  /** A pilot's predicted step or its aim has changed. */
  readonly events = createNanoEvents<{ change(): void }>();
  private readonly store: Store;
  private readonly screen: LiveSession;
  /** Presses up to then have been dealt with. */
  private heardUntil = performance.now() - WAY_HERE_MS;

  constructor(store: Store, screen: LiveSession) {
    const { id: code } = screen.session;
    this.store = store;
    this.screen = screen;
    for (const saved of loadNotes(code).sofa ?? []) {
      const seat = this.add(saved);
      seat.unpluggedAt.value = 0;
      void seat.enter(false);
    }
  }

  /** Hands each seat its pad, and seats a pad that is pressed and has none. Returns the pads that work the page. */
  follow(pads: readonly Pad[]): readonly Pad[] {
    const free = pads.filter((pad) => !this.seats.peek().some((seat) => isPadOf(seat, pad)));
    const pressed = free.filter(({ pressedAt }) => pressedAt > this.heardUntil);
    this.heardUntil = performance.now();
    const forPage = this.seats.peek().flatMap((seat) => {
      const pad = pads.find((one) => isPadOf(seat, one));
      seat.unpluggedAt.value = pad ? null : (seat.unpluggedAt.peek() ?? this.heardUntil);
      const isInMenu = seat === this.inMenu.peek();
      if (isInMenu && !pad) this.inMenu.value = null;
      seat.onPad?.(isInMenu ? undefined : pad);
      return isInMenu && pad ? pad : [];
    });
    for (const pad of pressed.sort((a, b) => a.pressedAt - b.pressedAt)) this.seat(pad);
    return this.seats.peek().length > 0 ? forPage : free.filter((pad) => pad.pressed.has("B"));
  }

  remove(seat: SofaSeat): void {
    seat.leave();
    this.seats.value = this.seats.peek().filter((other) => other !== seat);
    if (this.inMenu.peek() === seat) this.inMenu.value = null;
    this.save();
  }

  close(): void {
    for (const seat of this.seats.peek()) seat.close();
  }

  private seat({ index, id, pluggedAt }: Pad): void {
    const seats = this.seats.peek();
    const places = [...PLACE_COLOURS.keys()].filter((place) => !seats.some(({ saved }) => saved.place === place));
    const unplugged = seats.filter((seat) => seat.unpluggedAt.peek() !== null);
    // A pad may come back under another index. One that was here all along is somebody else's.
    const own = unplugged.find((seat) => seat.saved.id === id && pluggedAt >= (seat.unpluggedAt.peek() ?? 0));
    const taken = own ?? (places.length === 0 ? unplugged[0] : undefined);
    const place = places.includes(index) ? index : places[0];
    if (taken) taken.saved = { ...taken.saved, index, id };
    else if (place !== undefined) {
      const isOwn = bringsOwnPlayer(this.screen.session.id) && !seats.some(({ saved }) => saved.isOwn);
      void this.add({ place, index, id, isOwn })
        .enter(true)
        .then(() => this.save());
    }
    this.save();
  }

  private save(): void {
    saveNotes(this.screen.session.id, { sofa: this.seats.peek().map(({ saved }) => saved) });
  }

  private add(saved: SofaPlace): SofaSeat {
    const seat = new SofaSeat(this.store, this.screen, saved);
    this.seats.value = [...this.seats.peek(), seat];
    return seat;
  }
}

function isPadOf({ saved }: SofaSeat, { index, id }: Pad): boolean {
  return saved.index === index && saved.id === id;
}
