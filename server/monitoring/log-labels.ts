import { createHmac } from "node:crypto";
import { constants } from "node:os";
import { nanoid } from "nanoid";
import { type Logger, stdSerializers } from "pino";
import { codeOf } from "../../shared/errors.ts";

const LABEL_LENGTH = 10;
/** Words that have the letters and the length of a join code, or of a match's id. */
const POSSIBLE_SECRETS = /\b([2-9A-HJKMNP-Z]{6}|[2-9a-hjkmnp-z]{20})\b/g;

/**
 * A join code lets its reader into a session, and a match's id opens its replay. So the log has a label in place of
 * each. There are few enough codes to try them all, which is why a label is made with a secret.
 */
export class LogLabels {
  /** It is replaced by the database's, so that a label is the same on every node and after every restart. */
  secret: string;

  constructor(secret = nanoid()) {
    this.secret = secret;
  }

  of(id: string): string {
    return createHmac("sha256", this.secret).update(id).digest("hex").slice(0, LABEL_LENGTH);
  }

  /** A logger that takes ids as `session` and `match`, and writes their labels. */
  applyTo(logger: Logger): Logger {
    const label = (id: string): string => this.of(id);
    const serializers = {
      session: label,
      match: label,
      command: (text: string) => this.hideIn(text),
      err: (error: unknown) => this.describe(error),
    };
    return logger.child({}, { serializers });
  }

  /** An error's other fields are left out: PostgreSQL quotes whole rows in them. */
  private describe(error: unknown): object {
    if (!(error instanceof Error)) return { message: this.hideIn(String(error)) };
    const { type, message, stack } = stdSerializers.err(error);
    return { type, code: codeOf(error) || undefined, message: this.hideIn(message), stack: this.hideIn(stack) };
  }

  private hideIn(text: string): string {
    return text.replace(POSSIBLE_SECRETS, (word) => {
      // EACCES could be a join code too.
      return word in constants.errno ? word : this.of(word);
    });
  }
}
