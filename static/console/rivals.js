// What other devices have just logged. Two scorers who watch one play both reach for their phones.

const SAME_PLAY = 15000; // no play is run this soon after another
const OWN_IDS = "ownIds"; // in localStorage: the entries that this browser sent last
const MOST_OWN_IDS = 10;

const latest = new Map(); // for each type of event: when it was heard of, and the revision before it
let onOpening = null; // the same, for the event that was last when the page was opened

export function noteRival(type, revisionBefore) {
  latest.set(type, { at: performance.now(), revisionBefore });
}

// A page that has just been opened did not see its last event arrive, so the server says how old that is.
export function noteRivalOnOpening({ lastId, lastAge }, { last, revision }) {
  if (!lastId || ownIds().includes(lastId)) return;
  onOpening = { type: last, at: performance.now() - Number(lastAge), revisionBefore: Number(revision) - 1 };
}

// Only the first entry can repeat it, and only if the game has not moved since.
function takeRivalOnOpening(type, revision) {
  const rival = onOpening;
  onOpening = null;
  if (rival?.type !== type || revision !== rival.revisionBefore + 1) return null;
  return rival;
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
  onOpening = null;
}

// An entry of the same type is sent as if it had lost the race, so that the scorer is asked about it.
// The spots are not compared: two people may see one play end a yard apart.
export function revisionFor(entry) {
  const [type] = entry.fields.offer.split(":");
  const rival = takeRivalOnOpening(type, entry.revision) ?? latest.get(type);
  latest.delete(type);
  if (!rival || performance.now() - rival.at >= SAME_PLAY) return entry.revision;
  return Math.min(entry.revision, rival.revisionBefore);
}
