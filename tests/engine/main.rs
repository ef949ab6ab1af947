//! Tests of the library through its public API.

mod readers;
mod records;
mod reduction;
mod scaling;
