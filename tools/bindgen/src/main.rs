//! Writes the JavaScript glue for a wasm file: `bindgen-step INPUT.wasm FOLDER`.
//!
//! This replaces `wasm-bindgen-cli`, which must match the crate's `wasm-bindgen` exactly.
//! Sharing `Cargo.lock` keeps the two at one version, and there is nothing to install.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder] = arguments.as_slice() else {
        return Err("usage: bindgen-step INPUT.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
