export function ready() {}

export function spin() {
  for (;;);
}

export function hoard() {
  const kept = [];
  for (;;) kept.push(new Array(10_000).fill(0));
}

export function echo(input) {
  return input;
}
