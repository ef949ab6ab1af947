//! The section of linear weights: the biases and the tables, then *pages* of features.
//!
//! A page is unpacked when a text first needs it, so a model tags its first text without unpacking the rest.

use super::blocks::{TABLES, Walk};
use super::coder::{Decoder, Encoder};
use super::numbers::Numbers;
use super::tables::{Tables, Tally};
use super::terms::rarity_contexts;
use super::{Loaded, ModelError};
use crate::model::scorer::{Linear, Weights};
use crate::text::Vocabulary;
use crate::tree::Tree;

/// How many features make a page. Each page costs about 5 bytes.
pub const PAGE_FEATURES: usize = 64;

pub fn write(linear: &Linear, vocabulary: &Vocabulary, tree: &Tree) -> Vec<u8> {
    let rarities = rarity_contexts(vocabulary);
    let pages = || rarities.chunks(PAGE_FEATURES).enumerate().map(|(at, rarities)| (linear.page(at, tree), rarities));
    let (mut encoder, mut walk) = (Encoder::new(), Walk::new(tree));
    let [mut sizes, inner_biases, leaf_biases]: [Numbers; 3] = Default::default();
    let mut biases = [inner_biases, leaf_biases];
    encoder.float(linear.step);
    sizes.write(&mut encoder, linear.weight_count);
    for node in tree.nodes() {
        biases[usize::from(tree.is_leaf(node))].write_signed(&mut encoder, linear.biases[node as usize]);
    }

    let mut tally = Tally::new(TABLES);
    pages().for_each(|page| write_page(&mut walk, page, &mut |table, number| tally.count(table, number)));
    let (tables, mut packed) = (tally.write(&mut encoder), Vec::new());
    for page in pages() {
        let mut stream = Encoder::new();
        write_page(&mut walk, page, &mut |table, number| tables.write(&mut stream, table, number));
        let bytes = stream.finish();
        sizes.write(&mut encoder, bytes.len() as u32);
        packed.extend(bytes);
    }
    [encoder.finish(), packed].concat()
}

#[inline(never)]
fn write_page(walk: &mut Walk, (weights, rarities): (&Weights, &[u8]), write: &mut dyn FnMut(usize, u32)) {
    for (row, &rarity) in weights.outer_iterator().zip(rarities) {
        walk.write(rarity, (row.indices(), row.data()), write);
    }
}

pub fn read(payload: &[u8], vocabulary: &Vocabulary, tree: &Tree) -> Loaded<Linear> {
    let (mut decoder, rarities) = (Decoder::new(payload)?, rarity_contexts(vocabulary));
    let [mut sizes, inner_biases, leaf_biases]: [Numbers; 3] = Default::default();
    let mut biases = [inner_biases, leaf_biases];
    let (step, weight_count) = (decoder.float()?, sizes.read(&mut decoder)?);
    let biases = tree.nodes().map(|node| biases[usize::from(tree.is_leaf(node))].read_signed(&mut decoder));
    let biases = biases.collect::<Loaded<_>>()?;
    let (tables, mut starts, mut end) = (Tables::read(&mut decoder, TABLES)?, vec![0], 0);
    for _ in rarities.chunks(PAGE_FEATURES) {
        end += sizes.read_below(&mut decoder, (payload.len() - end) as u64)? as usize;
        starts.push(end);
    }
    let bytes = decoder.rest().filter(|rest| rest.len() == end).ok_or(ModelError::Corrupted)?.into();
    Ok(Linear::packed((PackedPages { tables, rarities, starts, bytes }, weight_count, step), biases))
}

/// Pages as the file holds them.
#[derive(Debug)]
pub struct PackedPages {
    tables: Tables,
    rarities: Vec<u8>,
    starts: Vec<usize>,
    bytes: Box<[u8]>,
}

impl PackedPages {
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The checksum has ruled out damage, so a page that is malformed was made so. It has no weights from there on.
    pub fn unpack(&self, page: usize, tree: &Tree) -> Weights {
        let rarities = self.rarities.chunks(PAGE_FEATURES).nth(page).unwrap_or_default();
        let (mut starts, mut nodes, mut values) = (vec![0], Vec::new(), Vec::new());
        if let Ok(mut decoder) = Decoder::new(&self.bytes[self.starts[page]..self.starts[page + 1]]) {
            let mut walk = Walk::new(tree);
            rarities.iter().try_for_each(|&rarity| {
                walk.read(rarity, (&self.tables, &mut decoder), (&mut nodes, &mut values))?;
                decoder.check().ok().map(|()| starts.push(nodes.len() as u32))
            });
        }
        let end = starts[starts.len() - 1];
        starts.resize(rarities.len() + 1, end);
        let (nodes, values) = (nodes[..end as usize].to_vec(), values[..end as usize].to_vec());
        Weights::try_new((rarities.len(), tree.nodes().len()), starts, nodes, values).expect("blocks ascend")
    }
}
