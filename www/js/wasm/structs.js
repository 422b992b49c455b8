/** Rust's structs as JavaScript's own data. */

/**
 * Copies the fields of a Rust struct into a plain object, and frees the struct. Each field is a
 * getter of the struct's class.
 * @template {{ free(): void }} Struct
 * @param {Struct} struct
 * @returns {Omit<Struct, "free" | symbol>}
 */
export function fieldsOf(struct) {
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(struct)));
  const fields = members.flatMap(([name, { get }]) => (get ? [[name, get.call(struct)]] : []));
  struct.free();
  return Object.fromEntries(fields);
}
