//! Unicode's compatibility forms.
//!
//! Their tables are a third of the tag-only wasm, so that build borrows the browser's. Unicode never changes how a
//! character normalizes: the two can differ only on characters that are newer than one of them.

pub use forms::{nfkc, nfkd};

#[cfg(all(target_arch = "wasm32", feature = "wasm", not(feature = "full")))]
mod forms {
    use js_sys::JsString;

    pub fn nfkd(text: &str) -> String {
        JsString::from(text).normalize("NFKD").into()
    }

    pub fn nfkc(text: &str) -> String {
        JsString::from(text).normalize("NFKC").into()
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "wasm", not(feature = "full"))))]
mod forms {
    use unicode_normalization::UnicodeNormalization;

    pub fn nfkd(text: &str) -> String {
        text.nfkd().collect()
    }

    pub fn nfkc(text: &str) -> String {
        text.nfkc().collect()
    }
}
