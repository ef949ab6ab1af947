//! A classifier for one tag, small enough to show every number: words, weights, vectors and scores.

use serde::{Deserialize, Serialize};

use super::threshold::{Cut, cuts};
use crate::features::{Extracted, Featurizer, Selection, WordBlock};
use crate::learn::{DualDescent, Matrix, Solver, SquaredHinge, submatrix};
use crate::random::seeded;
use crate::text::{Analyzer, ENGLISH_STOP_WORDS, Language, TermKind, TextSettings, words};

const COST: f32 = 1.0;
/// Far tighter than training needs, so that the digits on show are the optimum's.
const TOLERANCE: f32 = 1e-4;

/// A text, and whether it deserves the tag.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PrimerText {
    /// The text.
    pub text: String,
    /// Whether it deserves the tag.
    pub positive: bool,
}

/// A few documents, and how to read them.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Primer {
    /// What the classifier learns from.
    pub training: Vec<PrimerText>,
    /// What it is tried on.
    pub unseen: Vec<PrimerText>,
    /// Whether words are cut to their English stems.
    pub stemming: bool,
    /// Whether English stop words are left out.
    pub stop_words: bool,
}

/// A column of the vectors.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VectorColumn {
    /// The term.
    pub stem: String,
    /// How many distinct training texts hold it.
    pub documents: usize,
    /// Its inverse document frequency, rounded as in a model.
    pub idf: f32,
}

/// A word of a document.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReadWord {
    /// As it was written.
    pub text: String,
    /// What it becomes. A stop word becomes nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stem: Option<String>,
}

/// A place in a vector that is not zero.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VectorCell {
    /// An index into [`WorkedExample::columns`].
    pub column: usize,
    /// How often the term stands in the document.
    pub count: usize,
    /// Its weight in the unit vector.
    pub value: f32,
}

/// A document as the machine has it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReadDocument {
    /// Its words, in order.
    pub words: Vec<ReadWord>,
    /// Its vector, heaviest term first.
    pub cells: Vec<VectorCell>,
    /// The cosine with each training document.
    pub similarities: Vec<f32>,
}

/// The SVM of the first few training documents.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Classifier {
    /// The weight of each column.
    pub weights: Vec<f32>,
    /// What an empty text scores.
    pub bias: f32,
    /// The score of each of [`WorkedExample::documents`].
    pub scores: Vec<f32>,
}

/// All that becomes of a [`Primer`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WorkedExample {
    /// The terms of the training documents, in order of appearance.
    pub columns: Vec<VectorColumn>,
    /// How many training texts differ from each other.
    pub distinct_texts: usize,
    /// The training documents, then the unseen ones.
    pub documents: Vec<ReadDocument>,
    /// The classifier after no example, after one, and so on.
    pub classifiers: Vec<Classifier>,
    /// What each threshold on the last classifier does to the unseen documents.
    pub cuts: Vec<Cut>,
}

/// Reads the documents and learns from them, with the code that trains real models. It uses stems alone.
pub fn read_and_learn(primer: &Primer) -> WorkedExample {
    let texts: Vec<&str> = primer.training.iter().chain(&primer.unseen).map(|example| example.text.as_str()).collect();
    let every: Vec<usize> = (0..texts.len()).collect();
    let training = &every[..primer.training.len()];
    let extracted = Extracted::new(analyzer_for(primer), &Vec::from_iter(texts.iter().map(Into::into)));
    let (tokenized, featurizer) = (extracted.tokenized(), Featurizer::fit(&extracted, Selection::public(training)));
    let matrix = featurizer.matrix(&extracted, &every);
    let words: Vec<Vec<ReadWord>> = texts.iter().map(|text| read_words(tokenized.analyzer(), text)).collect();

    let is_first = |&text: &usize| (0..text).all(|other| tokenized.identity(other) != tokenized.identity(text));
    let distinct: Vec<&[ReadWord]> = training.iter().copied().filter(is_first).map(|text| &words[text][..]).collect();
    let (columns, features) = columns_of(&distinct, featurizer.words().expect("texts give a block of words"));
    let vectors: Vec<Vec<f32>> = every.iter().map(|&row| dense_row(&matrix, row, &features)).collect();

    let classifiers: Vec<Classifier> =
        (0..=training.len()).map(|seen| learn(&matrix, &primer.training[..seen], &features, &vectors)).collect();
    let unseen_scores = &classifiers[training.len()].scores[training.len()..];
    let cuts = cuts(unseen_scores.iter().copied().zip(primer.unseen.iter().map(|example| example.positive)));

    let distinct_texts = distinct.len();
    let document = |(words, vector): (Vec<ReadWord>, &Vec<f32>)| ReadDocument {
        cells: cells_of(vector, &words, &columns),
        similarities: training.iter().map(|&other| dot(vector, &vectors[other])).collect(),
        words,
    };
    let documents = words.into_iter().zip(&vectors).map(document).collect();
    WorkedExample { columns, distinct_texts, documents, classifiers, cuts }
}

