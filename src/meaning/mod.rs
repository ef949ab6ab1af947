//! Training with a sentence encoder: a model that tags with it, or a small one that it teaches.
//!
//! Both start from the model of words alone, and give it a *head* of vectors for its labels. As a teacher, that model
//! labels a *pool* of unlabelled texts, and a *student* learns from those too. Every fold does all of this again
//! without its held-out examples, so estimates and scores rest on the user's labels alone.

mod dense;
mod embeddings;
mod examples;
mod head;
mod neighbours;
mod pool;
mod priors;
mod softmax;
mod teacher;
mod training;
mod whitening;

pub use embeddings::Embeddings;
pub use pool::unlabelled_documents;
pub use training::{MeaningTraining, Role};
