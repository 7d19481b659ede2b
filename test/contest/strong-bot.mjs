// The better of the balance tool's two students, as a program. It reads nothing but its turns.
import { createInterface } from "node:readline";
import { student } from "../tools/balance/fresh-student.ts";

for await (const line of createInterface({ input: process.stdin })) {
  const { view, you } = JSON.parse(line);
  const me = view.units.find(({ id }) => id === you);
  console.log(JSON.stringify(student(view, me)));
}
