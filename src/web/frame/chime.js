// A short sound, for a player who is looking at another tab.

const HERTZ = [660, 880];
const NOTE_SECONDS = 0.18;

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sounds only once it has been touched.
for (const touch of ["pointerup", "keydown"]) addEventListener(touch, () => (audio ??= new AudioContext()).resume());

export function chime() {
  if (!audio) return;
  for (const [place, frequency] of HERTZ.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS / 2);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}
