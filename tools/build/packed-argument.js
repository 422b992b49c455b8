/** Replaces the packed wasm in a classic script, which gets it as an argument. See `scripts.js`. */
export default PACKED_WASM;
