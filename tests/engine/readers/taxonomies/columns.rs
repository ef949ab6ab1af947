use tagfall::OptionName;
use tagfall::taxonomy::{self, TaxonomyOptions};

use super::{TURTLE, check, outline, read, read_with, understood};

const TRADES: &str = "7=Crafts | 71=Crafts/Roofers | 72=Crafts/Welders";

fn choosing(id: Option<&str>, name: Option<&str>, parent: Option<&str>) -> TaxonomyOptions {
    let [id_column, name_column, parent_column] = [id, name, parent].map(|column| column.map(String::from));
    TaxonomyOptions { id_column, name_column, parent_column, ..Default::default() }
}

#[test]
fn ids_and_names_are_told_from_definitions_levels_and_bookkeeping() {
    let files = [
        "conceptType,conceptUri,code,preferredLabel,status,description\nGroup,http://x/a,7,Crafts,released,They work by hand.\n\
         Group,http://x/b,71,Roofers,released,They lay tiles.\nGroup,http://x/c,72,Welders,released,They join metal.\n",
        "Trade Group,Trade Code,Trade Title,Trade Definition\nMajor,7,Crafts,\nDetailed,71,Roofers,Lay tiles\nDetailed,72,Welders,Join metal\n",
        "Level,TSC 08 Code,Title EN,Definition,Tasks include\n1,7,Crafts,Handwork,Making\n2,71,Roofers,Roof work,Tiling\n2,72,Welders,Metal work,Joining\n",
        "Order,Level,Code,Parent,Description,This item includes,Reference to TSC\n901,1,7,,Crafts,All handwork,C\n902,2,71,7,Roofers,Thatch,C1\n903,2,72,7,Welders,Brazing,C2\n",
        "Seq. No.,2022 TSC Code,2022 TSC Title\n1,7,Crafts\n2,71,Roofers\n3,72,Welders\n",
        "Change Indicator,TSC Code,TSC Title\n,7,CraftsT\n*,71,RoofersT \n,72,Welders\n* = a new title,,\n",
        "Schlüssel;Beruf;Erläuterung\n7;Crafts;Alles\n71;Roofers;Dächer\n72;Welders;Metall\n",
        "Trade,Ref,Description\nCrafts,7,These people make things by hand.\nRoofers,71,These people lay tiles.\nWelders,72,These people join metal.\n",
        "code,description,unit\n7,Crafts,hours\n71,Roofers,hours\n72,Welders,days\n",
        "code,short title,long title\n7,Cr.,Crafts\n71,Roof.,Roofers\n72,Weld.,Welders\n",
        "id,code,name\n1,7,Crafts\n2,71,Roofers\n3,72,Welders\n",
        ",code,name\n0,7,Crafts\n1,71,Roofers\n2,72,Welders\n",
        "code,name\n7,Crafts\n71,Roofers\n72,Welders\n\nSource: the guild\n",
        "code,name\n7.0,Crafts\n71.0,Roofers\n72.0,Welders\n",
        "Gruppe,Code,Titel\nHaupt,7,Crafts\nFein,71,Roofers\nFein,72,Welders\n",
        "代码,名称\n7,Crafts\n71,Roofers\n72,Welders\n",
        "Szám,Megnevezés\n7,Crafts\n71,Roofers\n72,Welders\n",
        "TSCFamily,TSCCode,TSCTitle\n=\"7\",=\"7\",Crafts\n=\"7\",=\"71\",Roofers\n=\"7\",=\"72\",Welders\n",
        "code\tname\n7\tCrafts\n71\tRoofers\n72\tWelders\n",
    ];
    check(&files.map(|file| (file, TRADES)));
    check(&[
        ("intent,description\ncard_lost,Lost card\npin_reset,New PIN\n", "card_lost=Lost card | pin_reset=New PIN"),
        ("topic,wording\nbilling,Bills and fees\nrefunds,Money back\n", "billing=Bills and fees | refunds=Money back"),
        ("name,description\nRoofers,They lay tiles\nWelders,They join metal\n", "Roofers=Roofers | Welders=Welders"),
        ("name,count\nRoofers,12\nWelders,120\n", "Roofers=Roofers | Welders=Welders"),
    ]);
}

