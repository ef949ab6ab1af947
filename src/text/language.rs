//! The languages that have a Snowball stemmer.

use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

macro_rules! languages {
    ($($language:ident),*) => {
        /// Which stemmer shortens words.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        #[allow(missing_docs)]
        pub enum Language {
            /// Words stay whole.
            None,
            #[default]
            English,
            $($language),*
        }

        impl Language {
            /// Every choice. A model file stores the index.
            pub const ALL: &[Self] = &[Self::None, Self::English, $(Self::$language),*];

            pub(super) fn stemmer(self) -> Option<Stemmer> {
                match self {
                    Self::None => None,
                    Self::English => Some(Stemmer::create(Algorithm::English)),
                    $(Self::$language => cfg!(feature = "full").then(|| Stemmer::create(Algorithm::$language))),*
                }
            }
        }
    };
}

languages!(
    Arabic, Danish, Dutch, Finnish, French, German, Greek, Hungarian, Italian, Norwegian, Portuguese, Romanian,
    Russian, Spanish, Swedish, Tamil, Turkish
);

impl Language {
    /// Its ISO 639-1 code.
    #[cfg(feature = "full")]
    pub fn code(self) -> Option<&'static str> {
        "en ar da nl fi fr de el hu it no pt ro ru es sv ta tr".split(' ').nth((self as usize).checked_sub(1)?)
    }

    /// Whether this build has the language's stemmer.
    pub fn is_available(self) -> bool {
        self == Self::None || self.stemmer().is_some()
    }
}
