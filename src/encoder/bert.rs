//! The network of Devlin et al., "BERT", 2019, with the mean pooling of Reimers and Gurevych, "Sentence-BERT", 2019.

use serde::Deserialize;

use super::attention::attend;
use super::dense::{Dense, MAX_INPUTS, Rounded, STEP};
use super::graph::{Graph, Quantized};
use super::lanes::{LANES, Lanes, Norm, dot, gelu, pack};
use super::{EncoderError, FILES};

/// Sentence encoders are trained on no more, and the time grows with each.
const MAX_TOKENS: usize = 128;

/// What matters of `config.json`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Config {
    model_type: String,
    hidden_act: String,
    position_embedding_type: Option<String>,
    hidden_size: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    layer_norm_eps: f32,
}

impl Config {
    pub fn read(json: &[u8]) -> Result<Self, EncoderError> {
        let config: Self =
            serde_json::from_slice(json).map_err(|error| EncoderError::Unreadable(FILES[0], error.to_string()))?;
        let fits = |size: usize| (1..=MAX_INPUTS).contains(&size) && size.is_multiple_of(STEP);
        let has_usual_sizes = fits(config.hidden_size)
            && fits(config.intermediate_size)
            && (config.hidden_size / LANES).is_multiple_of(config.num_attention_heads);
        let cause = match config.position_embedding_type.as_deref() {
            _ if config.model_type != "bert" => format!("its model_type is \"{}\"", config.model_type),
            _ if config.hidden_act != "gelu" => format!("its hidden_act is \"{}\"", config.hidden_act),
            Some(kind) if kind != "absolute" => format!("its position_embedding_type is \"{kind}\""),
            _ if !has_usual_sizes => "its layers have unusual sizes".into(),
            _ => return Ok(config),
        };
        Err(EncoderError::Unsupported(cause))
    }
}

struct Layer {
    /// Queries, keys and values.
    projections: [Dense; 3],
    attention_output: Dense,
    attention_norm: Norm,
    intermediate: Dense,
    output: Dense,
    output_norm: Norm,
}

pub struct Bert {
    words: Quantized,
    /// The embedding of each position, with that of the first segment added.
    positions: Vec<Lanes>,
    norm: Norm,
    layers: Vec<Layer>,
    heads: usize,
}

impl Bert {
    pub fn read(config: &Config, onnx: &[u8]) -> Result<Self, EncoderError> {
        let (graph, hidden, wider) = (Graph::read(onnx)?, config.hidden_size, config.intermediate_size);
        let norm = |name: &str| {
            let part = |part| graph.floats(&format!("{name}.LayerNorm.{part}"), hidden).map(|floats| pack(&floats));
            Ok(Norm { gains: part("weight")?, biases: part("bias")?, epsilon: config.layer_norm_eps.max(1e-12) })
        };
        let layer = |index: usize| {
            let dense = |name: &str, inputs, outputs| {
                let bias = format!("encoder.layer.{index}.{name}.bias");
                Ok(Dense::new(&graph.matrix_before(&bias, inputs, outputs)?, &graph.floats(&bias, outputs)?))
            };
            let projection = |name| dense(&format!("attention.self.{name}"), hidden, hidden);
            Ok(Layer {
                projections: [projection("query")?, projection("key")?, projection("value")?],
                attention_output: dense("attention.output.dense", hidden, hidden)?,
                attention_norm: norm(&format!("encoder.layer.{index}.attention.output"))?,
                intermediate: dense("intermediate.dense", hidden, wider)?,
                output: dense("output.dense", wider, hidden)?,
                output_norm: norm(&format!("encoder.layer.{index}.output"))?,
            })
        };
        let table = |name| graph.quantized(&format!("embeddings.{name}_embeddings.weight"), hidden);
        let (positions, segments) = (table("position")?, table("token_type")?);
        if positions.rows < 2 {
            return Err(EncoderError::Unsupported("it has no room for a text".into()));
        }
        let position = |index| row(&positions, index).into_iter().zip(row(&segments, 0)).map(|(a, b)| a + b);
        Ok(Self {
            words: table("word")?,
            positions: (0..positions.rows.min(MAX_TOKENS)).flat_map(position).collect(),
            norm: norm("embeddings")?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Result<_, _>>()?,
            heads: config.num_attention_heads,
        })
    }

    pub fn vocabulary_size(&self) -> usize {
        self.words.rows
    }

    pub fn max_tokens(&self) -> usize {
        self.positions.len() / self.norm.gains.len()
    }

    pub fn embed(&self, tokens: &[u32]) -> Vec<f32> {
        let width = self.norm.gains.len();
        let mut states: Vec<Lanes> = tokens.iter().flat_map(|&token| row(&self.words, token as usize)).collect();
        self.norm.add(&mut states, &self.positions);
        for layer in &self.layers {
            let rounded = Rounded::new(&states, width);
            let mixed = attend(&layer.projections.each_ref().map(|dense| dense.apply(&rounded)), width, self.heads);
            layer.attention_norm.add(&mut states, &layer.attention_output.apply(&Rounded::new(&mixed, width)));
            let mut inner = layer.intermediate.apply(&Rounded::new(&states, width));
            gelu(&mut inner);
            layer.output_norm.add(&mut states, &layer.output.apply(&Rounded::new(&inner, layer.intermediate.width())));
        }
        let mut sum = vec![Lanes::ZERO; width];
        states.chunks(width).for_each(|state| sum.iter_mut().zip(state).for_each(|(sum, &value)| *sum += value));
        let length = dot(&sum, &sum).sqrt().max(f32::MIN_POSITIVE);
        sum.into_iter().flat_map(|lanes| (lanes / length).to_array()).collect()
    }
}

fn row(table: &Quantized, index: usize) -> Vec<Lanes> {
    let cells = table.values[index * table.scales.len()..].iter().zip(&table.zeros).zip(&table.scales);
    pack(&cells.map(|((&value, &zero), scale)| (f32::from(value) - f32::from(zero)) * scale).collect::<Vec<_>>())
}
