//! Checks on values from JavaScript, where wasm-bindgen would wrap or round them silently.

use crate::limits::MAX_CARDS;
use crate::words::{excerpt, grouped};
use js_sys::{Array, ArrayBuffer};
use wasm_bindgen::prelude::*;

/// A result that JavaScript sees as a value or a thrown `Error`.
pub type Fallible<T> = Result<T, JsError>;

#[wasm_bindgen]
extern "C" {
    /// JavaScript's `String(value)`, which throws for an object with no prototype.
    #[wasm_bindgen(catch, js_name = String)]
    fn to_js_string(value: &JsValue) -> Result<String, JsValue>;
}

/// An error saying that `value` is not what was expected.
pub fn refuse(expected: &str, value: &JsValue) -> JsError {
    // Without its type, `5n` or `[5]` would be shown as the valid number 5.
    let kind = match value.js_typeof().as_string().unwrap_or_default().as_str() {
        "string" => "the text ",
        "bigint" => "the BigInt ",
        "object" if !value.is_null() => "the object ",
        _ => "",
    };
    let shown = excerpt(to_js_string(value).unwrap_or_default().chars());
    JsError::new(&format!("{expected}, not {kind}\"{shown}\"."))
}

/// A whole number from 0 to `most`.
pub fn whole_number(value: &JsValue, name: &str, most: u32) -> Fallible<u32> {
    match value.as_f64() {
        Some(number) if f64::from(number as u32) == number && number as u32 <= most => {
            Ok(number as u32)
        }
        _ => {
            let most = grouped(most.into());
            let expected = format!("{name} must be a whole number from 0 to {most}");
            Err(refuse(&expected, value))
        }
    }
}

/// The pile sizes in an array or a typed array.
pub fn piles_from(value: &JsValue) -> Fallible<Vec<u32>> {
    if !Array::is_array(value) && !ArrayBuffer::is_view(value) {
        return Err(refuse("The piles must be an array of numbers", value));
    }
    // A typed array has `length` and indices too, which is all that is used.
    let list: &Array = value.unchecked_ref();
    (0..list.length())
        .map(|index| whole_number(&list.get(index), "A pile", MAX_CARDS))
        .collect()
}
