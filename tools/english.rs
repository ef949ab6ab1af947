//! Makes `src/text/english.bin` from the word lists of SCOWL 2020.12.07, such as Debian's package `scowl` has.
//!
//! `cargo run --example english -- /usr/share/dict/scowl > src/text/english.bin`

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;
use std::{env, fs, io};

use tagfall::text::{Analyzer, Spelling};
use xorf::{BinaryFuse8, DmaSerializable};
use xxhash_rust::xxh3::xxh3_64;

/// SCOWL's sizes: its small dictionary has the words that models know, and its medium one those to protect.
const COMMON: u32 = 35;
const PROTECTED: u32 = 50;

fn main() -> io::Result<()> {
    let folder = env::args().nth(1).ok_or(io::Error::other("give the folder of SCOWL's lists"))?;
    let sizes = read_sizes(Path::new(&folder))?;
    let common: Vec<&str> = sizes.iter().filter(|&(_, &size)| size <= COMMON).map(|(word, _)| word.as_str()).collect();
    let (spelling, analyzer) = (Spelling::of(&common, true), Analyzer::default());
    let is_at_risk = |word: &&String| {
        word.len() > 3 && spelling.edits(word).iter().any(|edit| analyzer.stem(&edit.word) != analyzer.stem(word))
    };
    let stems: BTreeSet<u64> =
        sizes.keys().filter(is_at_risk).map(|word| xxh3_64(analyzer.stem(word).as_bytes())).collect();
    let filter = BinaryFuse8::try_from(Vec::from_iter(stems)).map_err(io::Error::other)?;
    let mut descriptor = [0; BinaryFuse8::DESCRIPTOR_LEN];
    filter.dma_copy_descriptor_to(&mut descriptor);
    io::stdout().write_all(&[&descriptor, filter.dma_fingerprints()].concat())
}

/// Each word or name of plain letters, and the smallest dictionary that has it.
fn read_sizes(folder: &Path) -> io::Result<BTreeMap<String, u32>> {
    let mut sizes = BTreeMap::new();
    for size in (5..=PROTECTED).step_by(5) {
        for list in ["english", "american", "british"]
            .map(|variety| ["words", "upper"].map(|kind| format!("{variety}-{kind}")))
            .concat()
        {
            let path = folder.join(format!("{list}.{size}"));
            let text =
                if path.exists() { String::from_utf8_lossy(&fs::read(path)?).to_lowercase() } else { String::new() };
            for word in text.lines().filter(|word| word.bytes().all(|letter| letter.is_ascii_lowercase())) {
                sizes.entry(word.to_owned()).or_insert(size);
            }
        }
    }
    Ok(sizes)
}
