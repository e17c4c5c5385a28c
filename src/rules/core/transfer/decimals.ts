import { refusal } from "./reading.ts";

/** `4,125` and `4.125` are each a fraction in one country and thousands in another. */
const DOUBTFUL = /^([+\-−]?[1-9]\d{0,2})([.,])(\d{3})$/;
const FRACTION = /^[+\-−]?\d*([.,])\d+$/;

/** A spreadsheet's decimal mark, unless it has both. Its other numbers tell, or else its separator. */
export function decimalMarkOf(numbers: readonly string[], delimiter: string): string | undefined {
  const clear = numbers.map((cell) => cell.trim()).filter((cell) => !DOUBTFUL.test(cell));
  const [mark, other] = new Set(clear.flatMap((cell) => FRACTION.exec(cell)?.[1] ?? []));
  return other ? undefined : (mark ?? (delimiter === ";" ? "," : "."));
}

/** A number's cell, in a form that can be read in only one way. Thousands are never guessed. */
export function unambiguous(cell: string, decimalMark?: string): string {
  const [value, whole, mark, rest] = DOUBTFUL.exec(cell.trim()) ?? [];
  if (!value) return cell;
  if (mark !== decimalMark) throw refusal("grouped", { value, whole: `${whole}${rest}` });
  return `${whole}.${rest}`;
}
