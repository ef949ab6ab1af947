//! Why files are no encoder.

/// Why some files do not load as an encoder.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncoderError {
    /// A file does not parse.
    #[error("the encoder's {0} cannot be read ({1}); download or copy it again")]
    Unreadable(&'static str, String),
    /// The files are of another kind of model.
    #[error(
        "this encoder cannot be run: {0}; choose a BERT with WordPiece tokens and 8-bit ONNX weights, such as \
         Xenova/all-MiniLM-L6-v2"
    )]
    Unsupported(String),
    /// The files are not those that were tested under this name.
    #[error("the files of {0} do not have the checksum that they should; delete them, and download them again")]
    NotAsPinned(String),
}
