import type { Data } from "../interface/documents.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;
export type FormHandler = (event: Event, form: HTMLFormElement, formData: { object: Data }, options?: Data) => unknown;

export interface FormOptions {
  handler?: FormHandler;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  resizable: boolean;
  controls: HeaderControl[];
  contentTag: string;
  contentClasses: string[];
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  position: Position;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; windowId?: string | undefined };
  tab?: string | Record<string, string>;
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    resizable: false,
    controls: [],
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

function isPlain(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Later layers win; arrays join and plain objects merge, at any depth. */
export function mergeOptions(...layers: Data[]): Data {
  const merged: Data = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const earlier = merged[key];
    if (Array.isArray(value)) merged[key] = [earlier ?? [], value].flat();
    else merged[key] = isPlain(value) ? mergeOptions(isPlain(earlier) ? earlier : {}, value) : value;
  }
  return merged;
}

interface ApplicationClass {
  name: string;
  DEFAULT_OPTIONS: Data;
}

/** An application's classes, its own first. */
export function classChain(application: object): ApplicationClass[] {
  const chain: ApplicationClass[] = [];
  for (
    let cls: object = application.constructor;
    "DEFAULT_OPTIONS" in cls;
    cls = Object.getPrototypeOf(cls) as object
  ) {
    chain.push(cls as ApplicationClass);
  }
  return chain;
}

export function inheritedOptions(application: object): Data[] {
  const declaring = classChain(application).filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
  return declaring.reverse().map((cls) => cls.DEFAULT_OPTIONS);
}
