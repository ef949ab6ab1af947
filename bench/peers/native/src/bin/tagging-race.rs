//! Tagfall against the `omikuji` crate with one tree: the best 5 labels of precomputed vectors, with the same beam, on one
//! thread. Prints each one's microseconds a document.
//!
//! `tagging-race FOLDER`, once run.py has put both models and the test vectors there.

use std::error::Error;
use std::hint::black_box;
use std::path::PathBuf;
use std::{env, fs};

use cpu_time::ProcessTime;
use tagfall::model::{DEFAULT_BEAM, Model, TagOptions};

const DOCUMENTS: usize = 6000;
const TURNS: usize = 5;
/// What Omikuji's own command line does to a model before it predicts.
const MAX_SPARSE_DENSITY: f32 = 0.1;

type Vector = Vec<(u32, f32)>;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args().nth(1).ok_or("give the folder")?);
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    let lines = fs::read_to_string(folder.join("test.svm"))?;
    let vectors: Vec<Vector> = lines.lines().skip(1).take(DOCUMENTS).map(vector).collect();

    let ours = Model::from_bytes(&fs::read(folder.join("vectors.tagfall"))?)?;
    let options = TagOptions { top: Some(5), ..TagOptions::default() };
    let mut theirs = omikuji::Model::load(folder.join("omikuji-1"))?;
    theirs.densify_weights(MAX_SPARSE_DENSITY);

    let microseconds = |tag: &dyn Fn(&Vector) -> usize| {
        let start = ProcessTime::now();
        assert!(black_box(vectors.iter().map(tag).sum::<usize>()) > vectors.len());
        1e6 * start.elapsed().as_secs_f64() / vectors.len() as f64
    };
    let turn = |_| {
        (
            microseconds(&|vector| ours.tag(tagfall::InputRef::Vector(vector), &options).map_or(0, |tags| tags.len())),
            microseconds(&|vector| theirs.predict(vector, DEFAULT_BEAM).len()),
        )
    };
    let (ours, theirs): (Vec<f64>, Vec<f64>) = (0..TURNS).map(turn).unzip();
    println!("{:?}", [median(ours), median(theirs)]);
    Ok(())
}

fn vector(line: &str) -> Vector {
    let pair = |(index, value): (&str, &str)| index.parse().ok().zip(value.parse().ok());
    line.split(' ').filter_map(|word| word.split_once(':').and_then(pair)).collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
