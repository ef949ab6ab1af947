//! Reducing a training set, and the views of that for lessons.

use js_sys::{Date, Function};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::convert::{Listener, Result, all_to_js, from_js, to_js};
use super::data::{TaxonomyData, taxonomy_from_js};
use crate::corpus::Corpus;
use crate::reduce::check::{Checked, Judge, reduce_and_check};
use crate::reduce::experiment::{self, KernelTrial, KernelVariant};
use crate::reduce::plane::{self, PlanePoint, PlaneReduction, PlaneSettings};
use crate::reduce::trace::{self, ReductionTrace};
use crate::reduce::{ReduceSettings, Watch, excerpt};
use crate::train::Settings;

/// How to measure what a reduction costs.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckRequest {
    #[serde(default)]
    test: Option<Corpus>,
    training: Settings,
    #[serde(default)]
    random_subsets: Option<u32>,
}

/// A place for each document, from 0 to 1 both ways.
#[derive(Serialize, Tsify)]
pub struct DocumentMap(Vec<[f32; 2]>);

const CLOCK_ONLY: Watch<'static> = Watch { clock: &|| Date::now() / 1000.0, ..Watch::NONE };

#[wasm_bindgen]
pub fn reduce(
    corpus: &Ts<Corpus>,
    taxonomy: Option<Ts<TaxonomyData>>,
    settings: &Ts<ReduceSettings>,
    check: Option<Ts<CheckRequest>>,
    on_progress: &Function,
) -> Result<Ts<Checked>> {
    let (corpus, taxonomy, settings) = (from_js(corpus)?, taxonomy_from_js(taxonomy)?, from_js(settings)?);
    let listener = Listener(on_progress);
    let watch = Watch { on_progress: &|progress| listener.tell(&progress), ..CLOCK_ONLY };
    let Some(check) = check.as_ref().map(from_js).transpose()? else {
        return Ok(to_js(&Checked { reduction: crate::reduce::reduce(&corpus, &settings, watch)?, check: None }));
    };
    let judge = Judge {
        test: check.test.as_ref(),
        taxonomy: taxonomy.as_ref(),
        training: &check.training,
        random_subsets: check.random_subsets.unwrap_or(Judge::RANDOM_SUBSETS),
    };
    Ok(to_js(&reduce_and_check(&corpus, &settings, judge, watch)?))
}

#[wasm_bindgen(js_name = traceReduction)]
pub fn trace_reduction(corpus: &Ts<Corpus>, settings: &Ts<ReduceSettings>) -> Result<Ts<ReductionTrace>> {
    Ok(to_js(&trace::trace(&from_js(corpus)?, &from_js(settings)?, CLOCK_ONLY)?))
}

#[wasm_bindgen(js_name = mapDocuments)]
pub fn map_documents(corpus: &Ts<Corpus>, settings: &Ts<ReduceSettings>) -> Result<Ts<DocumentMap>> {
    Ok(to_js(&DocumentMap(trace::map(&from_js(corpus)?, &from_js(settings)?)?)))
}

#[wasm_bindgen(js_name = reducePoints)]
pub fn reduce_points(points: Vec<Ts<PlanePoint>>, settings: &Ts<PlaneSettings>) -> Result<Ts<PlaneReduction>> {
    let points: Vec<PlanePoint> = points.iter().map(from_js).collect::<Result<_>>()?;
    Ok(to_js(&plane::reduce_points(&points, &from_js(settings)?)?))
}

#[wasm_bindgen(js_name = compareReductions)]
pub fn compare_reductions(
    train: &Ts<Corpus>,
    test: &Ts<Corpus>,
    variants: Vec<Ts<KernelVariant>>,
    settings: &Ts<ReduceSettings>,
    on_trial: &Function,
) -> Result<Vec<Ts<KernelTrial>>> {
    let variants: Vec<KernelVariant> = variants.iter().map(from_js).collect::<Result<_>>()?;
    let tell = |trial: &KernelTrial| Listener(on_trial).tell(trial);
    let corpora = (&from_js(train)?, &from_js(test)?);
    Ok(all_to_js(&experiment::run(corpora, &from_js(settings)?, &variants, CLOCK_ONLY, &tell)?))
}

#[wasm_bindgen(js_name = largestLabels)]
pub fn largest_labels(corpus: &Ts<Corpus>, count: usize) -> Result<Vec<String>> {
    Ok(excerpt::largest_labels(&from_js(corpus)?, count)?)
}

#[wasm_bindgen]
pub fn excerpt(corpus: &Ts<Corpus>, labels: Vec<String>, most: Option<usize>, seed: u32) -> Result<Ts<Corpus>> {
    Ok(to_js(&excerpt::excerpt(&from_js(corpus)?, &labels, most.unwrap_or(usize::MAX), seed)))
}
