import { renderNearby, type RenderArguments } from "../adapter/compat.ts";
import { escapeHtml } from "../adapter/text.ts";

class Question extends foundry.applications.api.DialogV2 {
  override render(...given: RenderArguments): Promise<this> {
    return renderNearby(this, given, (options) => super.render(options));
  }
}

export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${escapeHtml(question)}</p>`;
  return (await Question.confirm({ window: { title }, content })) === true;
}
