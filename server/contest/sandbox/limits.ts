export const MB = 1024 * 1024;

/** For all of a bot's processes together, with its temporary files. */
export const MEMORY_MB = { least: 128, usual: 512, most: 65_536 };
/** Threads count too. Java needs about 15, and Node 11. */
export const MAX_PROCESSES = 64;
export const MAX_OPEN_FILES = 256;
/** The only places where a bot can write. Each is in memory, and goes when the bot ends. */
export const SCRATCH_FOLDERS = ["/tmp", "/dev/shm"];
export const SCRATCH_BYTES = 64 * MB;
