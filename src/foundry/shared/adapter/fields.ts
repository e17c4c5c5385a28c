import type { GroupShape, NumberShape, Shape } from "../../../rules/core/index.ts";

type Field = foundry.data.fields.DataField.Any;

export function numberField({ initial, nullable, min, max, integer = false }: NumberShape): Field {
  return new foundry.data.fields.NumberField({ required: true, initial, nullable, min, max, integer });
}

function fieldOf(shape: Shape): Field {
  const { fields } = foundry.data;
  const always = { required: true, nullable: false } as const;
  switch (shape.kind) {
    case "number":
      return numberField(shape);
    case "text":
      return new fields.StringField({ ...always, blank: true, initial: shape.initial });
    case "html":
      return new fields.HTMLField({ ...always, blank: true, initial: shape.initial });
    case "flag":
      return new fields.BooleanField({ ...always, initial: shape.initial });
    case "choice":
      return new fields.StringField({ ...always, blank: false, initial: shape.initial, choices: [...shape.options] });
    case "group":
      return new fields.SchemaField(schemaOf(shape));
    case "list":
      return new fields.ArrayField(fieldOf(shape.element));
    case "keyed":
      return new fields.TypedObjectField(fieldOf(shape.element));
  }
}

export function schemaOf({ fields }: GroupShape): foundry.data.fields.DataSchema {
  return Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, fieldOf(shape)]));
}
