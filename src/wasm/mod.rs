//! The only Rust that knows JavaScript. It only converts values.
//!
//! The project builds it three times, so that each script carries only what it calls: the
//! library, the element and the checker.

#[cfg(feature = "_check")]
mod check;
#[cfg(feature = "js")]
mod convert;
#[cfg(feature = "_element")]
mod element;
#[cfg(feature = "js")]
mod library;
#[cfg(feature = "_element")]
mod puzzle;
#[cfg(feature = "_element")]
mod survey;

/// A smaller allocator than the default. It is not forced on crates that depend on this one.
#[cfg(feature = "_standalone")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Sends a panic's message to the console, where wasm would only report "unreachable".
/// A crate that depends on this one keeps its own hook.
#[cfg(feature = "_standalone")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
