//! Memory follows the size of a file. This test is a program of its own, since it counts every allocation.

use peak_alloc::PeakAlloc;
use tagfall::corpus::{self, ReadOptions};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[test]
fn empty_cells_cost_nothing() {
    let record = |row: usize| {
        format!("{{\"text\": \"head chef {row}\", \"label\": \"{}\", \"key{}\": 1}}\n", row % 7, row % 2000)
    };
    let file: String = (0..4000).map(record).collect();
    MEMORY.reset_peak_usage();
    let (corpus, understood) = corpus::read("a.jsonl", file.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((corpus.documents.len(), understood.source.columns.len()), (4000, 2002));
    assert!(MEMORY.peak_usage() < 20 * file.len(), "{} bytes for {}", MEMORY.peak_usage(), file.len());
}
