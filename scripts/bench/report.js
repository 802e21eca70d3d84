/** By nearest rank. */
export function percentile(values, percent) {
  return values.toSorted((one, other) => one - other)[
    Math.ceil((values.length * percent) / 100) - 1
  ];
}

export function report(label, figure) {
  console.log(`  ${label.padEnd(36)}${figure}`);
}
