//! Tests of the library through its public API.

mod readers;
mod reduction;
mod scaling;
