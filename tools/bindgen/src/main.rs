//! Writes the JavaScript glue for a wasm file: `bindgen-step INPUT.wasm FOLDER [--trap-on-panic]`.
//!
//! This replaces `wasm-bindgen-cli`, which must match the crate's `wasm-bindgen` exactly.
//! Sharing `Cargo.lock` keeps the two at one version, and there is nothing to install.
//!
//! A build with no panic hook never shows a panic's message. `--trap-on-panic` makes it stop at
//! once instead, so that `wasm-opt` can remove the code that formats those messages.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of the standard library's functions that start a panic.
const PANIC_FUNCTIONS: [&str; 3] = ["::panicking::", "_fail", "raw_vec::handle_error"];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, flags @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen-step INPUT.wasm FOLDER [--trap-on-panic]".into());
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    if flags == ["--trap-on-panic"] {
        for function in output.wasm_mut().funcs.iter_mut() {
            let name = function.name.as_deref().unwrap_or_default();
            if PANIC_FUNCTIONS.iter().any(|part| name.contains(part)) {
                let code = function.kind.unwrap_local_mut().builder_mut();
                code.func_body().unreachable_at(0);
            }
        }
    }
    Ok(output.emit(folder)?)
}
