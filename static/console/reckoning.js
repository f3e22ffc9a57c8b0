// Adds up what the waiting entries do to the count and the score. The server's `table` says what each key can
// do (games/rules/reckoning.py). Where that is more than one thing, every way is followed until an entry
// rules it out.

const OPEN_ENDED = ["details", "fumble", "foul"]; // with any of these, only the server can say how a play ended

// Null if the count cannot be known. `home` and `away` list the scores that are possible, if any are known.
// Any play might be a fourth down, so the possessions that are left are often null beside a known score.
export function reckon(table, standing, entries) {
  if (!standing) return null;
  let ways = [readStanding(standing)];
  for (const fields of entries) {
    if (ways.some((way) => !way.left && table.stretches[way.stretch].runs_on)) return null;
    const before = ways.flatMap((way) => withWhatFollows(table, way, fields));
    ways = distinct(before.flatMap((way) => afterEntry(table, way, fields)));
  }
  const possible = (part) => distinct(ways.map((way) => way[part]));
  const counted = possible("left").length === 1;
  if (possible("stretch").length !== 1 || !(counted || table.game_length === "possessions")) return null;
  const [{ stretch }] = ways;
  const left = counted ? ways[0].left : null;
  const { name, warnings } = table.stretches[stretch];
  const warning = ways.some((way) => way.warning) ? table.warning : (warnings[left] ?? "");
  const points = (side) => (ways.some((way) => way.unscored) ? [] : possible(side).sort((a, b) => a - b));
  return { left, stretch: name, warning, home: points("home"), away: points("away") };
}

function distinct(values) {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function readStanding(standing) {
  const [phase, stretch, ...figures] = standing.split(",");
  const [left, home, away, homeTimeouts, awayTimeouts, warned] = figures.map(Number);
  return { phase, stretch, left, home, away, homeTimeouts, awayTimeouts, warned: Boolean(warned) };
}

// With nothing left, the next entry may still be of this half, or may open the next.
function withWhatFollows(table, way, { offer }) {
  if (way.left) return [way];
  const ways = [way, ...table.with_no_play_left.map((phase) => ({ ...way, phase }))];
  const stretch = table.stretches[way.stretch].then;
  if (!stretch || !table.opening_keys.includes(offer)) return ways;
  const { left, timeouts, opens_with: phases } = table.stretches[stretch];
  const fresh = { ...way, stretch, left, homeTimeouts: timeouts, awayTimeouts: timeouts, warned: false };
  return [...ways, ...phases.map((phase) => ({ ...fresh, phase }))];
}

function afterEntry(table, way, fields) {
  const key = table.keys[fields.offer];
  if (!key) return [];
  const lacksASpot = !fields.sheet && key.spots.length > 1;
  const openEnded = key.has_flips || lacksASpot || OPEN_ENDED.some((name) => fields[name]);
  const landings = openEnded ? Object.values(key.effects) : [key.effects[landingOf(table, key, fields)]];
  const effects = landings.flatMap((byPhase) => byPhase?.[way.phase] ?? []);
  const ways = effects.map((effect) => add(table, way, effect)).filter(Boolean);
  if (!openEnded) return ways;
  const unscored = distinct(ways.map((one) => ({ ...one, phase: "", home: 0, away: 0, unscored: true })));
  const counts = table.game_length === "possessions" ? unscored.flatMap((one) => anyTurn(way, one)) : unscored;
  return counts.flatMap((one) => table.in_play.map((phase) => ({ ...one, phase })));
}

// A fumble, a foul or a flip may have ended any of the possessions that one play can end.
function anyTurn(before, after) {
  return [0, 1, 2].map((ended) => ({ ...after, left: Math.max(0, before.left - ended) }));
}

function landingOf(table, key, fields) {
  const spotIn = (field) => (fields.sheet ? fields[field] : fields.picked);
  const field = key.spots.filter(spotIn).pop();
  return field ? `${field} ${table.zones[spotIn(field)]}` : "";
}

// A try is still owed after the last possession. After the last play, nothing changes the count or timeouts.
function mayFollowTheLast(table, way, changesThem) {
  return table.game_length === "possessions" ? way.phase.startsWith("try") : !changesThem;
}

// Null if it takes what is not there.
function add(table, way, [phase, change, home, away, homeTimeouts, awayTimeouts]) {
  if (!way.left && !mayFollowTheLast(table, way, change || homeTimeouts || awayTimeouts)) return null;
  const left = Math.max(0, way.left + change);
  const warning = change < 0 && left === table.warning_at && !way.warned;
  const after = {
    ...way,
    phase,
    left,
    home: way.unscored ? 0 : way.home + home,
    away: way.unscored ? 0 : way.away + away,
    homeTimeouts: way.homeTimeouts + homeTimeouts,
    awayTimeouts: way.awayTimeouts + awayTimeouts,
    warned: way.warned || warning,
    warning,
  };
  return after.homeTimeouts < 0 || after.awayTimeouts < 0 ? null : after;
}
