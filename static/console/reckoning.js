// Adds up what the waiting entries do to the count and the score. The server's `table` says what each key can
// do (games/rules/reckoning.py). Where that is more than one thing, every way is followed until an entry
// rules it out.

const OPEN_ENDED = ["details", "fumble", "foul"]; // with any of these, only the server can say how a play ended

// Null if the count cannot be known. `home` and `away` list the scores that are possible, if any are known.
// `counts` lists the possessions that may be left, and `left` is null unless there is only one such number.
export function reckon(table, standing, entries) {
  if (!standing) return null;
  let ways = [readStanding(standing)];
  for (const fields of entries) {
    if (ways.some((way) => !way.left && table.stretches[way.stretch].runs_on)) return null;
    const before = ways.flatMap((way) => withWhatFollows(table, way, fields));
    ways = distinct(before.flatMap((way) => afterEntry(table, way, fields)));
  }
  const possible = (part) => distinct(ways.map((way) => way[part]));
  const ascending = (part) => possible(part).sort((a, b) => a - b);
  const counts = ascending("left");
  const counted = counts.length === 1;
  if (possible("stretch").length !== 1 || !(counted || table.game_length === "possessions")) return null;
  const [{ stretch }] = ways;
  const left = counted ? ways[0].left : null;
  const { name, warnings } = table.stretches[stretch];
  const warning = ways.some((way) => way.warning) ? table.warning : (warnings[left] ?? "");
  const points = (side) => (ways.some((way) => way.unscored) ? [] : ascending(side));
  return { left, counts, stretch: name, warning, home: points("home"), away: points("away") };
}

function distinct(values) {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function readStanding(standing) {
  const [phase, stretch, ...figures] = standing.split(",");
  const [left, home, away, homeTimeouts, awayTimeouts, warned, down, toGain] = figures.map(Number);
  const series = down ? { down, toGain } : null;
  return { phase, stretch, left, home, away, homeTimeouts, awayTimeouts, warned: Boolean(warned), series };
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
  if (!openEnded) return table.series ? ways.flatMap((one) => withItsDown(table.series, way, one, fields)) : ways;
  const unknown = { phase: "", series: null, home: 0, away: 0, unscored: true };
  const unscored = distinct(ways.map((one) => ({ ...one, ...unknown })));
  const counts = table.game_length === "possessions" ? unscored.flatMap((one) => anyTurn(way, one)) : unscored;
  return counts.flatMap((one) => table.in_play.map((phase) => ({ ...one, phase })));
}

// The table allows that any down was the fourth. This keeps `after` only if the downs so far allow it too.
// A way's `series` has the down and the yard to gain. Where either is not known, it is null.
function withItsDown(rules, before, after, fields) {
  const [had, has] = [snapper(before), snapper(after)];
  if (!has) return [{ ...after, series: null }];
  if (fields.offer.startsWith("timeout:")) return [after];
  const fresh = { ...after, series: { down: 1, toGain: null } };
  if (!before.series || !rules.plain_downs.includes(fields.offer)) {
    return [had === has ? { ...after, series: null } : fresh];
  }
  const { down, toGain } = before.series;
  const spot = fields.offer === "pass:incomplete" ? null : spotIn(fields, "to");
  const yard = spot && yardOf(had, spot);
  const mayHaveGained = Boolean(spot) && (toGain === null || yard >= toGain);
  const mayBeShort = !spot || toGain === null || yard < toGain;
  if (had !== has) return mayBeShort && down === rules.downs ? [fresh] : [];
  const ways = [];
  if (mayHaveGained) ways.push({ ...after, series: { down: 1, toGain: yard + rules.distance } });
  if (mayBeShort && down < rules.downs) ways.push({ ...after, series: { down: down + 1, toGain } });
  return ways;
}

function snapper({ phase }) {
  const [next, side] = phase.split(" ");
  return next === "scrimmage" ? side : null;
}

// Counted from the side's own goal line.
function yardOf(side, spot) {
  const yard = Number(spot.replace(/^[HA]/, ""));
  return spot[0] === side[0].toUpperCase() ? yard : 100 - yard;
}

// A fumble, a foul or a flip may have ended any of the possessions that one play can end.
function anyTurn(before, after) {
  return [0, 1, 2].map((ended) => ({ ...after, left: Math.max(0, before.left - ended) }));
}

function spotIn(fields, field) {
  return fields.sheet ? fields[field] : fields.picked;
}

function landingOf(table, key, fields) {
  const field = key.spots.filter((one) => spotIn(fields, one)).pop();
  return field ? `${field} ${table.zones[spotIn(fields, field)]}` : "";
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
