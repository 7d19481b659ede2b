/**
 * The indexes of these values, from the highest to the lowest, with ties in the order given. It is a merge sort in
 * 8 bytes a value. The built-in sort would take 20, most of them in the heap, which is slow to give them back.
 */
export function highestFirst(values: Float64Array): Uint32Array {
  const { length } = values;
  let runs = Uint32Array.from({ length }, (_, index) => index);
  let merged = new Uint32Array(length);
  const valueAt = (place: number): number => values[runs[place] as number] as number;
  for (let width = 1; width < length; width *= 2) {
    for (let start = 0; start < length; start += 2 * width) {
      const [middle, end] = [Math.min(length, start + width), Math.min(length, start + 2 * width)];
      for (let place = start, left = start, right = middle; place < end; place++) {
        const takesLeft = right === end || (left < middle && valueAt(left) >= valueAt(right));
        merged[place] = runs[takesLeft ? left++ : right++] as number;
      }
    }
    [runs, merged] = [merged, runs];
  }
  return runs;
}
