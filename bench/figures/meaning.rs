//! What a sentence encoder gains, as a teacher and in tagging. It downloads the encoder.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use tagfall::corpus::Corpus;
use tagfall::encoder::{Encoder, FILES};
use tagfall::eval::evaluate;
use tagfall::meaning::{MeaningTraining, Role};
use tagfall::model::{Embed, Model, Remembering, TagOptions};
use tagfall::train::{Settings, Trained};

use crate::Result;
use crate::corpora::{Corpora, DataSet, public};
use crate::page::{points, table};

/// A corpus, how much of it is labelled, and the size limit of its taught model if it has one.
const CASES: [(&str, Labels, Option<usize>); 10] = [
    ("banking77", Labels::Each(5), Some(150_000)),
    ("banking77", Labels::Each(10), Some(150_000)),
    ("banking77", Labels::All, None),
    ("clinc150", Labels::Each(5), Some(150_000)),
    ("clinc150", Labels::Each(10), Some(150_000)),
    ("clinc150", Labels::All, None),
    ("naics", Labels::Rows(0), Some(500_000)),
    ("naics", Labels::Rows(600), Some(500_000)),
    ("naics", Labels::All, None),
    ("jobs", Labels::All, None),
];

#[derive(Clone, Copy)]
enum Labels {
    Each(usize),
    Rows(usize),
    All,
}

pub fn run(corpora: &Corpora) -> Result<String> {
    let embed: Arc<dyn Embed> = Arc::new(Remembering::new(encoder()?));
    let off_topic = corpora.split("clinc150", "off-topic-test")?;
    let (mut rows, mut off_topic_rows) = (Vec::new(), Vec::new());
    for (name, labels, max_size) in CASES {
        let whole = corpora.open(name)?;
        let (title, data) = match labels {
            Labels::Each(count) => {
                let train = corpora.split(name, &format!("train-{count}"))?;
                (format!("{count} a label"), DataSet { train, ..corpora.open(name)? })
            }
            Labels::Rows(0) => ("names alone".into(), whole.drawn(0, 0)),
            Labels::Rows(count) => (format!("{count} rows"), whole.drawn(count, 0)),
            Labels::All => ("all".into(), corpora.open(name)?),
        };
        let with = |role, settings: &Settings| {
            MeaningTraining::new(&data.train, data.taxonomy.as_ref(), settings, role)?.train(embed.clone(), &|_| {})
        };
        let cell = |trained: &Trained| -> Result<String> {
            let accuracy = evaluate(&trained.model, &data.test, &TagOptions::default())?.accuracy.value;
            Ok(format!("{} | {}", points(accuracy), trained.bytes.len().div_ceil(1000)))
        };
        let (words, fused) = (data.trained(&public())?, with(Role::Encoder, &public())?);
        let taught = match max_size {
            Some(_) => cell(&with(Role::Teacher(Some(&whole.train)), &Settings { max_size, ..public() })?)?,
            None => " | ".into(),
        };
        rows.push(format!("{name}, {title} | {} | {taught} | {}", cell(&words)?, cell(&fused)?));
        if name == "banking77" {
            let tagged = |model| Ok([tagged_share(model, &off_topic)?, tagged_share(model, &data.test)?].join(" | "));
            let cells = [&words.model, &fused.model].map(tagged).into_iter().collect::<Result<Vec<_>>>()?;
            off_topic_rows.push(format!("{title} | {}", cells.join(" | ")));
        }
    }
    let accuracy = table("P@1 (%) | Words alone | kB | Taught | kB | With the encoder | kB", 1, rows);
    let header =
        "banking77's model tags (%) | Off-topic, by words | Its own test | Off-topic, with the encoder | Its own test";
    Ok(format!("{accuracy}\n{}", table(header, 1, off_topic_rows)))
}

pub fn encoder() -> Result<Encoder> {
    let (name, folder) = ("Xenova/all-MiniLM-L6-v2", Path::new(env!("CARGO_TARGET_TMPDIR")).join("encoder"));
    Command::new(env!("CARGO_BIN_EXE_tagfall")).args(["fetch", name, "-o"]).arg(&folder).status()?;
    let [config, tokenizer, weights] = FILES.map(|file| fs::read(folder.join(file)));
    Ok(Encoder::new(name, [&config?, &tokenizer?, &weights?])?)
}

fn tagged_share(model: &Model, corpus: &Corpus) -> Result<String> {
    let is_tagged = |text| Ok(usize::from(!model.tag(text, &TagOptions::default())?.is_empty()));
    let tagged = corpus.documents.iter().map(|document| is_tagged(&document.text)).sum::<Result<usize>>()?;
    Ok(points(tagged as f64 / corpus.documents.len() as f64))
}
