//! `--teacher` and `--encoder`, with the toy encoder.

use crate::Folder;
use crate::encoder::Hub;

const PETS: &str =
    "text,label\ndog puppy,L1\nhound dog,L1\npuppy hound,L1\ncat kitten,L2\ntabby cat,L2\nkitten tabby,L2\n";

fn folder() -> Folder {
    let folder = Folder::with_encoder();
    folder.write("pets.csv", PETS);
    folder.write("inbox.csv", "id,text\n1,poodle barks\n2,poodle kennel\n3,lynx purrs\n4,lynx whiskers\n");
    folder
}

#[test]
fn a_taught_model_needs_no_encoder() {
    let folder = folder();
    assert!(folder.run("train pets.csv -o m.tagfall").0.contains("--teacher Xenova/all-MiniLM-L6-v2"));
    let (report, _) = folder.run("train pets.csv --teacher toy --unlabelled inbox.csv -o m.tagfall");
    assert!(report.contains("toy labelled 4 more texts") && report.contains("It gained nothing"), "{report}");
    assert_eq!(folder.json("tag m.tagfall --text lynx --top 1")[0]["tags"][0]["id"], "L2");
    assert!(folder.fail("train pets.csv --teacher toy -o m.tagfall").contains("(--unlabelled)"));
    assert!(folder.fail("train pets.csv --teacher toy --unlabelled inbox.csv -o inbox.csv").contains("also an input"));
}

#[test]
fn a_model_finds_its_encoder_in_the_cache_and_never_downloads_it() {
    let (hub, folder, elsewhere) = (Hub::start(), folder(), folder());
    assert!(hub.run(&folder, "train pets.csv --encoder some/toy -o m.tagfall").1.contains("needs some/toy to tag"));
    hub.new_requests();
    assert!(hub.run(&folder, "tag m.tagfall --text lynx --top 1").1.contains("L2"));
    assert!(hub.run(&folder, "eval m.tagfall pets.csv").0);

    elsewhere.write("m.tagfall", folder.read("m.tagfall"));
    assert!(hub.run(&elsewhere, "tag m.tagfall inbox.csv").1.contains("some/toy, which is not in the cache"));
    assert!(hub.run(&elsewhere, "inspect m.tagfall").1.contains("encoder: some/toy"));
    assert!(hub.run(&elsewhere, "tag m.tagfall inbox.csv --encoder toy").0);
    assert_eq!(hub.new_requests(), 0);
    elsewhere.write("toy/config.json", [&elsewhere.read("toy/config.json")[..], b" "].concat());
    assert!(elsewhere.fail("tag m.tagfall inbox.csv --encoder toy").contains("that was given differs"));
}
