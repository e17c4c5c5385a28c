import { isMet, type Measurement } from "./benchmark.ts";

function withUnit(value: number, unit: string): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : 1 }) + unit;
}

function cells(row: Measurement): string[] {
  const { name, value, unit, goal, note } = row;
  return [
    name,
    value === null ? "none" : withUnit(value, unit),
    goal.atLeast === undefined ? `≤ ${withUnit(goal.atMost, unit)}` : `≥ ${withUnit(goal.atLeast, unit)}`,
    isMet(row) ? "yes" : "NO",
    note,
  ];
}

export function tableOf(rows: Measurement[]): string {
  const lines = [["Benchmark", "Value", "Goal", "Met", "Note"], ...rows.map(cells)];
  const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  const padded = lines.map((line) => line.map((cell, column) => cell.padEnd(widthOf(column))).join("  "));
  return padded.map((line) => line.trimEnd()).join("\n");
}
