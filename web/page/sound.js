// Plays the blocks that `src/engine/browser/sound.rs` mixes, end to end.

/** The mixer's. The browser turns it into the device's. */
const RATE = 44_100;
/** How far ahead it queues, in samples. Each gap adds a step, and a good second takes some away. */
const LEAD = { least: 0.05 * RATE, step: 0.02 * RATE, easing: 0.002 * RATE, most: 0.2 * RATE };

/** In milliseconds. The effect of the first press waits this long for the device. */
const STARTING_TIME = 500;

/** @type {AudioContext | undefined} */
let context;
let lead = LEAD.least;
/** The sample of the context's time at which the queue ends. */
let end = 0;
let wokenAt = 0;

function wake() {
  if (document.hidden) return;
  try {
    context ??= new AudioContext({ sampleRate: RATE });
  } catch {
    // The game is as good without.
    return;
  }
  if (context.state === "running") return;
  wokenAt = performance.now();
  context.resume().catch(() => null);
}

/** A browser starts sound only within a press, and on a phone only as the finger lifts. */
export function listenForFirstPress() {
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(type, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) void context?.suspend();
    else if (context) wake();
  });
}

export function samplesWanted() {
  if (!context) return undefined;
  if (context.state !== "running") return performance.now() < wokenAt + STARTING_TIME ? 0 : undefined;
  const now = Math.ceil(context.currentTime * RATE);
  if (end < now) {
    lead = Math.min(lead + LEAD.step, LEAD.most);
    // The device has already taken what comes next.
    end = now + Math.ceil(context.baseLatency * RATE);
  }
  return Math.max(0, Math.floor(now + lead - end));
}

/** @param {Float32Array<ArrayBuffer>} samples */
export function queue(samples) {
  if (!context) return;
  const buffer = context.createBuffer(1, samples.length, RATE);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(end / RATE);
  end += samples.length;
  lead = Math.max(lead - (LEAD.easing * samples.length) / RATE, LEAD.least);
}
