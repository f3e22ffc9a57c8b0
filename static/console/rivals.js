// What other devices have just logged. Two scorers who watch one play both reach for their phones.

const SAME_PLAY = 15000; // no play is run this soon after another

const latest = new Map(); // for each type of event: when it was heard of, and the revision before it

export function noteRival(type, revisionBefore) {
  latest.set(type, { at: performance.now(), revisionBefore });
}

export function forgetRivals() {
  latest.clear();
}

// An entry of the same type is sent as if it had lost the race, so that the scorer is asked about it.
// The spots are not compared: two people may see one play end a yard apart.
export function revisionFor(entry) {
  const [type] = entry.fields.offer.split(":");
  const rival = latest.get(type);
  latest.delete(type);
  if (!rival || performance.now() - rival.at >= SAME_PLAY) return entry.revision;
  return Math.min(entry.revision, rival.revisionBefore);
}
