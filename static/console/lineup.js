// What this phone remembers of one game's players. Another scorer, who may name nobody, is not affected.

const MOST_RECENT = 12;
const WANTED = "namesPlayers"; // for every game: "yes" or "no", once the scorer has shown which

function save(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Full storage must not stop a play.
  }
}

export const wish = () => localStorage.getItem(WANTED);
export const setWish = (wanted) => save(WANTED, wanted ? "yes" : "no");

export class Lineup {
  constructor(game) {
    this.key = `lineup:${game}`;
  }

  // `sides` are those that it names players for. The others are by side and post, such as "home.passer".
  read() {
    return { sides: {}, usual: {}, recent: {}, ...JSON.parse(localStorage.getItem(this.key)) };
  }

  change(edit) {
    const kept = this.read();
    edit(kept);
    save(this.key, JSON.stringify(kept));
  }

  adopt(side) {
    this.change(({ sides }) => (sides[side] = true));
  }

  forget({ side, post }) {
    this.change(({ usual }) => delete usual[`${side}.${post}`]);
  }

  forgetAll() {
    this.change((kept) => Object.assign(kept, { sides: {}, usual: {} }));
  }

  // From a play that is in the log. Whoever stands in for an injured passer does so for that play only.
  learn({ side, post, number, out, kept }) {
    const place = `${side}.${post}`;
    this.change(({ sides, usual, recent }) => {
      recent[place] = [...new Set([number, ...(recent[place] ?? [])])].slice(0, MOST_RECENT);
      if (kept && sides[side] && !out.includes(usual[place])) usual[place] = number;
    });
  }

  recent({ side, post }) {
    return this.read().recent[`${side}.${post}`] ?? [];
  }

  // They go with every play, since only the server knows whose ball it is.
  usualFields() {
    const fields = Object.entries(this.read().usual).map(([place, number]) => [`usual.${place}`, number]);
    return Object.fromEntries(fields);
  }
}
