//! Runs steps 1 to 6, and keeps what each one made.

use super::choice::{Choice, DocumentFate, Goal};
use super::distance::{group_at, group_to_keep};
use super::grouping::{labels_of_group, members_of};
use super::weighting::Weighting;
use super::{
    Counted, Funnel, ReduceMethod, ReduceSettings, ReduceStage, ReduceTimes, Reduction, Watch, features, relevance,
};
use crate::tree::Relevance;

/// Everything that a reduction worked out. Documents are numbered as in [`Counted`].
pub(crate) struct Steps {
    method: ReduceMethod,
    /// The distance that made the groups. A random subset has none.
    pub distance: Option<f64>,
    /// Step 3: each group's members.
    pub members: Vec<Vec<u32>>,
    /// Step 3: each group's labels.
    pub group_labels: Vec<Vec<u32>>,
    /// Step 4: the selected features with their weights, best first.
    pub features: Vec<(u32, f32)>,
    /// Step 5: how much each group matters.
    pub relevance: Vec<Relevance>,
    /// Step 6: what stays.
    pub choice: Choice,
    /// What it took.
    pub times: ReduceTimes,
}

impl Steps {
    /// Reduces by settings that have been checked.
    pub(crate) fn run(counted: &Counted, settings: &ReduceSettings, watch: Watch) -> Self {
        let seed = u64::from(settings.seed);
        if settings.method == ReduceMethod::Random {
            return Self::at_random(Choice::at_random(&counted.labels, settings.keep, seed));
        }
        let (grouped, grouping) = watch.timed(|| {
            let vectors = Weighting::Frequency.apply(&counted.counts);
            let on_progress = |share| watch.report(ReduceStage::Grouping, share);
            match settings.distance {
                Some(distance) => group_at(&vectors, settings.update(), distance, &on_progress),
                None => group_to_keep(&vectors, &counted.labels, settings.update(), settings.keep, &on_progress),
            }
        });
        let members = members_of(&grouped.arrivals);
        let group_labels: Vec<_> = members.iter().map(|members| labels_of_group(members, &counted.labels)).collect();

        watch.report(ReduceStage::Selecting, 0.0);
        let ((features, relevance, choice), selecting) = watch.timed(|| {
            let (features, relevance) = relevance::judge(
                &grouped.representatives,
                &group_labels,
                &counted.labelled.taxonomy,
                settings.features.unwrap_or(features::usual_count(counted.label_count())),
                seed,
                &|share| watch.report(ReduceStage::Selecting, share),
            );
            let goal = settings.cut.map_or(Goal::Share(settings.keep, &counted.counts), Goal::Cut);
            let choice = Choice::by_relevance(&members, &relevance, &counted.labels, goal);
            (features, relevance, choice)
        });
        Self {
            method: settings.method,
            distance: Some(grouped.distance),
            members,
            group_labels,
            features,
            relevance,
            choice,
            times: ReduceTimes { grouping, selecting },
        }
    }

    fn at_random(choice: Choice) -> Self {
        Self {
            method: ReduceMethod::Random,
            distance: None,
            members: Vec::new(),
            group_labels: Vec::new(),
            features: Vec::new(),
            relevance: Vec::new(),
            choice,
            times: ReduceTimes::default(),
        }
    }

    pub(crate) fn summary(&self, counted: &Counted) -> Reduction {
        let kept: Vec<usize> = self.choice.kept().into_iter().map(|at| counted.labelled.examples[at].row).collect();
        let funnel = Funnel {
            documents: counted.labels.len(),
            labels: counted.label_count(),
            features: counted.counts.cols(),
            groups: self.members.len(),
            largest_group: self.members.iter().map(Vec::len).max().unwrap_or(0),
            selected_features: self.features.len(),
            support_groups: self.relevance.iter().filter(|group| group.multiplier > 0.0).count(),
            kept_groups: self.choice.groups.len(),
            last_examples: self.choice.fates.iter().filter(|&&fate| fate == DocumentFate::LastExample).count(),
            kept: kept.len(),
        };
        Reduction {
            kept,
            method: self.method,
            share: funnel.kept as f64 / funnel.documents as f64,
            distance: self.distance,
            cut: self.distance.map(|_| self.choice.cut),
            funnel,
            times: self.times,
            notes: counted.labelled.notes.clone(),
        }
    }
}
