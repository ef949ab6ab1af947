//! The section of linear weights: the biases and the tables, then *pages* of features.
//!
//! A page is unpacked when a text first needs it, so a model tags its first text without unpacking the rest.

use super::blocks::{TABLES, Walk};
use crate::codec::{Decoder, Encoder, Loaded, ModelError, Numbers, Tables, Tally};
use crate::features::Featurizer;
use crate::model::scorer::{Linear, PAGE_FEATURES, PackedWeights, Weights};
use crate::tree::Tree;

pub fn write(linear: &Linear, featurizer: &Featurizer, tree: &Tree) -> Vec<u8> {
    let contexts = featurizer.contexts();
    let pages = || contexts.chunks(PAGE_FEATURES).enumerate().map(|(at, contexts)| (linear.page(at, tree), contexts));
    let (mut encoder, mut walk) = (Encoder::new(), Walk::new(tree));
    let [mut sizes, inner_biases, leaf_biases]: [Numbers; 3] = Default::default();
    let mut biases = [inner_biases, leaf_biases];
    encoder.float(linear.step);
    sizes.write(&mut encoder, linear.weight_count);
    for node in tree.nodes() {
        biases[usize::from(tree.is_leaf(node))].write_signed(&mut encoder, linear.biases[node as usize]);
    }

    let mut tally = Tally::new(TABLES);
    pages().for_each(|(weights, contexts)| {
        write_page(&mut walk, weights, contexts, &mut |table, number| tally.count(table, number))
    });
    let (tables, mut packed) = (tally.write(&mut encoder), Vec::new());
    for (weights, contexts) in pages() {
        let mut stream = Encoder::new();
        write_page(&mut walk, weights, contexts, &mut |table, number| tables.write(&mut stream, table, number));
        let bytes = stream.finish();
        sizes.write(&mut encoder, bytes.len() as u32);
        packed.extend(bytes);
    }
    [encoder.finish(), packed].concat()
}

#[inline(never)]
fn write_page(walk: &mut Walk, weights: &Weights, contexts: &[u8], write: &mut dyn FnMut(usize, u32)) {
    for (row, &context) in weights.outer_iterator().zip(contexts) {
        walk.write(context, row.indices(), row.data(), write);
    }
}

pub fn read(payload: &[u8], featurizer: &Featurizer, tree: &Tree) -> Loaded<Linear> {
    let (mut decoder, contexts) = (Decoder::new(payload)?, featurizer.contexts());
    let [mut sizes, inner_biases, leaf_biases]: [Numbers; 3] = Default::default();
    let mut biases = [inner_biases, leaf_biases];
    let (step, weight_count) = (decoder.float()?, sizes.read(&mut decoder)?);
    let biases = tree.nodes().map(|node| biases[usize::from(tree.is_leaf(node))].read_signed(&mut decoder));
    let biases = biases.collect::<Loaded<_>>()?;
    let (tables, mut starts, mut end) = (Tables::read(&mut decoder, TABLES)?, vec![0], 0);
    for _ in contexts.chunks(PAGE_FEATURES) {
        end += sizes.read_below(&mut decoder, (payload.len() - end) as u64)? as usize;
        starts.push(end);
    }
    let bytes = decoder.rest().filter(|rest| rest.len() == end).ok_or(ModelError::Corrupted)?.into();
    Ok(Linear::packed(Box::new(PackedPages { tables, contexts, starts, bytes }), weight_count, step, biases))
}

/// Pages as the file holds them.
#[derive(Debug)]
struct PackedPages {
    tables: Tables,
    contexts: Vec<u8>,
    starts: Vec<usize>,
    bytes: Box<[u8]>,
}

impl PackedWeights for PackedPages {
    fn page_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The checksum has ruled out damage, so a page that is malformed was made so. It has no weights from there on.
    fn unpack(&self, page: usize, tree: &Tree) -> Weights {
        let contexts = self.contexts.chunks(PAGE_FEATURES).nth(page).unwrap_or_default();
        let (mut starts, mut nodes, mut values) = (vec![0], Vec::new(), Vec::new());
        if let Ok(mut decoder) = Decoder::new(&self.bytes[self.starts[page]..self.starts[page + 1]]) {
            let mut walk = Walk::new(tree);
            contexts.iter().try_for_each(|&context| {
                walk.read(context, &self.tables, &mut decoder, &mut nodes, &mut values)?;
                decoder.check().ok().map(|()| starts.push(nodes.len() as u32))
            });
        }
        let end = starts[starts.len() - 1];
        starts.resize(contexts.len() + 1, end);
        let (nodes, values) = (nodes[..end as usize].to_vec(), values[..end as usize].to_vec());
        Weights::try_new((contexts.len(), tree.nodes().len()), starts, nodes, values).expect("blocks ascend")
    }
}
