// Sends the store's entries in order, one at a time. An entry leaves only when the server says that it is
// saved, when the scorer sees the reply to it, or when the scorer discards it.
import { flipsOf, withFlip, withoutLastFlip } from "./entries.js";
import { request } from "./request.js";
import { noteOwn } from "./rivals.js";

const RETRY = 2000;
const PATIENCE = 500; // after this, the scorer need not wait for a reply to log the next play
const CONFLICT = 409;

export class Sender {
  // `draw` is called after any change here, and `show` with each console that the server sends.
  constructor(store, { draw, show }) {
    this.store = store;
    this.draw = draw;
    this.show = show;
    this.sending = null; // the request that is under way
    this.lagging = false;
    this.trouble = null; // see request.js
    this.why = "";
    this.held = null; // { id, stale, why } of the entry that the server did not take; those after it wait
    this.watched = null; // the id of an entry whose reply the scorer is waiting for
  }

  // What was missing goes before what is held. A held entry's own sheet takes its place.
  add(entry, { watch = false, before = this.held?.id } = {}) {
    if (entry.id === this.held?.id) {
      this.store.replace(entry);
      this.held = null;
      this.watched = null;
    } else {
      this.store.add(entry, before);
      const isNext = this.store.entries[0].id === entry.id;
      this.watched = watch && isNext ? entry.id : null;
    }
    this.flush();
  }

  async flush() {
    clearTimeout(this.retry);
    const entries = this.store.entries;
    if (!entries.some(({ id }) => id === this.held?.id)) this.held = null; // another tab has dealt with it
    const [entry] = entries;
    if (this.sending || !entry || entry.id === this.held?.id) {
      this.draw();
      return;
    }
    const reply = await this.post(entry);
    this.trouble = reply.trouble ?? null;
    this.why = reply.why ?? "";
    if (this.trouble) {
      this.watched = null;
      this.retry = setTimeout(() => this.flush(), RETRY);
      this.draw();
      return;
    }
    if (this.answers(reply, entry)) this.settle(entry, reply);
    if (reply.live) this.show(reply.live);
    this.flush();
  }

  async post({ id, revision, teams, fields, withdrawn }) {
    this.store.update(id, { tried: true });
    const body = { ...fields, id, revision, teams };
    if (withdrawn) body.withdrawn = true;
    const patience = setTimeout(() => {
      this.lagging = true;
      this.draw();
    }, PATIENCE);
    noteOwn(body.id);
    const reply = await this.request(location.pathname, body);
    clearTimeout(patience);
    this.lagging = false;
    return reply;
  }

  async request(address, fields) {
    this.sending = request(address, fields);
    this.draw();
    const reply = await this.sending;
    this.sending = null;
    return reply;
  }

  // Resolves once the last reply has been dealt with.
  async idle() {
    while (this.sending) {
      await this.sending;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  // On its way, the entry may have been taken back or been given another flip. Then it goes again.
  answers(reply, sent) {
    const now = this.store.find(sent.id) ?? sent;
    if (now.withdrawn !== sent.withdrawn) return false;
    return Boolean(reply.saved) || now.fields.flips === sent.fields.flips;
  }

  settle(entry, { status, live, saved }) {
    const { id } = entry;
    const seen = live && id === this.watched;
    if (saved) {
      if (this.held) this.held.why = "Log this one too, or discard it.";
      this.store.remove(id, { revision: Number(saved), held: this.held?.id });
    } else if (seen && status !== CONFLICT) {
      // The reply asks for more, or says what is wrong.
      if (live.querySelector(".sheet")) this.store.keepDraft(entry);
      this.store.remove(id);
    } else {
      this.held = { id, stale: status === CONFLICT, why: takeRefusal(live) };
    }
  }

  // A play that is half entered is not lost to a reload. With `details`, the server only shows its sheet.
  restoreDraft(revision) {
    const draft = this.store.draft;
    if (!draft || this.store.entries.length) return;
    if (draft.revision !== revision && !flipsOf(draft).length) return;
    this.store.add({ ...draft, fields: { ...draft.fields, details: "on" } });
    this.watched = draft.id;
  }

  // One that has been sent may have arrived, so the server must be asked to undo it.
  takeBack() {
    const entry = this.store.entries.filter(({ id, withdrawn }) => !withdrawn && id !== this.held?.id).pop();
    if (!entry) return;
    if (entry.tried) {
      this.store.update(entry.id, { withdrawn: true });
    } else {
      this.store.remove(entry.id);
    }
    if (flipsOf(entry).length) this.store.add(withoutLastFlip(entry), this.held?.id);
  }

  addFlip(coins) {
    const entry = this.store.entries.filter(({ id, withdrawn }) => !withdrawn && id !== this.held?.id).pop();
    if (entry) this.store.replace(withFlip(entry, coins));
  }

  // Sends the held entry again, on the `game` that the scorer now sees.
  release(game, { askAboutTheRest }) {
    const { id, stale } = this.held;
    const raced = stale && askAboutTheRest ? this.store.find(id).revision : undefined;
    this.store.update(id, { ...game, raced });
    this.held = null;
  }

  // After a lost race, the rest go on unasked only if the other device logged just this one play.
  discard(game) {
    const { id, stale } = this.held;
    const revision = stale ? this.store.find(id).revision + 1 : game.revision;
    this.store.remove(id, { revision });
    this.held = null;
  }

  discardAll() {
    this.store.clear();
    this.held = null;
    this.trouble = null;
  }
}

// It is shown beside the held entry, and so is taken out of the console.
function takeRefusal(live) {
  if (!live) return "The server could not read it.";
  const refusal = live.querySelector("#refusal");
  if (!refusal) return "It needs more than a tap: finish it below.";
  refusal.remove();
  refusal.querySelector(".unsaved")?.remove(); // the queue says so itself
  return refusal.textContent;
}
