//! Tests of the library through its public API.

mod checking;
mod common;
mod descent;
mod duplicates;
mod encoder;
mod evaluation;
mod feedback;
mod filters;
mod frozen;
mod layers;
mod meaning;
mod model_file;
mod privacy;
mod readers;
mod real_data;
mod records;
mod reduction;
mod scaling;
mod solvers;
mod tagged_filters;
mod tagged_workbooks;
mod taxonomies;
mod teach;
mod text;
mod training;
mod typing;
