// The entries that are not saved yet, in the phone's storage. Nothing is kept in memory, so a reload or a
// second tab sees the same list. An entry is:
//   id, fields       what is posted
//   revision, teams  the game that it was made on
//   label            how it is listed
//   tried            it has been sent, and so may have arrived
//   withdrawn        the scorer took it back after that
//   raced            the revision that it first had, if it is sent in spite of another device's play

export class Store {
  // site.js reads the address and the title, to say on other pages that plays are waiting.
  constructor(name, { address, title }) {
    this.key = `queue ${name}`;
    this.draftKey = `draft ${name}`;
    this.about = { address, title };
  }

  get entries() {
    return JSON.parse(localStorage.getItem(this.key))?.entries ?? [];
  }

  find(id) {
    return this.entries.find((entry) => entry.id === id);
  }

  // It goes at the end, unless the entry with the id `before` is there to go in front of.
  add(entry, before) {
    const entries = this.entries;
    const at = entries.findIndex(({ id }) => id === before);
    entries.splice(at < 0 ? entries.length : at, 0, entry);
    this.write(entries);
  }

  replace(entry) {
    this.write(this.entries.map((old) => (old.id === entry.id ? entry : old)));
  }

  update(id, changes) {
    this.write(this.entries.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)));
  }

  // The next entry was made on top of this one, so it expects the revision that this one leaves behind.
  // After a lost race it expects the old one instead, so that the scorer is asked about each in turn: the
  // other phone may have it too. An entry that is `held` keeps its own.
  remove(id, { revision, held } = {}) {
    const entries = this.entries;
    const [first, next] = entries;
    if (first?.id === id && next && next.id !== held && revision !== undefined) {
      next.revision = first.raced ?? revision;
    }
    this.write(entries.filter((entry) => entry.id !== id));
  }

  clear() {
    this.write([]);
  }

  // The entry that opened the sheet which is on the screen.
  get draft() {
    return JSON.parse(localStorage.getItem(this.draftKey));
  }

  keepDraft(entry) {
    localStorage.setItem(this.draftKey, JSON.stringify(entry));
  }

  dropDraft() {
    localStorage.removeItem(this.draftKey);
  }

  write(entries) {
    if (entries.length) {
      localStorage.setItem(this.key, JSON.stringify({ ...this.about, entries }));
    } else {
      localStorage.removeItem(this.key);
    }
  }
}
