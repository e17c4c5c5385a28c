import { timeSince } from "../applications/helpers.ts";
import { release } from "../core/strict.ts";
import { chatInput, modeButtons } from "./chat-input.ts";
import { offerMenu, type MenuEntry } from "./context-menu.ts";
import type { ChatMessageDocument, Data } from "./documents.ts";
import { attempt, closest, textButton } from "./dom.ts";
import { element, type Child } from "./element.ts";
import { host, localize } from "./host.ts";
import { SidebarTab } from "./sidebar.ts";

const BATCH_SIZE = 100;
const CLOCK_MS = 15_000;

function expandRoll(_event: Event, roll: HTMLElement): void {
  roll.classList.toggle("expanded");
}

/** An entry that a system adds to a message's menu. Version 14 renamed its members, and warns of the old names. */
function menuEntryOf(entry: Data, message: HTMLElement): MenuEntry | false {
  const isV13 = release.generation === 13;
  const [label, isShown, run] = (isV13 ? ["name", "condition", "callback"] : ["label", "visible", "onClick"]).map(
    (key) => entry[key],
  );
  if (typeof label !== "string" || typeof run !== "function")
    throw new Error(`A context menu's entry is not in the form of v${release.generation}.`);
  if (typeof isShown === "function" && !isShown(message)) return false;
  const icon = /fa-solid fa-([\w-]+)/.exec(String(entry.icon))?.[1] ?? "circle";
  return [localize(label), icon, () => (isV13 ? run(message) : run(new MouseEvent("click"), message))];
}

export class ChatLog extends SidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = { actions: { expandRoll } };
  readonly #log = element("ol", { class: "chat-log plain themed theme-light", "aria-label": "Chat log" });
  readonly #more = textButton("Show Earlier Messages", "clock-rotate-left", () =>
    this.#inOrder(() => this.#showEarlier()),
  );
  readonly #scroller = element("div", { class: "chat-scroll", tabindex: 0 }, this.#log, this.#more);
  #queue = Promise.resolve();

  protected override draw(): Child[] {
    return [this.#scroller, element("div", { class: "chat-form" }, modeButtons(), chatInput())];
  }

  override async _onFirstRender(): Promise<void> {
    const entries: Data[] = [];
    host.Hooks.callAll("getChatMessageContextOptions", this, entries);
    offerMenu(this.#log, (event) => {
      const message = closest(event, "[data-message-id]");
      return message ? entries.map((entry) => menuEntryOf(entry, message)) : [];
    });
    host.Hooks.on("createChatMessage", (message: ChatMessageDocument) => void this.#inOrder(() => this.#post(message)));
    host.Hooks.on("updateChatMessage", (message: ChatMessageDocument) => void this.updateMessage(message));
    host.Hooks.on(
      "deleteChatMessage",
      ({ id }: ChatMessageDocument) => void this.#inOrder(() => this.#entry(id)?.remove()),
    );
    setInterval(() => {
      for (const time of this.#log.querySelectorAll<HTMLElement>(".message-timestamp[data-time]"))
        time.textContent = timeSince(Number(time.dataset.time));
    }, CLOCK_MS);
    await this.#inOrder(() => this.#showEarlier());
  }

  updateMessage(message: ChatMessageDocument): Promise<void> {
    return this.#inOrder(async () => {
      const shown = this.#entry(message.id);
      if (!message.visible) shown?.remove();
      else if (shown) shown.replaceWith(await message.renderHTML());
      else await this.#reveal(message);
    });
  }

  /** The scroller's column is reversed, so its origin is the newest message. */
  scrollBottom(): void {
    this.#scroller.scrollTop = 0;
  }

  /** Messages render asynchronously, and must still appear in the order they came. */
  #inOrder(job: () => unknown): Promise<void> {
    return (this.#queue = this.#queue.then(() => attempt(job)));
  }

  #entry(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #visibleMessages(): ChatMessageDocument[] {
    return host.game.messages.contents.filter((message) => message.visible).sort((a, b) => a.timestamp - b.timestamp);
  }

  async #post(message: ChatMessageDocument): Promise<void> {
    if (!message.visible || this.#entry(message.id)) return;
    this.#log.append(await message.renderHTML());
    if (message.author?.id === host.game.user.id) this.scrollBottom();
  }

  async #reveal(message: ChatMessageDocument): Promise<void> {
    const messages = this.#visibleMessages();
    const index = messages.indexOf(message);
    if (index < 0) return;
    const previous = this.#entry(messages[index - 1]?.id ?? "");
    if (previous) previous.after(await message.renderHTML());
    else if (index === 0 && this.#more.hidden) this.#log.prepend(await message.renderHTML());
  }

  async #showEarlier(): Promise<void> {
    const messages = this.#visibleMessages();
    const oldest = messages.findIndex(({ id }) => id === this.#log.firstElementChild?.getAttribute("data-message-id"));
    const earlier = oldest < 0 ? messages : messages.slice(0, oldest);
    this.#more.hidden = earlier.length <= BATCH_SIZE;
    for (const message of earlier.slice(-BATCH_SIZE).reverse())
      await attempt(async () => this.#log.prepend(await message.renderHTML()));
  }
}
