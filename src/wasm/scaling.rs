//! Rank-size curves, cost formulas and forecasts.

use js_sys::Function;
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::clock;
use super::convert::{Listener, Result, all_to_js, to_js};
use super::corpus::LoadedCorpus;
use super::options::Options;
use super::tagger::LoadedModel;
use crate::scaling::{
    self, Allocation, Comparison, Curves, Forecast, HEAD_SHARE, Outline, OutlineCosts, OutlineForecast, PILOT_SECONDS,
    Pilots, PowerLaw,
};
use crate::teach::{self, PaperExample, Stretch};
use crate::train::Settings;

#[derive(Deserialize)]
struct Fit {
    head: Option<f64>,
}

#[derive(Deserialize)]
struct Costing {
    allocation: Option<Allocation>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Patience {
    pilot_seconds: Option<f64>,
}

#[wasm_bindgen]
pub fn curves(corpus: &LoadedCorpus, options: &Options) -> Result<Ts<Curves>> {
    let Fit { head } = options.read()?;
    Ok(to_js(&scaling::curves(corpus.data.corpus(), corpus.data.taxonomy(), head.unwrap_or(HEAD_SHARE))?))
}

#[wasm_bindgen(js_name = fitPowerLaw)]
pub fn fit_power_law(sizes: &[u32], options: &Options) -> Result<Ts<PowerLaw>> {
    let Fit { head } = options.read()?;
    Ok(to_js(&PowerLaw::fit(sizes, head.unwrap_or(HEAD_SHARE))?))
}

#[wasm_bindgen(js_name = accuracyAlongCurve)]
pub fn accuracy_along_curve(model: &LoadedModel, corpus: &LoadedCorpus, options: &Options) -> Result<Vec<Ts<Stretch>>> {
    let evaluation = crate::eval::evaluate(&model.0, corpus.data.corpus(), &options.read()?)?;
    Ok(all_to_js(&teach::accuracy_along_curve(model.0.label_counts(), &evaluation.labels)))
}

#[wasm_bindgen(js_name = outlineCosts)]
pub fn outline_costs(outline: &Options, options: &Options) -> Result<Ts<OutlineCosts>> {
    let Costing { allocation } = options.read()?;
    Ok(to_js(&outline.read::<Outline>()?.costs(allocation.unwrap_or(Allocation::Binary))?))
}

#[wasm_bindgen(js_name = paperExample)]
pub fn paper_example(options: &Options) -> Result<Ts<PaperExample>> {
    options.expect_none()?;
    Ok(to_js(&teach::paper_example()?))
}

#[wasm_bindgen(js_name = forecastOutline)]
pub fn forecast_outline(outline: &Options, options: &Options) -> Result<Ts<OutlineForecast>> {
    Ok(to_js(&scaling::forecast_outline(&outline.read()?, &options.read()?, &clock)?))
}

#[wasm_bindgen]
pub fn forecast(corpus: &LoadedCorpus, options: &Options, on_progress: &Function) -> Result<Ts<Comparison>> {
    let (corpus, taxonomy) = (corpus.data.corpus(), corpus.data.taxonomy());
    let run = |settings: &Settings, pilots: Pilots| scaling::compare(corpus, taxonomy, settings, pilots);
    Ok(to_js(&with_pilots(options, on_progress, run)??))
}

#[wasm_bindgen(js_name = forecastTraining)]
pub fn forecast_training(corpus: &LoadedCorpus, options: &Options, on_progress: &Function) -> Result<Ts<Forecast>> {
    let (corpus, taxonomy) = (corpus.data.corpus(), corpus.data.taxonomy());
    let run = |settings: &Settings, pilots: Pilots| scaling::forecast(corpus, taxonomy, settings, pilots);
    Ok(to_js(&with_pilots(options, on_progress, run)??))
}

fn with_pilots<T>(options: &Options, on_progress: &Function, run: impl FnOnce(&Settings, Pilots) -> T) -> Result<T> {
    let (settings, Patience { pilot_seconds }) = options.read_both()?;
    let (listener, seconds) = (Listener(on_progress), pilot_seconds.unwrap_or(PILOT_SECONDS));
    Ok(run(&settings, Pilots { clock: &clock, seconds, on_progress: &|pilot| listener.tell(&pilot) }))
}
