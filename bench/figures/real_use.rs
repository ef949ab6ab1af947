//! Few examples, and text from elsewhere. All with default settings.

use rand::RngExt;
use rustc_hash::FxHashSet;
use tagfall::corpus::Corpus;
use tagfall::eval::evaluate;
use tagfall::model::{Model, TagOptions};
use tagfall::random::{Random, seeded};
use tagfall::train::Settings;

use crate::Result;
use crate::corpora::{Corpora, DataSet};
use crate::page::{points, table};

const FEW_ROWS: usize = 600;
const DRAWS: u64 = 5;
const RANDOM_STRINGS: usize = 5000;

pub fn run(corpora: &Corpora) -> Result<String> {
    let (naics, jobs) = (corpora.open("naics")?, corpora.open("jobs")?);
    let draws = (0..DRAWS).map(|draw| top_five(&naics, FEW_ROWS, draw)).collect::<Result<Vec<f64>>>()?;
    let (worst, mean) = (draws.iter().copied().fold(1.0, f64::min), draws.iter().sum::<f64>() / DRAWS as f64);

    let mut random = seeded(1, 0);
    let model = jobs.trained(&Settings::default())?.model;
    let random_strings: Vec<String> = (0..RANDOM_STRINGS).map(|_| random_string(&mut random)).collect();
    let foreign = sharing_no_word(corpora.split("yso", "test")?, &jobs, &model);
    let own: Vec<String> = jobs.test.documents.iter().map(|document| document.text.to_string()).collect();
    let [own, random_strings, foreign_tagged] = [&own, &random_strings, &foreign].map(|texts| tagged(&model, texts));

    let rows = [
        format!("naics, {FEW_ROWS} random rows and the taxonomy: right label in the top 5 | {}", points(mean)),
        format!("the same, in the worst of those {DRAWS} draws | {}", points(worst)),
        format!("naics, the taxonomy alone: right label in the top 5 | {}", points(top_five(&naics, 0, 0)?)),
        format!("jobs, its own test titles: tagged | {}", own?),
        format!("jobs, {RANDOM_STRINGS} strings of random letters: tagged | {}", random_strings?),
        format!("jobs, the {} titles of yso that share no word with it: tagged | {}", foreign.len(), foreign_tagged?),
    ];
    Ok(table("Case | %", 1, rows))
}

fn top_five(data: &DataSet, rows: usize, draw: u64) -> Result<f64> {
    let model = data.drawn(rows, draw).trained(&Settings::default())?.model;
    let at_k = evaluate(&model, &data.test, &TagOptions::default())?.at_k;
    Ok(at_k.iter().find(|at| at.k == 5).ok_or("no figure at 5")?.recall)
}

/// One to four words of 3 to 10 letters.
fn random_string(random: &mut Random) -> String {
    let words = random.random_range(1..=4);
    let word = |_| (0..random.random_range(3..=10)).map(|_| random.random_range('a'..='z')).collect::<String>();
    (0..words).map(word).collect::<Vec<_>>().join(" ")
}

/// Words count as shared if their stems are.
fn sharing_no_word(foreign: Corpus, home: &DataSet, model: &Model) -> Vec<String> {
    let analyzer = model.featurizer().words().expect("it reads text").analyzer();
    let stems = |text: &str| analyzer.words(text).into_iter().map(|word| analyzer.stem_hash(&word.text, 0));
    let names = home.taxonomy.iter().flat_map(|taxonomy| taxonomy.concepts()).map(|concept| concept.name.clone());
    let texts = home.train.documents.iter().map(|document| document.text.to_string()).chain(names);
    let known: FxHashSet<u64> = texts.flat_map(|text| stems(&text)).collect();
    let titles = foreign.documents.into_iter().map(|document| document.text.to_string());
    titles.filter(|title| stems(title).all(|stem| !known.contains(&stem))).collect()
}

fn tagged(model: &Model, texts: &[String]) -> Result<String> {
    let mut count = 0;
    for text in texts {
        count += usize::from(!model.tag(text, &TagOptions::default())?.is_empty());
    }
    Ok(points(count as f64 / texts.len() as f64))
}
