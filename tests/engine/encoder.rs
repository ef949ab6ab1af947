//! The sentence encoder, against ONNX Runtime and Hugging Face's tokenizers on the toy in `tests/fixtures/encoder`.

use proptest::prelude::*;
use tagfall::encoder::{Encoder, EncoderError};

use crate::common::cases;

const CONFIG: &str = include_str!("../fixtures/encoder/config.json");
const TOKENIZER: &str = include_str!("../fixtures/encoder/tokenizer.json");
const WEIGHTS: &[u8] = include_bytes!("../fixtures/encoder/onnx/model_quantized.onnx");

fn load(name: &str, config: &str, tokenizer: &str, weights: &[u8]) -> Result<Encoder, EncoderError> {
    Encoder::new(name, [config.as_bytes(), tokenizer.as_bytes(), weights])
}

pub fn toy() -> Encoder {
    load("toy", CONFIG, TOKENIZER, WEIGHTS).unwrap()
}

#[derive(serde::Deserialize)]
struct Expected {
    text: String,
    tokens: Vec<u32>,
    vector: Vec<f32>,
}

#[test]
fn tokens_and_vectors_are_those_of_the_reference_libraries() {
    let encoder = toy();
    for line in include_str!("../fixtures/encoder/expected.jsonl").lines() {
        let Expected { text, tokens, vector } = serde_json::from_str(line).unwrap();
        assert_eq!(encoder.tokens(&text), tokens, "{text}");
        let cosine: f32 = encoder.embed(&text).iter().zip(vector).map(|(own, theirs)| own * theirs).sum();
        assert!((cosine - 1.0).abs() < 3e-4, "{text}: {cosine}");
    }
}

#[test]
fn other_kinds_of_model_are_refused_by_what_differs() {
    let refusal = |config: &str, tokenizer: &str| load("toy", config, tokenizer, WEIGHTS).err().unwrap().to_string();
    assert!(refusal(&CONFIG.replace("bert", "mpnet"), TOKENIZER).contains("model_type is \"mpnet\""));
    assert!(refusal(&CONFIG.replace("32", "64"), TOKENIZER).contains("of the expected size"));
    assert!(refusal(&CONFIG.replace("heads\": 2", "heads\": 0"), TOKENIZER).contains("unusual sizes"));
    assert!(refusal(&CONFIG.replace("layers\": 2", "layers\": 3"), TOKENIZER).contains("encoder.layer.2"));
    assert!(refusal(CONFIG, &TOKENIZER.replace("WordPiece", "Unigram")).contains("of the kind Unigram"));
    assert!(refusal(CONFIG, &TOKENIZER.replace("\"dog\":4", "\"dog\":400")).contains("that its weights lack"));
    assert!(refusal("<!doctype html>", TOKENIZER).contains("config.json cannot be read"));
}

#[test]
fn other_files_cannot_pass_for_a_pinned_encoder() {
    let name = "Xenova/all-MiniLM-L6-v2";
    assert_eq!(load(name, CONFIG, TOKENIZER, WEIGHTS).err(), Some(EncoderError::NotAsPinned(name.into())));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_text_has_a_vector_of_length_one(text in any::<String>()) {
        let squares: f32 = toy().embed(&text).iter().map(|value| value * value).sum();
        prop_assert!((squares - 1.0).abs() < 1e-5);
    }

    #[test]
    fn damaged_weights_are_refused_or_run(at in 0..WEIGHTS.len(), byte: u8) {
        let mut damaged = WEIGHTS.to_vec();
        damaged[at] = byte;
        if let Ok(encoder) = load("toy", CONFIG, TOKENIZER, &damaged) {
            prop_assert_eq!(encoder.embed("the dog").len(), 32);
        }
        prop_assert!(load("toy", CONFIG, TOKENIZER, &WEIGHTS[..at / 2]).is_err());
    }
}
