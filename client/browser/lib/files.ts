import { t } from "./i18n.ts";

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Stops one byte past the limit, which is enough for a parser to refuse a huge file. */
export async function readFile(file: File, maxBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
}

/**
 * Takes the file that was chosen, and empties the input. An input that still holds a file reports no change when the
 * same one, now mended, is chosen again.
 */
export function takeFile(input: HTMLInputElement): File | undefined {
  const file = input.files?.[0];
  input.value = "";
  return file;
}

/** Opens the browser's file picker. */
export function pickFile(
  maxBytes: number,
  onPicked: (bytes: Uint8Array) => void,
  onProblem: (text: string) => void,
  onCancel: (() => void) | null = null,
): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => {
    const file = takeFile(picker);
    if (file)
      readFile(file, maxBytes).then(onPicked, () =>
        onProblem(t("{file} could not be read. Choose it again.", { file: file.name })),
      );
  };
  picker.oncancel = onCancel;
  picker.click();
}
