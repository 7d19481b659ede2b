/** The built-in dungeon, as the text of a dungeon file. It is kept in a module so that the rules need no disk. */
export const SUNKEN_KEEP = `name: The Sunken Keep
start: gatehouse
rooms:
  - id: gatehouse
    name: Gatehouse
    description: >
      Rain drips through what is left of the roof. The keep sank into the marsh in a single night, they say, with the
      household still at supper. Behind you the portcullis has just come down, {name}, and it is not going up again.
    torches: 1
    potions: 1
    exits: { N: courtyard }

  - id: courtyard
    name: Drowned Courtyard
    description: >
      Black water stands between the cobbles, and a roof of roots and peat hangs where the sky used to be. Leaves
      spill from an arch to the west. From the east comes a smell of rust.
    occupied: true
    relics: true
    treasure: 1
    exits: { N: hall, S: gatehouse, E: armoury, W: orchard }

  - id: armoury
    name: Armoury
    description: >
      The garrison left in good order, and took nearly everything. Over the racks the quartermaster has chalked
      LOOK BEFORE YOU BORROW, and underlined it twice.
    traps: 4
    weapon: sword
    exits: { N: forge, W: courtyard }

  - id: orchard
    name: Pale Orchard
    description: >
      The pear trees went down with the keep and have kept growing, white as candles. Somebody has been picking the
      fruit, from the top.
    terrain: woods
    monsters: [spider, goblin]
    potions: 1
    treasure: 1
    exits: { N: chapel, E: courtyard }

  - id: hall
    name: Great Hall
    description: >
      The long table is still laid for sixty. Every chair has been pushed back but the lord's, and a line of wet
      footprints leads from it to the west. The butler's lead east.
    monsters: [troll, shaman]
    relics: true
    treasure: 2
    exits: { S: courtyard, E: forge, W: chapel }

  - id: forge
    name: Ash Forge
    description: >
      The floor is still warm. A hundred years of marsh have not put this fire out, and on the anvil lies a spare link
      for a chain, as long as your forearm. To the east, steps go down to a sound of jingling.
    terrain: volcanic
    monsters: [imp, spider, skeleton]
    weapon: axe
    exits: { S: armoury, E: cellar, W: hall }

  - id: cellar
    name: Wine Cellar
    description: >
      The butler was told to lock the belfry and to give the key to nobody. He came down here to think it over, and he
      has worn a path between the casks.
    monsters: [warden, skeleton]
    key: belfry
    relics: true
    potions: 1
    exits: { W: forge }

  - id: chapel
    name: Chapel of Sand
    description: >
      The saint in the apse holds an hourglass, and it has never stopped running. Dunes cover the pews. It is the one
      dry place in the keep, {name}, and a good one to catch your breath.
    terrain: desert
    camp: true
    torches: 1
    exits: { N: crypt, S: orchard, E: hall }

  - id: crypt
    name: Family Crypt
    description: >
      Eleven lords lie here with their rings on. The twelfth tomb is open and has never been used. The name on its
      lid has been chiselled away, from the inside.
    terrain: desert
    dark: true
    monsters: [skeleton, skeleton, shaman]
    relics: true
    traps: 2
    treasure: 4
    exits: { S: chapel, E: stair }

  - id: stair
    name: Weeping Stair
    description: >
      The steps were built to go down, but the keep has tilted so far that they climb. Water runs over them without a
      sound. Some of them are not as firm as they look.
    look: cistern
    dark: true
    occupied: true
    traps: 3
    potions: 1
    exits: { N: loft, W: crypt }

  - id: loft
    name: Ringers' Loft
    description: >
      Six ropes hang in a ring, and six stools stand round a brazier. The ringers chalked up their peals on the door
      to the north. The last line says only HE HAS COME UP, and the lock was put on from this side.
    look: barracks
    camp: true
    exits: { N: belfry, S: stair }
    locks: { N: belfry }

  - id: belfry
    name: Belfry
    description: >
      Only this much of the keep still stands above the marsh. The bell is gone, and the last lord has been waiting
      under its beam so long that he has turned to stone. Past him, {name}, is a window full of daylight.
    look: chapel
    monster: guardian
    treasure: 2
    exits: { N: exit, S: loft }
`;
