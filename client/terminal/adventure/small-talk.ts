/** What players type that does nothing here, and the answer. `{verb}` stands for the word that they used. */
export const SMALL_TALK: Readonly<Record<string, string>> = {
  "hello, hi, hey, greet": "Only an echo says {verb} back.",
  "talk, speak, say, ask, tell, shout, yell, scream, call, sing, whistle, bribe, threaten, surrender":
    "You can {verb} all you like. Nothing down here is listening.",
  "listen, smell, sniff": "You {verb}, and learn nothing that your eyes had not told you.",
  "push, pull, touch, feel, rub, press, knock, shake, poke, break, burn, dig, taste, lick, kiss, hug, pet, wave, jump, swim, pray":
    "You {verb}, but nothing comes of it.",
  eat: "There is nothing here to eat. A potion you can drink.",
  "throw, toss, give, offer": "You cannot {verb} things here, only drop or use them.",
  "close, shut, lock": "There is no need to {verb} anything: monsters never leave their rooms.",
  "hide, block, parry, defend": "It is no use to {verb}. You can attack, dodge what is marked, or go back.",
  disarm: "There is no need. You walk round any trap that you have found, and a search finds them all.",
  "extinguish, douse, turn off, put out": "You are better off with the light. If you must, drop the torch.",
  "xyzzy, plugh, abracadabra": 'A hollow voice says: "No {verb} here. Try help."',
  "undo, oops": "What is done is done, unless you save first and then restore.",
  "restart, new game": "To begin again, quit and start the game once more. The same --seed makes the same dungeon.",
  "verbose, brief, superbrief": "A room is described when you first come in, and whenever you look.",
  "yes, y, no, ok, okay, sure, maybe, stop, cancel, nothing, never mind": "Very well. What now?",
  "thanks, thank, sorry": "Think nothing of it.",
  "dont, not, never": "Then you do not.",
  "damn, shit, fuck, argh": "That is only natural. Type hint for a suggestion.",
};
