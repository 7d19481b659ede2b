// What the routes under /api/admin answer. Dates are in milliseconds since 1970.

/** One line of the record of what the operator has done. */
export interface AdminAction {
  id: number;
  at: number;
  /** Such as "end-session". */
  action: string;
  /** What was done, as a sentence. */
  detail: string;
}
