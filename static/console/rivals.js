// What other devices have just logged. Two scorers who watch one play both reach for their phones.

const SAME_PLAY = 15000; // no play is run this soon after another
const OWN_IDS = "ownIds"; // in localStorage: the entries that this browser sent last
const MOST_OWN_IDS = 10;

const latest = new Map(); // for each type of event: when it was heard of, and the revision before it

export function noteRival(type, revisionBefore, age = 0) {
  latest.set(type, { at: performance.now() - age, revisionBefore });
}

// A page that has just been opened did not see its last event arrive, so the server says how old that is.
export function noteRivalOnOpening({ lastId, lastAge }, { last, revision }) {
  if (!lastId || ownIds().includes(lastId)) return;
  noteRival(last, Number(revision) - 1, Number(lastAge));
}

function ownIds() {
  return localStorage.getItem(OWN_IDS)?.split(" ") ?? [];
}

export function noteOwn(id) {
  const ids = [...new Set([id, ...ownIds()])].slice(0, MOST_OWN_IDS);
  try {
    localStorage.setItem(OWN_IDS, ids.join(" "));
  } catch {
    // Full storage must not stop a play. At worst, the scorer is asked once too often.
  }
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