#[test]
fn parents_are_found_by_what_they_refer_to() {
    let files = [
        "Key,Parent key,Code,Title\n500,,7,Crafts\n501,500,71,Roofers\n502,500,72,Welders\n",
        "code,name,parent name,parent code,has parent\n7,Crafts,,,no\n71,Roofers,Crafts,7,yes\n72,Welders,Crafts,7,yes\n",
        "section,tscode,description,parent,level\nI,7,Crafts,7,1\nI,71,Roofers,7,2\nI,72,Welders,7,2\n",
        "id,parent,name\n7,,Crafts\n71,７,Roofers\n72,7,Welders\nTotal,14,\n",
        "id,name,broaderId,broaderLabel\n71,Roofers,7,Crafts\n72,Welders,7,Crafts\n",
        "Ids\t\t\tTiers\t\nUnique ID\tParent\tName\tTier 1\tTier 2\n7\t\tCrafts\tCrafts\t\n71\t7\tRoofers\tCrafts\tRoofers\n72\t7\tWelders\tCrafts\tWelders\n",
    ];
    check(&files.map(|file| (file, TRADES)));
    check(&[
        (
            "id,name,under\nx9,Crafts,\nk2,Roofers,x9\nm4,Welders,x9\n",
            "x9=Crafts | k2=Crafts/Roofers | m4=Crafts/Welders",
        ),
        ("id,name,priority\n1,Crafts,1\n2,Roofers,1\n3,Welders,2\n", "1=Crafts | 2=Roofers | 3=Welders"),
        ("id,parent,name\n07,NULL,Crafts\n071,7,Roofers\n", "07=Crafts | 071=Crafts/Roofers"),
        (
            "name,parent\nOther,Food\nOther,Tools\n",
            "Food=Food | Tools=Tools | Food > Other=Food/Other | Tools > Other=Tools/Other",
        ),
        (
            "name,parent\nFood,\nFruit,Food\nPears,Food > Fruit\nFigs,Food > Fruit\n",
            "Food=Food | Food > Fruit=Food/Fruit | Food > Fruit > Pears=Food/Fruit/Pears | Food > Fruit > Figs=Food/Fruit/Figs",
        ),
    ]);
}

#[test]
fn two_sensible_readings_are_refused_until_a_column_is_chosen() {
    let unclear = [
        (
            "code,trade,guild\n7,Crafts,Makers\n71,Roofers,Tilers\n72,Welders,Smiths\n",
            OptionName::TaxonomyNameColumn,
            r#""trade", "guild""#,
            choosing(None, Some("Trade"), None),
        ),
        (
            "TSC code,UTC code,title\n7,A1,Crafts\n71,B4,Roofers\n72,B5,Welders\n",
            OptionName::TaxonomyIdColumn,
            r#""TSC code", "UTC code""#,
            choosing(Some("1"), None, None),
        ),
        (
            "id,code,name\n71,7,Crafts\n72,71,Roofers\n73,72,Welders\n",
            OptionName::TaxonomyIdColumn,
            r#""id", "code""#,
            choosing(Some("code"), None, None),
        ),
    ];
    for (file, option, columns, choice) in unclear {
        let error = taxonomy::read("tree", file.as_bytes(), &TaxonomyOptions::default()).unwrap_err();
        assert_eq!((error.code(), error.option()), ("CHOOSE_COLUMN", Some(option)));
        assert!(error.to_string().ends_with(columns), "{error}");
        assert_eq!(outline(&read_with(file, &choice).0), ["71=Crafts/Roofers", "72=Crafts/Welders", "7=Crafts"]);
    }
}

#[test]
fn chosen_columns_overrule_and_may_be_none() {
    let file = "code,name,nickname,guild\n7,Crafts,Hands,North\n71,Roofers,Tops,North\n";
    let read = |options| outline(&read_with(file, &options).0);
    assert_eq!(
        read(choosing(None, Some("nickname"), Some("guild"))),
        ["71=North/Tops", "7=North/Hands", "North=North"]
    );
    assert_eq!(read(choosing(None, None, Some(""))), ["71=Roofers", "7=Crafts"]);
    assert_eq!(read(choosing(Some("name"), Some(""), Some(""))), ["Crafts=Crafts", "Roofers=Roofers"]);
    let refusal = |file: &str| {
        taxonomy::read("tree", file.as_bytes(), &choosing(Some("ref"), None, None)).unwrap_err().to_string()
    };
    assert!(refusal(file).contains(r#"no column "ref"; choose from "code", "name""#));
    assert!(refusal(TURTLE).contains("no table"));
}

#[test]
fn the_report_tells_the_columns_some_paths_and_what_was_left_out() {
    let file = "uri,code,title,altLabels,hiddenLabels\nhttp://x/a,7,Crafts,,\nhttp://x/b,71,Roofers,\"Tilers\nSlaters\",Roofies\nSee the notes,,,,\n";
    let report = understood(file);
    let columns = report.columns.unwrap();
    assert_eq!(
        (columns.id.unwrap(), columns.name.unwrap(), columns.aliases),
        ("code".into(), "title".into(), vec!["uri".into()])
    );
    assert_eq!((report.examples, report.note_lines), (vec![("71".into(), "Crafts > Roofers".into())], vec![5]));
    assert_eq!(understood("id,parent,name\n7,,Crafts\n71,7,Roofers\n72,77,Welders\n").unnamed, ["77"]);
    assert_eq!(read(file).concepts()[1].synonyms, ["Tilers", "Slaters", "Roofies"]);
}
