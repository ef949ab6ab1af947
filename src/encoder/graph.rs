//! Finds a BERT's weights in an ONNX file that ONNX Runtime quantized.

use rten_onnx::onnx::{DataType, GraphProto, ModelProto, TensorProto};

use super::{EncoderError, FILES};

type Found<T> = Result<T, EncoderError>;

pub struct Graph(GraphProto);

/// A matrix whose elements are `scale * (value - zero)`, with one scale and zero for all, or one for each column.
pub struct Quantized {
    pub rows: usize,
    pub values: Vec<i8>,
    pub scales: Vec<f32>,
    pub zeros: Vec<i8>,
}

fn lacks(name: &str) -> EncoderError {
    EncoderError::Unsupported(format!("its weights have no {name} of the expected size"))
}

impl Graph {
    pub fn read(onnx: &[u8]) -> Found<Self> {
        let unreadable = |cause: String| EncoderError::Unreadable(FILES[2], cause);
        let model = ModelProto::parse_buf(onnx).map_err(|error| unreadable(error.to_string()))?;
        model.graph.map(Self).ok_or_else(|| unreadable("it has no graph".into()))
    }

    fn tensor(&self, name: &str) -> Found<&TensorProto> {
        self.0.initializer.iter().find(|tensor| tensor.name.as_deref() == Some(name)).ok_or_else(|| lacks(name))
    }

    fn all_floats(&self, name: &str) -> Found<Vec<f32>> {
        let tensor = self.tensor(name)?;
        let floats: Vec<f32> = match &tensor.raw_data {
            Some(raw) => raw.borrow().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
            None => tensor.float_data.clone(),
        };
        let is_sound = tensor.data_type == Some(DataType::FLOAT) && floats.iter().all(|value| value.is_finite());
        if is_sound { Ok(floats) } else { Err(lacks(name)) }
    }

    pub fn floats(&self, name: &str, count: usize) -> Found<Vec<f32>> {
        Some(self.all_floats(name)?).filter(|floats| floats.len() == count).ok_or_else(|| lacks(name))
    }

    /// Unsigned bytes are moved down by 128. So is their zero, which leaves their worth as it was.
    fn bytes(&self, name: &str) -> Found<Vec<i8>> {
        let tensor = self.tensor(name)?;
        let shift = match tensor.data_type {
            Some(DataType::INT8) => 0,
            Some(DataType::UINT8) => 128,
            _ => return Err(lacks(name)),
        };
        Ok(match &tensor.raw_data {
            Some(raw) => raw.borrow().iter().map(|&byte| (byte ^ shift) as i8).collect(),
            None => tensor.int32_data.iter().map(|&value| (value as u8 ^ shift) as i8).collect(),
        })
    }

    /// The matrix that was called `name` before it was quantized. It is given a scale and a zero for each column.
    pub fn quantized(&self, name: &str, columns: usize) -> Found<Quantized> {
        fn for_each_column<T: Copy>(values: Vec<T>, columns: usize) -> Option<Vec<T>> {
            [1, columns].contains(&values.len()).then(|| values.repeat(columns / values.len()))
        }
        let values = self.bytes(&format!("{name}_quantized"))?;
        let scales = for_each_column(self.all_floats(&format!("{name}_scale"))?, columns);
        let zeros = for_each_column(self.bytes(&format!("{name}_zero_point"))?, columns);
        match scales.zip(zeros) {
            Some((scales, zeros)) if !values.is_empty() && values.len() % columns == 0 => {
                Ok(Quantized { rows: values.len() / columns, values, scales, zeros })
            }
            _ => Err(lacks(name)),
        }
    }

    /// The matrix of a dense layer. An export gives it a number for a name, so it is found by going back from the bias.
    pub fn matrix_before(&self, bias: &str, rows: usize, columns: usize) -> Found<Quantized> {
        const STEPS_FROM_BIAS: usize = 4;
        let mut node = self.0.node.iter().find(|node| node.input.iter().any(|input| input == bias));
        for _ in 0..STEPS_FROM_BIAS {
            let Some(here) = node else { break };
            if here.op_type.as_deref() == Some("MatMulInteger") {
                let name = here.input.get(1).and_then(|name| name.strip_suffix("_quantized")).unwrap_or_default();
                return Some(self.quantized(name, columns)?).filter(|it| it.rows == rows).ok_or_else(|| lacks(name));
            }
            node = here.input.iter().find_map(|input| self.0.node.iter().find(|node| node.output.contains(input)));
        }
        Err(lacks(&format!("8-bit matrix before {bias}")))
    }
}
