const PROGRESS_INTERVAL_MS = 1000;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printResult(asJson: boolean | undefined, json: unknown, text: string): void {
  print(asJson ? JSON.stringify(json) : text);
}

/** Says nothing for the first second, and then at most one line a second. */
export function progressReporter(): (note: string) => void {
  let last = performance.now();
  return (note) => {
    if (performance.now() - last < PROGRESS_INTERVAL_MS) return;
    last = performance.now();
    warn(note);
  };
}

export function formatTable(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0]!.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]!.length), 0),
  );
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
