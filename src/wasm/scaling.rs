//! Rank-size curves, cost formulas and forecasts.

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Listener, Result, all_to_js, from_js, to_js};
use super::data::{TaxonomyData, taxonomy_from_js};
use crate::corpus::Corpus;
use crate::model::{Model, TagOptions};
use crate::scaling::{
    self, Allocation, Comparison, Curves, Forecast, HEAD_SHARE, Outline, OutlineCosts, OutlineForecast, PILOT_SECONDS,
    PaperExample, Pilots, PowerLaw, Stretch,
};
use crate::train::Settings;

#[wasm_bindgen]
extern "C" {
    /// Pages, workers and Node all have it.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

fn clock() -> f64 {
    milliseconds() / 1000.0
}

#[wasm_bindgen]
pub fn curves(corpus: &Ts<Corpus>, taxonomy: Option<Ts<TaxonomyData>>, head: Option<f64>) -> Result<Ts<Curves>> {
    let (corpus, taxonomy) = (from_js(corpus)?, taxonomy_from_js(taxonomy)?);
    Ok(to_js(&scaling::curves(&corpus, taxonomy.as_ref(), head.unwrap_or(HEAD_SHARE))?))
}

#[wasm_bindgen(js_name = fitPowerLaw)]
pub fn fit_power_law(sizes: &[u32], head: Option<f64>) -> Result<Ts<PowerLaw>> {
    Ok(to_js(&PowerLaw::fit(sizes, head.unwrap_or(HEAD_SHARE))?))
}

#[wasm_bindgen(js_name = accuracyAlongCurve)]
pub fn accuracy_along_curve(model: &[u8], corpus: &Ts<Corpus>, options: &Ts<TagOptions>) -> Result<Vec<Ts<Stretch>>> {
    let model = Model::from_bytes(model)?;
    let evaluation = crate::eval::evaluate(&model, &from_js(corpus)?, &from_js(options)?)?;
    Ok(all_to_js(&scaling::accuracy_along_curve(model.label_counts(), &evaluation.labels)))
}

#[wasm_bindgen(js_name = outlineCosts)]
pub fn outline_costs(outline: &Ts<Outline>, allocation: &Ts<Allocation>) -> Result<Ts<OutlineCosts>> {
    Ok(to_js(&from_js(outline)?.costs(from_js(allocation)?)?))
}

#[wasm_bindgen(js_name = paperExample)]
pub fn paper_example() -> Result<Ts<PaperExample>> {
    Ok(to_js(&scaling::paper_example()?))
}

#[wasm_bindgen(js_name = forecastOutline)]
pub fn forecast_outline(outline: &Ts<Outline>, settings: &Ts<Settings>) -> Result<Ts<OutlineForecast>> {
    Ok(to_js(&scaling::forecast_outline(&from_js(outline)?, &from_js(settings)?, &clock)?))
}

#[wasm_bindgen]
pub fn forecast(
    corpus: &Ts<Corpus>,
    taxonomy: Option<Ts<TaxonomyData>>,
    settings: &Ts<Settings>,
    pilot_seconds: Option<f64>,
    on_progress: &Function,
) -> Result<Ts<Comparison>> {
    let (corpus, taxonomy, settings) = (from_js(corpus)?, taxonomy_from_js(taxonomy)?, from_js(settings)?);
    let run = |pilots: Pilots| scaling::compare(&corpus, taxonomy.as_ref(), &settings, pilots);
    Ok(to_js(&with_pilots(pilot_seconds, on_progress, run)?))
}

#[wasm_bindgen(js_name = forecastTraining)]
pub fn forecast_training(
    corpus: &Ts<Corpus>,
    taxonomy: Option<Ts<TaxonomyData>>,
    settings: &Ts<Settings>,
    pilot_seconds: Option<f64>,
    on_progress: &Function,
) -> Result<Ts<Forecast>> {
    let (corpus, taxonomy, settings) = (from_js(corpus)?, taxonomy_from_js(taxonomy)?, from_js(settings)?);
    let run = |pilots: Pilots| scaling::forecast(&corpus, taxonomy.as_ref(), &settings, pilots);
    Ok(to_js(&with_pilots(pilot_seconds, on_progress, run)?))
}

fn with_pilots<T>(seconds: Option<f64>, on_progress: &Function, run: impl FnOnce(Pilots) -> T) -> T {
    let listener = Listener(on_progress);
    run(Pilots {
        clock: &clock,
        seconds: seconds.unwrap_or(PILOT_SECONDS),
        on_progress: &|pilot| listener.tell(&pilot),
    })
}
