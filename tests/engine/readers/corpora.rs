//! Corpora as other tools export them.

use tagfall::corpus::{self, ReadOptions};
use tagfall::table::{self, File};

use super::{documents, documents_with, refusal, sheet, workbook};

#[test]
fn an_empty_label_column_never_gives_way_to_another() {
    let texts = ["Elbows,We bent many elbows and wrote it down", "Knees,We tapped many knees and wrote it down"];
    let cases = [("label", ""), ("Category", "\u{a0}"), ("tags", "[]"), ("code", "NA"), ("my coding", "")];
    for (name, blank) in cases {
        let file = format!("title,abstract,{name}\n{}", texts.map(|text| format!("{text},{blank}\n")).concat());
        assert!(refusal("a.csv", file).contains(&format!("the column \"{name}\" is empty")), "{name}");
    }
    assert!(refusal("a.csv", "text,label,topic\nchef,,food\nbaker,,food\n").contains("\"label\" is empty"));
    assert!(refusal("a.csv", "id,text,label\n1,,cook\n").contains("\"text\" is empty"));
    assert!(refusal("a.csv", "text,level 1,level 2\nchef,,\n").contains("\"level 1\" is empty"));
    assert!(refusal("a.json", r#"[{"text": "chef", "kind": "a", "labels": []}]"#).contains("\"labels\" is empty"));
    assert!(
        refusal("a.csv", format!("title,abstract\n{}", texts.join("\n"))).contains("which column holds the labels")
    );

    let chosen = ReadOptions { label_columns: vec!["topic".into()], ..Default::default() };
    assert_eq!(documents_with("a.csv", "text,label,topic\nchef,,food\n", &chosen), ["food: chef"]);
    assert_eq!(documents("a.csv", "text,label,tags,notes\nchef,cook,,\n"), ["cook: chef"]);
}

#[test]
fn annif_has_a_csv_and_a_folder() {
    let csv = "document_id,text,subject_uris\na,a town,\"<http://x.org/Perry,_Ohio> <urn:x:2>\"\nb,a pear,<urn:x:2>\n";
    assert_eq!(documents("a.csv", csv), ["http://x.org/Perry,_Ohio+urn:x:2: a town", "urn:x:2: a pear"]);

    let files = [
        ("1.txt", "a pear"),
        ("1.tsv", "<http://x.org/1>\tpear\r\n<http://x.org/2>\tfruit\t1.2\r\n"),
        ("more/2.txt", "a plum"),
        ("more/2.key", "stone fruit\n"),
        ("3.txt", "a fig"),
    ];
    let (files, options) =
        (files.map(|(name, text)| File { name: name.into(), bytes: text.into() }), ReadOptions::default());
    let (source, rows) = table::read_folder("docs", &files, &options.table()).unwrap();
    let (corpus, _) = corpus::from_rows(source, rows, &options).unwrap();
    let found: Vec<_> = corpus.documents.iter().map(|one| format!("{}: {}", one.labels.join("+"), one.text)).collect();
    assert_eq!(found, ["http://x.org/1+http://x.org/2: a pear", ": a fig", "stone fruit: a plum"]);
}

#[test]
fn pubmed_gives_the_same_of_books_and_translations_in_both_formats() {
    let book = |pmid, chapter| {
        let book = "<Book><BookTitle>Joints</BookTitle></Book>";
        format!(
            "<PubmedBookArticle><BookDocument><PMID>{pmid}</PMID>{book}{chapter}</BookDocument></PubmedBookArticle>"
        )
    };
    let article = "<PubmedArticle><MedlineCitation><PMID>3</PMID><Abstract><AbstractText>Bent.</AbstractText></Abstract>\
        <OtherAbstract><AbstractText>Doblado.</AbstractText></OtherAbstract></MedlineCitation></PubmedArticle>";
    let xml = format!(
        "<PubmedArticleSet>{}{}{article}</PubmedArticleSet>",
        book(1, ""),
        book(2, "<ArticleTitle>Knees</ArticleTitle>")
    );
    let medline =
        "PMID- 1\nBTI - Joints\n\nPMID- 2\nTI  - Knees\nBTI - Joints\n\nPMID- 3\nAB  - Bent.\nOAB - Doblado.\n";
    for file in [&xml, medline] {
        let (_, rows) = table::read("a", file.as_bytes(), &Default::default()).unwrap();
        assert_eq!(
            rows.iter().map(|row| row.cells.join("|")).collect::<Vec<_>>(),
            ["1|Joints|||", "2|Knees|||", "3||Bent.||"]
        );
    }
}

#[test]
fn a_surveys_questions_are_no_records() {
    let (names, questions) =
        (["ResponseId", "Q2", "Q2 - Topics"], ["Response ID", "What could be better?", "Q2 - Topics"]);
    let ids = r#""{""ImportId"":""_recordId""}","{""ImportId"":""QID2_TEXT""}","{""ImportId"":""QID2_Topics""}""#;
    let answers = [["R_1", "cheaper tickets", "Price"], ["R_2", "more buses", "Times"]];
    let records = answers.map(|answer| answer.join(",")).join("\n");
    let files = [
        format!("{}\n{}\n{ids}\n{records}", names.join(","), questions.join(",")).into_bytes(),
        workbook(&[("Sheet0", sheet(&[&names, &questions, &answers[0], &answers[1]]))]),
    ];
    let options = |text: &str| ReadOptions {
        text_columns: vec![text.into()],
        label_columns: vec!["Q2 - Topics".into()],
        ..Default::default()
    };
    for file in files {
        assert_eq!(table::read("a.csv", &file, &Default::default()).unwrap().1.len(), 2);
        for text in ["Q2", "What could be better?"] {
            assert_eq!(documents_with("a.csv", &file, &options(text)), ["Price: cheaper tickets", "Times: more buses"]);
        }
    }
    let monkey = format!("Respondent ID,Q2,Q2 - Topics\n,Open-Ended Response,Response\n{records}");
    assert_eq!(documents_with("a.csv", monkey, &options("Q2")).len(), 2);
}

#[test]
fn commas_after_fasttexts_labels_are_no_part_of_them() {
    let files = [
        "__label__a, __label__b green, sweet\n__label__b purple\n",
        "__label__a __label__b , green, sweet\n__label__b , purple\n",
        "__label__a,__label__b green, sweet\n__label__b purple\n",
        "__label__a __label__b,green, sweet\n__label__b,purple\n",
    ];
    for (file, name) in files.into_iter().flat_map(|file| [(file, "a.txt"), (file, "a.csv")]) {
        assert_eq!(documents(name, file), ["a+b: green, sweet", "b: purple"], "{file}");
    }
    assert_eq!(documents("a.txt", "__label__Perry,_Ohio a town\n"), ["Perry,_Ohio: a town"]);
    assert_eq!(documents("a.csv", "label,text\n__label__a,green\n__label__b,red\n").len(), 2);
}

#[test]
fn svmlight_labels_are_numbers_and_a_bare_feature_is_one() {
    let spelled_out = documents("a", "1 2:1 3:1\n1,-1 4:1 7:0.5\n-1 9:1\n");
    assert_eq!(spelled_out.len(), 3);
    for file in ["+1 2 3\n1.0, -1 4 7:0.5\n-1.00 9:1\n", "3 10 2\n1 2:1 3\n1,-1 4 7:0.5\n-1 9\n"] {
        assert_eq!(documents("a", file), spelled_out);
    }
}