fn analyzer_for(primer: &Primer) -> Analyzer {
    let language = if primer.stemming { Language::English } else { Language::None };
    let stop_list = if primer.stop_words { ENGLISH_STOP_WORDS } else { &[] };
    let stop_words: Vec<String> = stop_list.iter().map(|&word| word.to_owned()).collect();
    Analyzer::new(TextSettings { language, ..TextSettings::default() }.with_stop_words(&stop_words))
}

fn read_words(analyzer: &Analyzer, text: &str) -> Vec<ReadWord> {
    let kept = analyzer.words(text);
    let read = words(text).into_iter().map(|word| ReadWord {
        stem: kept.contains(&word).then(|| analyzer.stem(&word.text).into_owned()),
        text: text[word.span].to_owned(),
    });
    read.collect()
}

fn count(stem: &str, words: &[ReadWord]) -> usize {
    words.iter().filter(|word| word.stem.as_deref() == Some(stem)).count()
}

/// Names the block's features, which it knows only as hashes. Also gives each column's feature.
fn columns_of(documents: &[&[ReadWord]], block: &WordBlock) -> (Vec<VectorColumn>, Vec<u32>) {
    let mut is_named = vec![false; block.vocabulary().feature_count()];
    let named = documents.iter().copied().flatten().filter_map(|word| {
        let stem = word.stem.clone()?;
        let feature = block.vocabulary().feature(TermKind::Stem.hash(stem.as_bytes(), 0))?;
        let holders = documents.iter().filter(|words| count(&stem, words) > 0).count();
        let column = VectorColumn { stem, documents: holders, idf: block.vocabulary().idf_of(feature) };
        (!std::mem::replace(&mut is_named[feature as usize], true)).then_some((column, feature))
    });
    named.unzip()
}

fn dense_row(matrix: &Matrix, row: usize, features: &[u32]) -> Vec<f32> {
    features.iter().map(|&feature| matrix.get(row, feature as usize).copied().unwrap_or(0.0)).collect()
}

fn cells_of(vector: &[f32], words: &[ReadWord], columns: &[VectorColumn]) -> Vec<VectorCell> {
    let cell =
        |(column, &value): (usize, &f32)| VectorCell { column, count: count(&columns[column].stem, words), value };
    let mut cells: Vec<VectorCell> = vector.iter().enumerate().filter(|&(_, &value)| value != 0.0).map(cell).collect();
    cells.sort_by(|a, b| b.value.total_cmp(&a.value));
    cells
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Trains on the matrix's first rows, which are those of `examples`.
fn learn(matrix: &Matrix, examples: &[PrimerText], features: &[u32], vectors: &[Vec<f32>]) -> Classifier {
    let rows: Vec<u32> = (0..examples.len() as u32).collect();
    let positives = rows.iter().copied().filter(|&row| examples[row as usize].positive).collect();
    let (local, used) = submatrix(matrix, &rows, Some(1.0));
    let solved =
        DualDescent::new(&local, SquaredHinge { cost: COST }, TOLERANCE).solve(&[positives], &mut seeded(0, 0));
    let solution = |column: usize| solved[column].to_array()[0];
    let weights: Vec<f32> = features.iter().map(|feature| used.binary_search(feature).map_or(0.0, solution)).collect();
    let bias = solution(used.len());
    Classifier { scores: vectors.iter().map(|vector| dot(vector, &weights) + bias).collect(), weights, bias }
}
