/** Rust's structs as JavaScript's own data. */

/**
 * Copies the fields of a Rust struct into a plain object, and frees the struct.
 * @template {{ toJSON(): object, free(): void }} Struct
 * @param {Struct} struct
 */
export function fieldsOf(struct) {
  const fields = struct.toJSON();
  struct.free();
  return /** @type {Omit<Struct, "free" | "toJSON" | "toString" | symbol>} */ (fields);
}
