//! The JavaScript bindings. Each file converts arguments, calls the library, and converts the result.
//!
//! Plain data crosses as `Ts<T>`, and `#[derive(Tsify)]` on `T` writes its TypeScript type.

mod convert;
#[cfg(feature = "full")]
mod data;
#[cfg(feature = "full")]
mod gather;
#[cfg(feature = "full")]
mod read;
#[cfg(feature = "full")]
mod records;
#[cfg(feature = "full")]
mod reduce;
#[cfg(feature = "full")]
mod scaling;
mod tagger;
#[cfg(feature = "full")]
mod teach;
#[cfg(feature = "full")]
mod train;

use wasm_bindgen::prelude::wasm_bindgen;

/// Smaller and quicker than the standard one, and quicker for a browser to compile.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Sends the message of a panic to the console, where otherwise only "unreachable" would show.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
