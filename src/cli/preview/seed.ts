export type Square = [column: number, row: number];

/** A pack entry, as `<pack>/<key>`. */
export type Source = `${string}/${string}`;

interface Built {
  name: string;
  type: string;
  system: Record<string, unknown>;
  /** The first one's picture becomes the hero's. */
  items: Source[];
}

/** A ready world for one ruleset: a hero for each player, facing foes on one scene. */
export interface PreviewSeed {
  scene: string;
  /** Each is copied from a pack or built here. */
  heroes: (({ from: Source } | Built) & { square: Square })[];
  foes: { from: Source; squares: Square[] }[];
  /** By key, without the system's id. */
  settings?: Record<string, unknown>;
}
