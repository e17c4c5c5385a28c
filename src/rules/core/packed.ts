import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Plain data as deflated JSON in base64. A card that lists fifty like foes shrinks to a tenth. */
export function packed(data: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data))), true));
}

export function unpacked(text: string): unknown {
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))));
}
