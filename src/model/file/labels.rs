//! The sections of names, of the taxonomy and of the tree.

use crate::codec::{Decoder, Encoder, Loaded, MAX_COUNT, ModelError, Numbers, Odds};
use crate::taxonomy::{Concept, Position, Taxonomy};
use crate::tree::Tree;

/// Ends each string. UTF-8 never has this byte.
const TERMINATOR: u8 = 0xff;
const DEFLATE_LEVEL: u8 = 9;

/// The positions must be in depth-first order, and the concepts in the order of their first positions.
pub fn write_taxonomy(taxonomy: &Taxonomy, label_counts: &[u32]) -> (Vec<u8>, Vec<u8>) {
    let concepts = taxonomy.concepts();
    let ids = concepts.iter().map(|concept| concept.id.as_str());
    let names = concepts.iter().map(|concept| if concept.name == concept.id { "" } else { &concept.name });
    let strings: Vec<u8> = ids.chain(names).flat_map(|string| string.bytes().chain([TERMINATOR])).collect();

    let mut encoder = Encoder::new();
    let [mut sizes, mut climbs, mut repeats] = Default::default();
    let mut is_new = [Odds::default(); 2];
    Numbers::write(&mut sizes, &mut encoder, taxonomy.positions().len() as u32);
    let (mut depth, mut concepts_seen, mut last_repeat, mut was_new) = (0, 0, 0, true);
    for (index, position) in (0..).zip(taxonomy.positions()) {
        climbs.write(&mut encoder, (depth + 1 - taxonomy.depth(index)) as u32);
        depth = taxonomy.depth(index);
        encoder.bit(&mut is_new[usize::from(was_new)], position.concept == concepts_seen);
        was_new = position.concept == concepts_seen;
        if was_new {
            sizes.write(&mut encoder, label_counts[position.concept as usize]);
            concepts_seen += 1;
        } else {
            repeats.write_signed(&mut encoder, position.concept as i32 - last_repeat);
            last_repeat = position.concept as i32;
        }
    }
    (miniz_oxide::deflate::compress_to_vec(&strings, DEFLATE_LEVEL), encoder.finish())
}

#[inline(never)]
pub fn read_taxonomy(names: &[u8], payload: &[u8]) -> Loaded<(Taxonomy, Vec<u32>)> {
    let mut decoder = Decoder::new(payload)?;
    let [mut sizes, mut climbs, mut repeats]: [Numbers; 3] = Default::default();
    let mut is_new = [Odds::default(); 2];
    let (mut positions, mut label_counts, mut lineage) = (Vec::new(), Vec::new(), Vec::new());
    let (mut last_repeat, mut was_new) = (0i32, true);
    for index in 0..sizes.read(&mut decoder)? {
        let climb = climbs.read_below(&mut decoder, lineage.len() as u32 + 1)?;
        lineage.truncate(lineage.len() - climb as usize);
        was_new = decoder.bit(&mut is_new[usize::from(was_new)]);
        let concept = if was_new {
            label_counts.push(sizes.read(&mut decoder)?);
            label_counts.len() as u32 - 1
        } else {
            last_repeat = last_repeat.wrapping_add(repeats.read_signed(&mut decoder)?);
            last_repeat as u32
        };
        positions.push(Position { concept, parent: lineage.last().copied() });
        lineage.push(index);
    }
    let concepts = read_concepts(names, label_counts.len()).ok_or(ModelError::Corrupted)?;
    Ok((Taxonomy::from_positions(concepts, positions).map_err(|_| ModelError::Corrupted)?, label_counts))
}

#[inline(never)]
fn read_concepts(payload: &[u8], count: usize) -> Option<Vec<Concept>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(payload, MAX_COUNT as usize).ok()?;
    let strings = bytes.split(|&byte| byte == TERMINATOR).take(2 * count).map(|string| str::from_utf8(string).ok());
    let strings: Vec<&str> = strings.collect::<Option<_>>().filter(|strings: &Vec<_>| strings.len() == 2 * count)?;
    let (ids, names) = strings.split_at(count);
    Some(ids.iter().zip(names).map(|(&id, &name)| Concept::new(id, if name.is_empty() { id } else { name })).collect())
}

pub fn write_tree(tree: &Tree) -> Vec<u8> {
    let mut encoder = Encoder::new();
    let [mut child_counts, mut moves]: [Numbers; 2] = Default::default();
    let mut has_position = Odds::default();
    let mut previous = 0;
    child_counts.write(&mut encoder, tree.nodes().end);
    for node in tree.nodes() {
        child_counts.write(&mut encoder, tree.children(node).len() as u32);
        encoder.bit(&mut has_position, tree.position(node).is_some());
        if let Some(position) = tree.position(node) {
            moves.write_signed(&mut encoder, position as i32 - previous);
            previous = position as i32;
        }
    }
    encoder.finish()
}

pub fn read_tree(payload: &[u8], taxonomy: &Taxonomy) -> Loaded<Tree> {
    let mut decoder = Decoder::new(payload)?;
    let [mut child_counts, mut moves]: [Numbers; 2] = Default::default();
    let mut has_position = Odds::default();
    let (mut nodes, mut previous) = (Vec::new(), 0i32);
    for _ in 0..child_counts.read(&mut decoder)? {
        let children = child_counts.read(&mut decoder)?;
        let mut position = None;
        if decoder.bit(&mut has_position) {
            previous += moves.read_signed(&mut decoder)?;
            taxonomy.positions().get(previous as usize).ok_or(ModelError::Corrupted)?;
            position = Some(previous as u32);
        }
        nodes.push((children, position));
    }
    Tree::new(&nodes).ok_or(ModelError::Corrupted)
}
