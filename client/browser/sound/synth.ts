import type { Note } from "./cues.ts";

/** Square and sawtooth waves sound much louder than the others at one gain. */
const GAINS: Partial<Record<OscillatorType, number>> = { sine: 0.14, triangle: 0.12 };
const HARSH_GAIN = 0.035;
const SILENCE = 0.0005;

/** Makes every sound from oscillators, so there are no files to load. */
export class Synth {
  private audio: AudioContext | null = null;

  play(notes: readonly Note[]): void {
    // Browsers allow no sound until the page has been touched.
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    this.audio ??= new AudioContext();
    const { audio } = this;
    if (audio.state === "suspended") void audio.resume();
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
    void this.audio?.close();
    this.audio = null;
  }
}
