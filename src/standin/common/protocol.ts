import type { WorldKey } from "./kinds.ts";
import type { Data, Generation } from "./plain.ts";

export const BUILDS = { 13: 351, 14: 369 } as const;

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackFolder {
  name: string;
  color?: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, Data>>;
  packs?: PackMetadata[];
  packFolders?: PackFolder[];
  socket?: boolean;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  flags?: Data;
}

/** Settings map a full key, such as `core.time`, to its value. */
export type World = Record<WorldKey, Data[]> & { settings: Data };

export interface UserSummary {
  id: string;
  name: string;
  role: number;
  color: string;
  active: boolean;
}

export interface Greeting {
  generation: Generation;
  routePrefix: string;
  scriptOrigin: string;
  manifest: Manifest;
  users: UserSummary[];
  /** The names of the worlds that a GM can switch between, and of the open one. */
  worlds: { all: string[]; open: string };
}

export interface PackContents {
  documents: Data[];
  folders: Data[];
}

export interface Joined {
  world: World;
  activeUsers: string[];
  packs: Record<string, { index: Data[]; folders: Data[] }>;
}

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  pack: string | null;
  /** Whole sources to create, patches to apply or bare ids to delete, each with `_id`. */
  entries: Data[];
  options: Data;
}

export interface Modification extends Operation {
  userId: string;
  /** The new delta of the unlinked token whose actor was changed. */
  delta?: Data;
}

export interface SettingChange {
  key: string;
  value: unknown;
  options: Data;
  userId: string;
}

export interface Requests {
  greet: [null, Greeting];
  join: [{ userId: string }, Joined];
  modify: [Operation, Modification];
  setting: [Omit<SettingChange, "userId">, SettingChange];
  pack: [{ name: string }, Data[]];
  relay: [{ event: string; payload: unknown }, null];
  reloadOthers: [null, null];
  switchWorld: [{ name: string }, null];
}

export interface Events {
  modify: Modification;
  setting: SettingChange;
  relay: { event: string; payload: unknown; userId: string };
  presence: { userId: string; active: boolean };
  reload: null;
}
