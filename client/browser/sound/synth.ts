import type { Note } from "./cues.ts";

/** Square and sawtooth waves sound much louder than the others at one gain. */
const GAINS: Partial<Record<OscillatorType, number>> = { sine: 0.14, triangle: 0.12 };
const HARSH_GAIN = 0.035;
const SILENCE = 0.0005;
/** The events inside which Safari lets sound start. A finger counts when it lifts. */
const GESTURES = ["touchend", "mousedown", "keydown", "padpress"];

/** Makes every sound from oscillators, so there are no files to load. */
export class Synth {
  private readonly closing = new AbortController();
  private audio: AudioContext | null = null;

  /** Safari stops the sound for a call or a locked screen too, so every gesture is listened to, not only the first. */
  constructor() {
    const { signal } = this.closing;
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.wake(), { signal, capture: true });
    // The other browsers need only that the page has been touched before.
    if (navigator.userActivation.hasBeenActive) this.wake();
  }

  /** A match that is out of sight is silent. */
  play(notes: readonly Note[]): void {
    if (!document.hidden) this.ring(notes);
  }

  /** Sounds also in a hidden tab. */
  ring(notes: readonly Note[]): void {
    const { audio } = this;
    // Notes given to a context that is not running would all sound at once when it starts.
    if (audio?.state !== "running") return;
    for (const [type, fromHz, toHz, lastsMs, delayMs = 0] of notes) {
      const start = audio.currentTime + delayMs / 1000;
      const end = start + lastsMs / 1000;
      const voice = new OscillatorNode(audio, { type });
      const volume = new GainNode(audio);
      voice.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
      volume.gain.setValueAtTime(GAINS[type] ?? HARSH_GAIN, start).exponentialRampToValueAtTime(SILENCE, end);
      voice.connect(volume).connect(audio.destination);
      voice.start(start);
      voice.stop(end);
    }
  }

  close(): void {
    this.closing.abort();
    void this.audio?.close();
    this.audio = null;
  }

  private wake(): void {
    this.audio ??= new AudioContext();
    // A refusal leaves the game silent until the next gesture.
    if (this.audio.state !== "running") this.audio.resume().catch(() => {});
  }
}
