/** A value as JSON text. */
export type JsonOf<Value> = string & { readonly of: Value };

export function fromJson<Value>(json: JsonOf<Value>): Value {
  return JSON.parse(json);
}

export function toJson<Value>(value: Value): JsonOf<Value> {
  return JSON.stringify(value) as JsonOf<Value>;
}
