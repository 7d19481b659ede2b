// It imports nothing, so that it cannot share a mistake with the generator or with the check of dungeon files.

/** The rooms that a party can enter, and "exit" if it can leave, when it takes every key but the one it `spurns`. */
export function reachable({ start, rooms }, spurns = undefined) {
  const reached = new Set([start]);
  const keys = new Set();
  for (let before = -1; before < reached.size + keys.size; ) {
    before = reached.size + keys.size;
    for (const index of reached) {
      const { key, exits = {}, locks = {} } = rooms[index] ?? {};
      if (key && key !== spurns) keys.add(key);
      for (const [side, to] of Object.entries(exits)) if (!locks[side] || keys.has(locks[side])) reached.add(to);
    }
  }
  return reached;
}

/** Every room and the exit can be reached, and since every door has one back, no wrong turn changes that. */
export function canBeWon(dungeon) {
  const { rooms } = dungeon;
  const leadsBack = (to, from) => to === "exit" || Object.values(rooms[to].exits).includes(from);
  const isTwoWay = rooms.every(({ exits }, from) => Object.values(exits).every((to) => leadsBack(to, from)));
  return isTwoWay && reachable(dungeon).size === rooms.length + 1;
}
