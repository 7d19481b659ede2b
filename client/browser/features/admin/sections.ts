import type { FunctionComponent } from "preact";
import { ActionRecord } from "./record.tsx";

/** The console's tabs, by their titles and in their order. */
export const SECTIONS: Record<string, FunctionComponent> = {
  Record: ActionRecord,
};
