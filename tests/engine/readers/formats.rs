use tagfall::corpus::{self, Gathered, ReadOptions};
use tagfall::table::{self, File};

use super::{documents, documents_with, gzip, refusal};

pub const JSON: &str = r#"[{"id": 1, "text": "gas fitter", "labels": ["a", "b|c"]},
  {"labels": [5314.0], "text": "cook", "more": {"x": null}}]"#;
pub const JSON_LINES: &str = r#"{"text": "gas fitter", "subjects": [{"uri": "a"}, {"uri": "b|c"}]}
{"text": "cook", "subjects": [{"uri": "5314"}]}"#;
pub const FASTTEXT: &str = "__label__a __label__b|c gas fitter\n\ncook __label__5314\n";
pub const ANNIF: &str = "gas fitter\t<a> <b|c>\ncook\t<5314>\n";
pub const SVMLIGHT: &str = "3 9 2\n0,1 2:1 7:0.5 # note\n 3:1\n1 qid:4 8:-2e-1\n";
pub const MEDLINE: &str = "
PMID- 7
TI  - Salt and the
      heart.
AB  - Less is better.
MH  - *Heart
MH  - Sodium Chloride, Dietary/adverse effects/
      *analysis
MH  - Humans

PMID- 8
TI  - Not yet indexed.
";
pub const PUBMED: &str = r#"<?xml version="1.0"?>
<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>7</PMID>
<ArticleTitle>Salt and the <i>h</i>&#101;art.</ArticleTitle>
<Abstract><AbstractText>Less is</AbstractText><AbstractText>better.</AbstractText></Abstract>
<CommentsCorrections><PMID>99</PMID></CommentsCorrections>
<MeshHeading><DescriptorName MajorTopicYN="Y">Heart</DescriptorName></MeshHeading>
<MeshHeading><DescriptorName MajorTopicYN="N">Sodium Chloride, Dietary</DescriptorName>
<QualifierName MajorTopicYN="Y">analysis</QualifierName></MeshHeading>
<MeshHeading><DescriptorName MajorTopicYN="N">Humans</DescriptorName></MeshHeading>
</MedlineCitation></PubmedArticle>
<PubmedArticle><MedlineCitation><PMID>8</PMID><ArticleTitle>Not yet indexed.</ArticleTitle></MedlineCitation>
</PubmedArticle></PubmedArticleSet>"#;

#[test]
fn formats_are_told_by_their_contents_and_agree() {
    for file in [JSON, &format!("{{\"data\": {JSON}}}"), JSON_LINES, FASTTEXT, ANNIF] {
        for bytes in [file.into(), gzip(file), format!("\u{feff}{}", file.replace('\n', "\r\n")).into()] {
            assert_eq!(documents("data", bytes), ["a+b|c: gas fitter", "5314: cook"], "{file}");
        }
    }
}

#[test]
fn an_annif_title_may_hold_a_tab() {
    assert_eq!(documents("data", "gas\tfitter\t<a>\ncook\t<b>\n"), ["a: gas\tfitter", "b: cook"]);
}

#[test]
fn both_pubmed_formats_give_headings_without_qualifiers() {
    for file in [MEDLINE, PUBMED] {
        let first = "Heart+Sodium Chloride, Dietary+Humans: Salt and the heart./Less is better.";
        assert_eq!(documents("data", file), [first, ": Not yet indexed./"]);
        let (label_columns, text_columns) = (vec!["major".into()], vec!["pmid".into()]);
        let options = ReadOptions { label_columns, text_columns, ..Default::default() };
        assert_eq!(documents_with("data", file, &options)[0], "Heart+Sodium Chloride, Dietary: 7");
    }
}

#[test]
fn svmlight_gives_precomputed_vectors() {
    assert_eq!(documents("data", SVMLIGHT), ["0+1: 2:1 7:0.5", ": 3:1", "1: 8:-0.2"]);
    assert!(corpus::read("data", SVMLIGHT.as_bytes(), &ReadOptions::default()).unwrap().0.is_precomputed());
}

#[test]
fn errors_name_their_line() {
    assert!(refusal("a", format!("{SVMLIGHT}1 2:NaN\n")).starts_with("a, line 5: expected a pair"));
    assert!(refusal("a", format!("{JSON_LINES}\n{{\"text\": ")).starts_with("a, line 3: this is not valid JSON"));
    assert!(
        refusal("a.jsonl", format!("// notes\n{JSON_LINES}")).starts_with("a.jsonl, line 1: this is not valid JSON")
    );
    assert!(refusal("a", &PUBMED[..PUBMED.len() - 19]).starts_with("a, line 12: it is damaged"));
    assert!(refusal("a", format!("[{{\"a\":{}", "[".repeat(100_000))).contains("not valid JSON"));
}

#[test]
fn folders_are_labels() {
    let file = |name: &str, text: &str| File { name: name.into(), bytes: text.into() };
    let files = [
        file("sport/1.txt", "goal"),
        file("news/1.txt", "goal"),
        file("news/2.txt", "vote"),
        file("news/.DS_Store", "\0"),
    ];
    let (mut gathered, options) = (Gathered::default(), ReadOptions::default());
    gathered.add(table::read_folder("texts", &files, &options.table()).unwrap(), &options).unwrap();
    let labels: Vec<_> = gathered.corpus.documents.iter().map(|document| document.labels.join("+")).collect();
    assert_eq!(labels, ["news+sport", "news"]);
}

/// Each row as it is written out, with `;` between its cells.
fn shown(name: &str, file: &str) -> Vec<String> {
    let (source, rows) = table::read(name, file.as_bytes(), &Default::default()).unwrap();
    let cells = |row: &table::Row| (0..source.columns.len()).map(|column| row.shown(column)).collect::<Vec<_>>();
    [source.columns.clone()].into_iter().chain(rows.iter().map(cells)).map(|cells| cells.join(";")).collect()
}

#[test]
fn json_loses_no_digit_no_field_and_no_key() {
    let record =
        r#"{"id": 12345678901234567890123, "text": "a", "n": [0.12345678901234567890, 1.10], "a.b": 1, "a": {"b": 2},
        "none": {}, "subjects": [{"uri": "u", "label": "a \" b", "n": 98765432109876543210987}]}"#
            .replace('\n', "");
    let expected = [
        "id;text;n;a.b;a.b (2);none;subjects",
        r#"12345678901234567890123;a;0.12345678901234567890|1.10;1;2;;[{"uri":"u","label":"a \" b","n":98765432109876543210987}]"#,
    ];
    assert_eq!(shown("a.jsonl", &record), expected);
    assert_eq!(shown("a.json", &format!("[{record}]")), expected);
}

#[test]
fn a_list_that_is_written_out_reads_as_the_same_labels() {
    for file in [JSON, JSON_LINES] {
        let (source, rows) = table::read("data", file.as_bytes(), &Default::default()).unwrap();
        let mut csv = Vec::new();
        tagfall::reduce::write_rows(&mut csv, &source, &rows, &[0, 1], false).unwrap();
        assert_eq!(documents("a.csv", csv), documents("data", file));
    }
}

#[test]
fn a_second_list_of_records_is_not_dropped() {
    assert!(refusal("a.json", format!(r#"{{"train": {JSON}, "test": {JSON}}}"#)).contains(r#""train", "test""#));
    assert_eq!(documents("a", r#"{"title": "cook", "subjects": [{"uri": "a", "label": "A"}]}"#), ["a: cook"]);
}
