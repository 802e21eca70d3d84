/** By nearest rank. */
export function percentile(values, percent) {
  return values.toSorted((one, other) => one - other)[
    Math.ceil((values.length * percent) / 100) - 1
  ];
}

export function report(label, figure) {
  console.log(`  ${label.padEnd(36)}${figure}`);
}

export async function milliseconds(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function median(runs, measure) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure());
  return Math.round(percentile(times, 50));
}
