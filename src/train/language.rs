//! Finds the language of a corpus.

use whatlang::Lang;

use crate::corpus::Corpus;
use crate::taxonomy::Taxonomy;
use crate::text::Language;

/// The sample is the start of this many texts, evenly spaced.
const TEXTS: usize = 200;
const LETTERS_OF_EACH: usize = 150;
/// A few titles fit several languages.
const MIN_SAMPLE_BYTES: usize = 200;

/// A language that was found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Detected {
    /// Its name in English, unless none was found.
    pub name: Option<&'static str>,
    /// Its ISO 639-1 code, if it has a stemmer.
    pub code: Option<&'static str>,
    /// Its stemmer, or none; English if none was found.
    pub stemmer: Language,
}

/// By the texts, or without any by the taxonomy's names.
pub(super) fn detect(corpus: &Corpus, taxonomy: Option<&Taxonomy>) -> Detected {
    let mut texts: Vec<&str> = corpus.documents.iter().flat_map(|document| document.text.borrowed().fields()).collect();
    if corpus.documents.is_empty() {
        texts.extend(taxonomy.iter().flat_map(|taxonomy| taxonomy.concepts()).map(|concept| concept.name.as_str()));
    }
    // An odd step meets both of two columns.
    let spaced = texts.iter().step_by((texts.len() / TEXTS) | 1);
    let sample: String = spaced.flat_map(|text| text.chars().take(LETTERS_OF_EACH).chain([' '])).collect();
    let found = whatlang::detect(&sample).filter(|found| found.is_reliable() && sample.len() >= MIN_SAMPLE_BYTES);
    found.map_or_else(Detected::default, |found| {
        let stemmer = stemmer_of(found.lang());
        Detected { name: Some(found.lang().eng_name()), code: stemmer.code(), stemmer }
    })
}

fn stemmer_of(language: Lang) -> Language {
    let is_named = |stemmer: &&Language| format!("{stemmer:?}") == language.eng_name();
    match language {
        Lang::Nob => Language::Norwegian,
        _ => Language::ALL.iter().find(is_named).copied().unwrap_or(Language::None),
    }
}
