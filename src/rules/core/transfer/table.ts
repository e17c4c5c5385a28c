import Papa from "papaparse";
import { checkRows, readable, refusal, type Reading } from "./reading.ts";
import { fold } from "./schema.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the headings may be, under a title. */
const TITLE_ROWS = 20;
const MAX_COLUMNS = 2000;

export interface Row {
  /** As the spreadsheet numbers it. */
  row: number;
  cells: string[];
}

export interface Layout {
  delimiter: string;
  header: Row;
}

const isName = (cell: string): boolean => cell.length < 20 && fold(cell) === "name";
const isBlank = (cells: string[]): boolean => cells.every((cell) => !cell.trim());
const unified = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The headings are the first row with a `name` cell; the separator is the one that gives it most cells. */
export function layoutOf(text: string): Layout | undefined {
  const start = unified(text.slice(0, 200_000));
  const layouts = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: TITLE_ROWS });
    const at = data.findIndex((cells) => cells.some(isName));
    const cells = data[at]?.map((cell) => cell.trim());
    return cells ? [{ delimiter, header: { row: at + 1, cells } }] : [];
  });
  return layouts.sort((a, b) => b.header.cells.length - a.header.cells.length)[0];
}

/** The rows under the headings that hold anything and have the right number of cells. */
export function rowsOf(text: string, { delimiter, header }: Layout, reading: Reading): Row[] {
  const wanted = header.cells.findLastIndex(Boolean) + 1;
  if (wanted > MAX_COLUMNS) throw refusal("tooWide", { limit: MAX_COLUMNS });
  const rows: Row[] = [];
  let row = 0;
  Papa.parse<string[]>(unified(text), {
    delimiter,
    newline: "\n",
    step({ data: cells, errors }, parser) {
      if (++row === header.row || isBlank(cells)) return;
      const found = cells.findLastIndex((cell, at) => at < wanted || cell.trim()) + 1;
      if (row < header.row) {
        if (!cells[0]?.startsWith("sep=")) reading.note({ row }, refusal("title"));
      } else if (errors.length) reading.fault({ row }, refusal("badQuotes"));
      else if (found !== wanted) reading.fault({ row }, refusal(found < wanted ? "short" : "long", { found, wanted }));
      else checkRows(rows.push({ row, cells }));
      if (reading.isFull) parser.abort();
    },
  });
  return rows;
}

/** The byte order mark tells Excel that this is UTF-8. */
export function tableText(rows: string[][], delimiter: string): string {
  // A program that splits at commas must not find a formula within a cell.
  const quotes = (cell: string): boolean => cell.includes(",");
  return readable(`\uFEFF${Papa.unparse(rows, { delimiter, quotes })}\r\n`);
}
