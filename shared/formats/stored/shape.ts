import { z } from "zod";

/** The compiler insists on every field of `T`, optional ones included: one that was left out would be lost on reading. */
export function shape<T>(fields: { [K in keyof Required<T>]: z.ZodType<T[K]> }): z.ZodType<T> {
  return z.object(fields as z.ZodRawShape) as z.ZodType as z.ZodType<T>;
}
