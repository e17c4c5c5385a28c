/** The options of `createDialog` that offer only some subtypes. Foundry takes a list that the types leave out. */
export function offering(subtypes: object, options?: object): object {
  return { types: Object.keys(subtypes), ...options };
}
