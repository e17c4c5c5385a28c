import { valueAt, type PlainActor, type PlainDocument } from "../../../../rules/core/index.ts";
import { t } from "../../adapter/text.ts";
import { fieldShape, withChecked } from "../../documents/shapes.ts";
import { readControl, type FormControl } from "../../windows/controls.ts";
import type { BuilderDraft } from "./draft.ts";

/** A number on the actor or on one of its items, with a button either side. */
export class Stepper<System, Owner extends PlainDocument> {
  readonly value: number | null;

  constructor(
    private readonly draft: BuilderDraft<System>,
    private readonly owner: Owner,
    private readonly path: string,
    private readonly label: string,
    /** The build with the changed owner in it. */
    private readonly place: (owner: Owner) => PlainActor<System>,
  ) {
    this.value = valueAt(owner.system, path) as number | null;
  }

  #at(value: unknown): PlainActor<System> {
    return this.place(withChecked(this.owner, this.path, value, this.label));
  }

  /** A number that may be blank has blank just below 0. */
  #moved(by: number): PlainActor<System> {
    const shape = fieldShape(this.owner, this.path);
    if (this.value === null) return this.#at(by > 0 ? 0 : null);
    return this.#at(shape.kind === "number" && shape.nullable && this.value + by < 0 ? null : this.value + by);
  }

  /** For the `shared/builder/stepper` partial. */
  view(): object {
    const { draft, path, label: name, value } = this;
    const button = (by: number, key: string): object => ({
      ...draft.quote(() => this.#moved(by)),
      label: t(key, { name }),
    });
    return { path, name, value, down: button(-1, "XRPG.Builder.lower"), up: button(1, "XRPG.Builder.raise") };
  }

  step(by: number): Promise<unknown> {
    return this.draft.take(this.#moved(by));
  }

  type(control: FormControl): Promise<unknown> {
    return this.draft.take(this.#at(readControl(fieldShape(this.owner, this.path), control, this.label)));
  }
}
