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

/** Opens the browser's file picker. If the user cancels it, nothing happens. */
export function pickFile(maxBytes: number, onPicked: (bytes: Uint8Array) => void): void {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) onPicked(await readFile(file, maxBytes));
  };
  picker.click();
}
