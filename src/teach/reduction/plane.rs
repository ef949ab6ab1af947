//! The reduction of points in a plane, where it can be drawn. It runs the same grouping, solver and choice as texts do.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::learn::{KERNEL_CACHE_BYTES, Kernel, KernelSolution, KernelSvm, Matrix, SparseRow, matrix_from_rows};
use crate::reduce::{
    Arrival, Choice, DocumentFate, Goal, Grouper, ReduceMethod, ReduceSettings, Relevance, SVM_COST, check_kernel,
    check_range, labels_of_group, members_of,
};
use crate::train::TrainError;

/// The plane runs from 0 to this, both ways.
pub(super) const SIDE: f32 = 10.0;
/// A classifier is sampled at this many places each way, from edge to edge.
pub const SURFACE_SAMPLES: usize = 48;
const MAX_POINTS: usize = 2000;
const AXES: [u32; 2] = [0, 1];

/// A place in the plane.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub(super) type Place = [f32; 2];

/// An example.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlanePoint {
    /// Where it is.
    pub at: Place,
    /// Whether it is of the class that the SVM says yes to.
    pub positive: bool,
}

/// The paper's raw settings, and the kernel.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlaneSettings {
    /// Mean or LVQ.
    pub method: ReduceMethod,
    /// The threshold on distance.
    pub distance: f64,
    /// LVQ's rate.
    pub rate: f64,
    /// The cut on multipliers.
    pub cut: f32,
    /// The kernel of all three SVMs.
    pub kernel: Kernel,
}

/// What happened when a point came.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlaneMove {
    /// Which group it joined or opened.
    #[serde(flatten)]
    pub arrival: Arrival,
    /// Where that group's representative was afterwards.
    pub to: Place,
}

/// A group when all points have come.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlaneGroup {
    /// Its representative.
    pub at: Place,
    /// Its points.
    pub members: Vec<u32>,
    /// Whether at least half of them are positive.
    pub positive: bool,
    /// How much it matters to the SVM.
    #[serde(flatten)]
    pub relevance: Relevance,
    /// Whether it passed the cut.
    pub kept: bool,
}

/// A trained SVM.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PlaneSurface {
    /// `f(x)` at each sampled place, row by row from the origin. The boundary is where it is 0, and the margins at ±1.
    pub values: Vec<f32>,
    /// How many of all the points it puts on their own side.
    pub right: usize,
}

/// Every step of a reduction in the plane.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlaneReduction {
    /// One for each point.
    pub moves: Vec<PlaneMove>,
    /// The groups.
    pub groups: Vec<PlaneGroup>,
    /// What became of each point.
    pub fates: Vec<DocumentFate>,
    /// The SVM of the representatives.
    pub selecting: PlaneSurface,
    /// The SVM of the points that were kept.
    pub retrained: PlaneSurface,
    /// The SVM of all points.
    pub original: PlaneSurface,
    /// The share of the plane on which those two agree.
    pub agreement: f64,
}

/// Groups the points in their order, selects groups, and retrains.
pub fn reduce_points(points: &[PlanePoint], settings: &PlaneSettings) -> Result<PlaneReduction> {
    let PlaneSettings { method, distance, rate, cut, kernel } = *settings;
    let raw = ReduceSettings { method, distance: Some(distance), rate, cut: Some(cut), ..ReduceSettings::default() };
    raw.check()?;
    check(points, settings)?;

    let mut grouper = Grouper::new(AXES.len(), raw.update());
    let mut places = Vec::new();
    let arrive = |point: &PlanePoint| {
        let arrival = grouper.add(SparseRow { columns: &AXES, values: &point.at }, distance);
        let mut to = Place::default();
        grouper.representative(arrival.group).into_iter().for_each(|(axis, value)| to[axis as usize] = value);
        if arrival.opened {
            places.push(to)
        } else {
            places[arrival.group as usize] = to
        }
        PlaneMove { arrival, to }
    };
    let moves: Vec<PlaneMove> = points.iter().map(arrive).collect();
    let members = members_of(&moves.iter().map(|step| step.arrival).collect::<Vec<_>>());
    let labels: Vec<Vec<u32>> = points.iter().map(|point| vec![point.positive.into()]).collect();
    let representative = |(&at, members): (&Place, &Vec<u32>)| PlanePoint {
        at,
        positive: labels_of_group(members, &labels).contains(&1),
    };
    let representatives: Vec<PlanePoint> = places.iter().zip(&members).map(representative).collect();

    let (solution, selecting) = classify(&representatives, kernel, points);
    let mut relevance = Vec::from_iter(solution.margins.iter().map(|&margin| Relevance { multiplier: 0.0, margin }));
    solution.support.iter().for_each(|&(group, coefficient)| relevance[group as usize].multiplier = coefficient.abs());
    let choice = Choice::by_relevance(&members, &relevance, &labels, Goal::Cut(cut));
    let kept: Vec<PlanePoint> = choice.kept().into_iter().map(|index| points[index]).collect();
    let (retrained, original) = (classify(&kept, kernel, points).1, classify(points, kernel, points).1);

    let agreeing = retrained.values.iter().zip(&original.values).filter(|&(&a, &b)| (a > 0.0) == (b > 0.0));
    let agreement = agreeing.count() as f64 / original.values.len() as f64;
    let group = |(index, members): (usize, Vec<u32>)| {
        let PlanePoint { at, positive } = representatives[index];
        PlaneGroup { at, members, positive, relevance: relevance[index], kept: choice.groups.contains(&(index as u32)) }
    };
    let groups = members.into_iter().enumerate().map(group).collect();
    Ok(PlaneReduction { moves, groups, fates: choice.fates, selecting, retrained, original, agreement })
}

fn check(points: &[PlanePoint], settings: &PlaneSettings) -> Result<(), TrainError> {
    if settings.method == ReduceMethod::Random {
        return Err(TrainError::Setting { name: "method", value: "random".into(), range: "mean and lvq" });
    }
    check_kernel(settings.kernel)?;
    check_range("the number of points", points.len(), 0..=MAX_POINTS, "0 to 2000")?;
    points.iter().flat_map(|point| point.at).try_for_each(|at| check_range("a coordinate", at, 0.0..=SIDE, "0 to 10"))
}

/// Trains on some examples, and judges on all `points`.
fn classify(examples: &[PlanePoint], kernel: Kernel, points: &[PlanePoint]) -> (KernelSolution, PlaneSurface) {
    // Kernels see places from the middle of the plane, where a polynomial's powers stay small.
    let centred = |at: Place| at.map(|value| value - SIDE / 2.0);
    let matrix: Matrix = matrix_from_rows(2, examples.iter().map(|point| AXES.into_iter().zip(centred(point.at))));
    let positives: Vec<u32> = (0..).zip(examples).filter(|(_, point)| point.positive).map(|(row, _)| row).collect();
    let machine = KernelSvm::new(&matrix, kernel, SVM_COST, KERNEL_CACHE_BYTES);
    let solution = machine.solve(&positives);
    let decide = |at: Place| {
        solution.decide(&machine.gram().against::<Vec<f32>>(SparseRow { columns: &AXES, values: &centred(at) }))
    };
    let along = |line: usize| line as f32 * SIDE / (SURFACE_SAMPLES - 1) as f32;
    let surface = PlaneSurface {
        values: (0..SURFACE_SAMPLES * SURFACE_SAMPLES)
            .map(|at| decide([along(at % SURFACE_SAMPLES), along(at / SURFACE_SAMPLES)]))
            .collect(),
        right: points.iter().filter(|point| (decide(point.at) > 0.0) == point.positive).count(),
    };
    (solution, surface)
}
