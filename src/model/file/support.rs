//! The section of a kernel SVM: the kernel, each support vector's labels, each node's coefficients, then the inverted
//! index.

use super::documents::{read_index, read_labels, write_index, write_labels};
use super::postings::{Gaps, WeightValues};
use crate::codec::{Decoder, Encoder, Loaded, ModelError, Numbers};
use crate::features::Featurizer;
use crate::learn::Kernel;
use crate::model::scorer::{Machine, Support};
use crate::taxonomy::Taxonomy;
use crate::tree::Tree;

pub fn write(support: &Support, featurizer: &Featurizer) -> Vec<u8> {
    let mut encoder = Encoder::new();
    let (mut sizes, mut gaps, mut values) = contexts();
    let (kind, parameter): (u32, f32) = match support.kernel {
        Kernel::Linear => (0, 0.0),
        Kernel::Polynomial { degree } => (1, degree as f32),
        Kernel::Gaussian { width } => (2, width),
    };
    sizes.write(&mut encoder, kind);
    encoder.float(parameter);
    encoder.float(support.step);
    write_labels(&mut encoder, &support.labels);
    for machine in &support.machines {
        let (mut room, count) = (0..support.labels.len() as u32, machine.coefficients.len() as u32);
        encoder.float(machine.bias);
        encoder.float(machine.step);
        sizes.write(&mut encoder, count);
        for (left, &(document, steps)) in (1..=count).rev().zip(&machine.coefficients) {
            gaps.write(&mut encoder, &mut room, left, document);
            values.write(&mut encoder, steps);
        }
    }
    write_index(&mut encoder, &support.index, featurizer);
    encoder.finish()
}

pub fn read(payload: &[u8], featurizer: &Featurizer, tree: &Tree, taxonomy: &Taxonomy) -> Loaded<Support> {
    let mut decoder = Decoder::new(payload)?;
    let (mut sizes, mut gaps, mut values) = contexts();
    let kernel = match (sizes.read(&mut decoder)?, decoder.float()?) {
        (0, _) => Some(Kernel::Linear),
        (1, degree) => Some(Kernel::Polynomial { degree: degree as u32 }),
        (2, width) => Some(Kernel::Gaussian { width }),
        _ => None,
    };
    let kernel = kernel.filter(|kernel| kernel.is_valid()).ok_or(ModelError::Corrupted)?;
    let step = decoder.float()?;
    let labels = read_labels(&mut decoder, taxonomy)?;
    let mut machines = Vec::new();
    for _ in tree.nodes() {
        let mut machine = Machine { bias: decoder.float()?, step: decoder.float()?, coefficients: Vec::new() };
        let mut room = 0..labels.len() as u32;
        for left in (1..=sizes.read(&mut decoder)?).rev() {
            machine.coefficients.push((gaps.read(&mut decoder, &mut room, left)?, values.read(&mut decoder)?));
        }
        machines.push(machine);
    }
    let index = read_index(&mut decoder, labels.len() as u32, featurizer)?;
    Ok(Support::new(kernel, index, step, labels, machines))
}

fn contexts() -> (Numbers, Gaps, WeightValues) {
    Default::default()
}
