//! Tests of the library through its public API.

mod common;
mod descent;
mod evaluation;
mod frozen;
mod model_file;
mod readers;
mod records;
mod reduction;
mod scaling;
mod solvers;
mod taxonomies;
mod teach;
mod text;
mod training;
mod typing;
