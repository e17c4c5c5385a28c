import { CONST } from "../../common/constants.ts";
import { getProperty, mergeObject, setProperty } from "../../common/objects.ts";
import { asData, type Data } from "../../common/plain.ts";
import { getDocumentClass } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { release } from "../core/strict.ts";
import type { Schema } from "../data/index.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";
import { applyChange, priorityOf } from "./effect-changes.ts";
import { baseFields, directoryFields, EmbeddedCollectionField, image, typeFields } from "./fields.ts";
import type { DocumentCollection, Item, TokenDocument, User } from "./index.ts";
import type { PlacedToken } from "./presentation.ts";
import { type PrototypeToken, PrototypeTokenField } from "./prototype-token.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare overrides: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...directoryFields(),
      ...typeFields("Actor"),
      img: image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new PrototypeTokenField(),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  override getUserLevel(user: User = game.user): number {
    return this.isToken ? (this.ownership?.[user.id] ?? this.ownership?.default ?? 0) : super.getUserLevel(user);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) if (item.effects.size) yield* item.transferredEffects;
  }

  override prepareData(): void {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (release.generation === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(release.generation === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (release.generation === 14 && !phase) throw new Error("In v14, Actor#applyActiveEffects needs its phase.");
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect._changesIn(phase)).filter((change) => change.key);
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
      const value = applyChange(this, change);
      if (value !== undefined) setProperty(this.overrides, change.key, value);
    }
  }

  getRollData(): object {
    return this.system;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const Effect = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId);
    const present = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const current = Number(getProperty(this, path));
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = {
      [path]: isBar ? Math.min(Math.max(wanted, 0), Number(getProperty(this.system, `${attribute}.max`))) : wanted,
    };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async getTokenDocument(data: Data = {}, context: { parent?: Document | null } = {}): Promise<TokenDocument> {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    source.name ||= this.name;
    return new (getDocumentClass("Token"))(source, context) as TokenDocument;
  }

  /** This actor's tokens in the viewed scene. */
  getActiveTokens(linked = false, asDocuments = false): (TokenDocument | PlacedToken)[] {
    const stands = (token: TokenDocument): boolean =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink);
    const tokens = game.scenes.viewed?.tokens.filter(stands) ?? [];
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const { img, texture: art } = (getDocumentClass("Actor") as typeof Actor).getDefaultArtwork(this.toObject());
    const src = texture.src === CONST.DEFAULT_TOKEN ? (this.img === img ? art.src : this.img) : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    const showsDefault = this.prototypeToken.texture.src === CONST.DEFAULT_TOKEN;
    if (changes.img && showsDefault && !this.isToken && !asData(changes.prototypeToken).texture)
      setProperty(changes, "prototypeToken.texture.src", changes.img);
    return super._preUpdate(changes, options, user);
  }
}
