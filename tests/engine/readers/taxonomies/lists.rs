use super::check;

const CODED: &str = "K10=Sprain | K100=Sprain/Sprain, left | K101=Sprain/Sprain, right | K20=Bruise, any";
const NAMED: &str =
    "Metal=Metal | Metal > Iron=Metal/Iron | Metal > Other=Metal/Other | Wood=Wood | Wood > Other=Wood/Other";

#[test]
fn a_line_may_begin_with_its_code() {
    let files = [
        "K10     Sprain\nK100    Sprain, left\nK101    Sprain, right\nK20     Bruise, any\n",
        "Code    Description\n----    -----------\nK10     Sprain\nK100    Sprain, left\nK101    Sprain, right\nK20     Bruise, any\n",
        "K10 - Sprain\nK100 - Sprain, left\nK101 - Sprain, right\nK20 - Bruise, any\n",
        "K10. Sprain\n  K100. Sprain, left\n  K101. Sprain, right\nK20. Bruise, any\n",
        "00001 K10     0 Sprain     Sprain\n00002 K100    1 Sprain, l  Sprain, left\n00003 K101    1 Sprain, rt Sprain, right\n00004 K20     1 Bruise     Bruise, any\n",
        "# Format: id : path\nK10  : Sprain\nK100 : Sprain > Sprain, left\nK101: Sprain > Sprain, right\nK20  : Bruise, any\n",
        "K10;Sprain;\nK100;Sprain;Sprain, left\nK101;Sprain;Sprain, right\nK20;Bruise, any;\n",
    ];
    check(&files.map(|file| (file, CODED)));
    check(&[(
        "3D Printing\nWelding\n4x4 Repair\n",
        "3D Printing=3D Printing | Welding=Welding | 4x4 Repair=4x4 Repair",
    )]);
}

#[test]
fn indentation_and_nesting_make_an_outline() {
    let files = [
        "Metal\n  Iron\n  Other\nWood\n  Other\n",
        "Metal\n\tIron\n\tOther\nWood\n\tOther\n",
        "- Metal\n    - Iron\n    - Other\n- Wood\n    - Other\n",
        r#"{"Metal": ["Iron", "Other"], "Wood": {"Other": {}}}"#,
        r#"[{"name": "Metal", "children": [{"name": "Iron"}, {"name": "Other"}]}, {"name": "Wood", "children": [{"name": "Other"}]}]"#,
        r#"{"version": 2, "topics": [{"title": "Metal", "subtopics": ["Iron", "Other"]}, {"title": "Wood", "subtopics": ["Other"]}]}"#,
        r#"["Metal > Iron", "Metal > Other", "Wood > Other"]"#,
    ];
    check(&files.map(|file| (file, NAMED)));
    check(&[
        (
            r#"{"id": "m", "name": "Metal", "children": [{"id": "i", "name": "Iron", "synonyms": ["Fe"]}]}"#,
            "m=Metal | i=Metal/Iron",
        ),
        (
            r#"{"sets": [{"name": "All", "categories": [{"id": "m", "name": "Metal", "parent_id": null, "children": [{"id": "i", "name": "Iron"}]},
            {"id": "i", "name": "Iron", "parent_id": "m", "children": []}]}]}"#,
            "m=Metal | i=Metal/Iron",
        ),
        (r#"{"7": "Crafts", "71": "Roofers", "72": "Welders"}"#, "7=Crafts | 71=Crafts/Roofers | 72=Crafts/Welders"),
        (r#"{"m": {"name": "Metal"}, "i": {"name": "Iron", "parent": "m"}}"#, "m=Metal | i=Metal/Iron"),
        ("Metal\n Iron\nWood\nStone\n", "Metal=Metal | Iron=Iron | Wood=Wood | Stone=Stone"),
    ]);
}
