export * from "./draft.ts";
export * from "./history.ts";
export * from "./rework.ts";
export * from "./timeline.ts";
export * from "./undo.ts";
export * from "./writes.ts";
