import { t } from "../../shared/adapter/text.ts";
import { aboutFight, requestSpend, spentShape } from "../../shared/combat/requests.ts";
import { controlFor, fieldLabel, readControl, type FormControl } from "../../shared/windows/controls.ts";
import { SystemWindow } from "../../shared/windows/window.ts";

const EVERYONE = "everyone";

/** Spends any length of time for one fighter, or for all. */
export class SpendWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { window: { title: "XRPG.Clock.spendTime" }, position: { width: 340 } };
  static override template = "xrpg/spend-time";

  #seconds = spentShape.initial ?? 1;

  constructor(
    readonly combat: Combat.Implementation,
    private who: string,
  ) {
    super();
  }

  protected override view(): object {
    const own = this.combat.turns.filter(({ isOwner }) => isOwner).map(({ id, name }) => ({ value: id, label: name }));
    const options = [...own, ...(game.user.isGM ? [{ value: EVERYONE, label: t("XRPG.Clock.everyone") }] : [])];
    const who = options.map((option) => ({ ...option, selected: option.value === this.who }));
    return {
      controls: [
        { name: "who", label: fieldLabel("who", "xrpgClock"), options: who },
        controlFor(spentShape, "seconds", this.#seconds, "xrpgClock"),
      ],
    };
  }

  protected override changed(control: FormControl): void {
    if (control.name === "who") this.who = control.value;
    else this.#seconds = Number(readControl(spentShape, control, fieldLabel("seconds", "xrpgClock")));
  }

  protected override async submitted(): Promise<void> {
    const { combat, who } = this;
    await requestSpend({ ...aboutFight(combat), combatant: who, everyone: who === EVERYONE, seconds: this.#seconds });
    await this.close({ animate: false });
  }
}
