//! What the lesson draws: the plane, and the map of documents.

use tagfall::learn::Kernel;
use tagfall::reduce::{DocumentFate, ReduceMethod, ReduceSettings};
use tagfall::teach::{PlanePoint, PlaneSettings, SURFACE_SAMPLES, map_documents, reduce_points};

use super::topical_corpus;

const SETTINGS: PlaneSettings =
    PlaneSettings { method: ReduceMethod::Mean, distance: 1.5, rate: 0.75, cut: 0.0, kernel: Kernel::Linear };

fn along_a_line(xs: &[f32]) -> Vec<PlanePoint> {
    xs.iter().map(|&x| PlanePoint { at: [x, 5.0], positive: x > 5.0 }).collect()
}

#[test]
fn only_the_groups_at_the_boundary_stay() {
    let points = along_a_line(&[0.0, 1.0, 3.0, 4.0, 6.0, 7.0, 10.0]);
    let reduced = reduce_points(&points, &SETTINGS).unwrap();
    assert_eq!(reduced.groups.iter().map(|group| group.at[0]).collect::<Vec<_>>(), [0.5, 3.5, 6.5, 10.0]);
    let kept: Vec<bool> = reduced.fates.iter().map(|&fate| fate == DocumentFate::Kept).collect();
    assert_eq!(kept, [false, false, true, true, true, true, false]);
    assert_eq!((reduced.agreement, reduced.retrained.right), (1.0, 7));
    assert!(
        reduced.original.values[SURFACE_SAMPLES / 2 - 1] < 0.0 && reduced.original.values[SURFACE_SAMPLES / 2] > 0.0
    );

    let lvq = reduce_points(&points, &PlaneSettings { method: ReduceMethod::Lvq, ..SETTINGS }).unwrap();
    assert_eq!(lvq.moves[1].to, [0.75, 5.0]);
}

#[test]
fn the_plane_takes_no_points_or_one_class_and_refuses_a_point_outside() {
    assert!(reduce_points(&[], &SETTINGS).unwrap().groups.is_empty());
    assert_eq!(reduce_points(&along_a_line(&[7.0, 9.0]), &SETTINGS).unwrap().retrained.right, 2);
    assert_eq!(reduce_points(&along_a_line(&[11.0]), &SETTINGS).unwrap_err().code(), "BAD_OPTION");
}

#[test]
fn the_map_puts_documents_of_one_topic_together() {
    let corpus = topical_corpus(150, 5, 1);
    let places = map_documents(&corpus, &ReduceSettings::default()).unwrap();
    assert!(places.as_flattened().iter().all(|value| (0.0..=1.0).contains(value)));
    let has_like_neighbour = |&own: &usize| {
        let distance = |other: usize| (places[own][0] - places[other][0]).hypot(places[own][1] - places[other][1]);
        let nearest = (0..150).filter(|&other| other != own).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        corpus.documents[own].labels == corpus.documents[nearest.unwrap()].labels
    };
    assert!((0..150).filter(has_like_neighbour).count() > 100);
}
