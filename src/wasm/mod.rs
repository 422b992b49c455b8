//! The only Rust that knows JavaScript. It converts, and decides nothing.
//!
//! There are three builds, so that each script carries only what it calls: the library by
//! default, the element, and the page.

mod convert;
#[cfg(feature = "_element")]
mod element;
#[cfg(not(feature = "_element"))]
mod library;
#[cfg(feature = "_page")]
mod page;
#[cfg(feature = "_element")]
mod views;

use wasm_bindgen::prelude::*;

/// A smaller allocator than the default. It is not forced on crates that depend on this one.
#[cfg(feature = "_element")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Sends a panic's message to the console, where wasm would only report "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
