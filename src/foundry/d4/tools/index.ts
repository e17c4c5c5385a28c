import { PartyWindow } from "../../shared/party/party-window.ts";
import { aidTool, harmTool, restTool } from "./health.ts";
import { TablesWindow } from "./tables-window.ts";
import { travelTool } from "./travel.ts";

export function open(id: string): Promise<unknown> {
  const tool = [restTool, aidTool, harmTool, travelTool].find((one) => one.id === id);
  return tool ? PartyWindow.open(tool) : new TablesWindow().render({ force: true });
}
