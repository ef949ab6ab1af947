//! What `tagfall reduce` kept, and what that cost.

use std::path::Path;

use tagfall::reduce::{Checked, ReduceSettings, Reduction, ReductionCheck, SetScore};

use super::{count, number, percent, spelled, table};

/// A share this far from the one asked for needs explaining.
const NOTABLE_MISS: f64 = 0.05;

pub fn notes(checked: &Checked, settings: &ReduceSettings, wanted_check: bool) -> String {
    let Reduction { share, funnel, .. } = &checked.reduction;
    let mut notes = String::new();
    if settings.cut.is_none() && (share - settings.keep).abs() > NOTABLE_MISS {
        let cause = match *share > settings.keep && funnel.last_examples > 0 {
            true => "every label keeps an example",
            false => "a group is kept or dropped whole",
        };
        notes +=
            &format!("note: {} is as near to {} as can be, since {cause}\n", percent(*share), percent(settings.keep));
    }
    if wanted_check && checked.check.is_none() {
        notes += "note: the corpus is too small to measure the cost on a part of it; give --test\n";
    }
    notes
}

pub fn outcome(path: &Path, Checked { reduction, check }: &Checked) -> String {
    let (kept, all) = (number(reduction.funnel.kept), count(reduction.funnel.documents, "document"));
    let headline = format!("Kept {kept} of {all} ({}) in {}\n", percent(reduction.share), path.display());
    let cost = check.as_ref().map_or_else(String::new, |check| cost(reduction, check));
    [headline, steps(reduction), cost].concat()
}

fn steps(Reduction { distance, cut, funnel, times, .. }: &Reduction) -> String {
    let (Some(distance), Some(cut)) = (distance, cut) else { return String::new() };
    let support = funnel.support_groups.min(funnel.kept_groups);
    let kept = match funnel.kept_groups - support {
        0 if *cut == 0.0 && support < funnel.support_groups => "those that teach their labels the most words".into(),
        0 => format!("down to a multiplier of {cut:.3}"),
        more => format!("every support group, and the {} nearest to the margin", number(more)),
    };
    let rows = [
        (
            "Groups",
            funnel.groups,
            format!("at distance {distance:.4}; the largest has {}", number(funnel.largest_group)),
        ),
        ("Features", funnel.selected_features, format!("of {}", number(funnel.features))),
        ("Support groups", funnel.support_groups, String::new()),
        ("Groups kept", funnel.kept_groups, kept),
        ("Last examples", funnel.last_examples, "of their labels, kept from other groups".into()),
    ];
    let rows = table("lrl", ["", "", ""], rows.map(|(name, value, detail)| [name.into(), number(value), detail]));
    format!("\n{rows}\nGrouping took {:.1} s, and selecting {:.1} s.\n", times.grouping, times.selecting)
}

fn cost(reduction: &Reduction, check: &ReductionCheck) -> String {
    let row = |(name, score): (String, SetScore)| {
        let change = format!("{:+.1}", 100.0 * (score.micro_f1 - check.everything.micro_f1));
        let time = format!("{:.1} s", score.classifying);
        [name, number(score.documents), percent(score.micro_f1), change, percent(score.accuracy), time]
    };
    let sets = [
        ("everything".into(), check.everything),
        (spelled(&reduction.method), check.reduced),
        (format!("random (mean of {})", check.random_subsets.len()), check.random),
    ];
    let header = ["Trained on", "Documents", "Micro-F1", "Change", "P@1", "Training"];
    format!("\nOn {}:\n{}", count(check.held_out, "held-out document"), table("lrrrrr", header, sets.map(row)))
}
