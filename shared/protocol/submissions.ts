// Maps that players submit from the editor, and what the operator's console shows of a server's own content.

export const MAX_TITLE_LENGTH = 40;

/** The body of `POST /api/submissions`. */
export interface SubmissionRequest {
  title: string;
  /** The text of a map file. */
  map: string;
}

/** The body of `GET /api/submissions`. */
export interface SubmissionsInfo {
  /** Whether this server takes players' maps. */
  open: boolean;
}

export interface Submission {
  id: string;
  /** What a session asks for it by, once it is accepted. */
  name: string;
  title: string;
  tiles: readonly string[];
  /** When it was submitted. */
  at: number;
  accepted: boolean;
}

export interface ContentProblem {
  /** Its path inside the content folder. Empty if the trouble is with the folder itself. */
  file: string;
  /** Null if no line is to blame. */
  line: number | null;
  message: string;
  /** True for a warning: the file is offered, but may have been read otherwise than was meant. */
  isOffered: boolean;
}

/** One node's content folder. */
export interface FolderReport {
  node: string;
  /** Null without `--content`. */
  folder: string | null;
  files: { file: string; name: string; title: string }[];
  problems: ContentProblem[];
}
