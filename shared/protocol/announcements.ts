export const MAX_ANNOUNCEMENT_LENGTH = 300;
export const USUAL_ANNOUNCEMENT_MINUTES = 15;
export const MAX_ANNOUNCEMENT_MINUTES = 7 * 24 * 60;

/** An announcement as the operator sees it. Dates are in milliseconds since 1970. */
export interface AdminAnnouncement {
  id: string;
  text: string;
  at: number;
  until: number;
  restartAt: number | null;
}
