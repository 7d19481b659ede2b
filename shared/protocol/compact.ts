// What a binary socket gets if it asks for `?compact`: changes in place of whole lobbies, and large messages deflated
// and in small pieces. docs/reference/protocol.md describes it.

export const COMPACT_QUERY = "compact";

// The first bytes of these binary messages. No frame begins with two 1s, since no layout is that short.

/** A piece of a deflated message, with more to come. An empty one only shows that the server is there. */
export const PIECE = 0xfc;
export const LAST_PIECE_OF_TEXT = 0xfd;
export const LAST_PIECE_OF_FRAME = 0xfe;
/** Stands for a snapshot at tick 0: a diff that leads there from the one before. */
export const LOBBY_DIFF = 0xff;
