//! The part of `wasm-bindgen-cli` that the build needs. It compiles in a fraction of the time, and `Cargo.lock` keeps
//! its version in step with the `wasm-bindgen` library's, as the two require.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, out_folder] = arguments.as_slice() else {
        return Err("usage: tagfall-bindgen FILE.wasm OUT_FOLDER".into());
    };
    // The package hands the wasm over itself, so the JavaScript names no file for a bundler to look for.
    Bindgen::new().input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true).generate(out_folder)?;
    Ok(())
}
