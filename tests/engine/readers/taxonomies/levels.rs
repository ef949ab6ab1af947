use super::check;

const CODED: &str = "A=Metal | 24=Metal/Casting | 241=Metal/Casting/Iron | 242=Metal/Casting/Brass | B=Wood | 16=Wood/Sawing | 161=Wood/Sawing/Planks";
const NAMED: &str =
    "Metal=Metal | Metal > Iron=Metal/Iron | Metal > Other=Metal/Other | Wood=Wood | Wood > Other=Wood/Other";

#[test]
fn levels_of_codes_may_be_filled_in_or_stand_as_a_staircase() {
    let files = [
        "Section,Division,Group,Activity\nA,,,Metal\n,24,,Casting\n,,241,Iron\n,,242,Brass\nB,,,Wood\n,16,,Sawing\n,,161,Planks\n",
        "The trades,,,\n\nOben,Mitte,Unten,\nA,,,Metal\n,24,,Casting\n,,241,Iron\n,,242,Brass\nB,,,Wood\n,16,,Sawing\n,,161,Planks\n\nNote: as of May,,,\n",
        "Activity,Group,Section,Division\nMetal,,A,\nCasting,,,24\nIron,241,,\nBrass,242,,\nWood,,B,\nSawing,,,16\nPlanks,161,,\n",
        "A,Metal,,\n,24,Casting,\n,,241,Iron\n,,242,Brass\nB,Wood,,\n,16,Sawing,\n,,161,Planks\n",
        "Section,Division,Group,Title\nA,,,Metal\nA,24,,Casting\nA,24,241,Iron\nA,24,242,Brass\nB,,,Wood\nB,16,,Sawing\nB,16,161,Planks\n",
        "Segment,Segment Title,Family,Family Title,Commodity,Commodity Title\nA,Metal,24,Casting,241,Iron\nA,Metal,24,Casting,242,Brass\nB,Wood,16,Sawing,161,Planks\n",
        "edition,major,major_label,minor,minor_label,unit,description\nT-08,A,Metal,24,Casting,241,Iron\nT-08,A,Metal,24,Casting,242,Brass\nT-08,B,Wood,16,Sawing,161,Planks\n",
        "code,title,division code,division title,section code,section title\n241,Iron,24,Casting,A,Metal\n242,Brass,24,Casting,A,Metal\n161,Planks,16,Sawing,B,Wood\n",
        "Section code,Section name,Division code,Division name,Code,Name\nA,Metal,24,Casting,241,Iron\n,,,,242,Brass\nB,Wood,16,Sawing,161,Planks\n",
        "Level 0 URI,Level 0 preferred term,Level 1 URI,Level 1 preferred term,Level 2 URI,Level 2 preferred term,Description\n\
         A,Metal,,,,,\nA,Metal,24,Casting,241,Iron,Pouring iron\nA,Metal,24,Casting,242,Brass,Pouring brass\nB,Wood,16,Sawing,161,Planks,Cutting logs\n",
        "URI,QCode (flat),Level1/Code,Level2/Code,Level3/Code,Name (de),Name (en-GB),Definition (en-GB)\nhttp://x/A,A,A,,,Metall,Metal,All ores\n\
         http://x/24,24,,24,,Guss,Casting,Moulds\nhttp://x/241,241,,,241,Eisen,Iron,Grey\nhttp://x/242,242,,,242,Messing,Brass,Yellow\n\
         http://x/B,B,B,,,Holz,Wood,Trees\nhttp://x/16,16,,16,,Sägen,Sawing,Mills\nhttp://x/161,161,,,161,Bretter,Planks,Flat\n",
        "Key,Segment,Segment Title,Family,Family Title,Family Definition,Commodity,Commodity Title\n900,A,Metal,,,,,\n901,A,Metal,24,Casting,Moulds,,\n\
         902,A,Metal,24,Casting,Moulds,241,Iron\n903,A,Metal,24,Casting,Moulds,242,Brass\n904,B,Wood,16,Sawing,Mills,161,Planks\n",
        "code,name,path\nA,Metal,A\n24,Casting,A > 24\n241,Iron,A > 24 > 241\n242,Brass,A > 24 > 242\nB,Wood,B\n16,Sawing,B > 16\n161,Planks,B > 16 > 161\n",
    ];
    check(&files.map(|file| (file, CODED)));
}

#[test]
fn levels_of_names_make_paths() {
    let files = [
        "Category,Subcategory\nMetal,Iron\nMetal,Other\nWood,Other\n",
        "Category,Subcategory,Description\nMetal,Iron,Grey and hard\n,Other,All the rest\nWood,Other,Any timber\n",
        "Oberkategorie;Unterkategorie\nMetal;Iron\nMetal;Other\nWood;Other\n",
        "Tier 1,Tier 2,Tier 3\nMetal,Iron,N/A\nMetal,Other,N/A\nWood,Other,N/A\n",
        "Metal,\n,Iron\n,Other\nWood,\n,Other\n",
        "level,name\n1,Metal\n2,Iron\n2,Other\n1,Wood\n2,Other\n",
    ];
    check(&files.map(|file| (file, NAMED)));
}

#[test]
fn a_rows_own_concept_lies_beneath_its_groups() {
    check(&[
        (
            "id,name,category\n5,Iron,Metal\n8,Brass,Metal\n9,Oak,Wood\n",
            "Metal=Metal | Wood=Wood | 5=Metal/Iron | 8=Metal/Brass | 9=Wood/Oak",
        ),
        (
            "Metal,Iron\nMetal,Tin\nWood,Oak\n",
            "Metal=Metal | Wood=Wood | Metal > Iron=Metal/Iron | Metal > Tin=Metal/Tin | Wood > Oak=Wood/Oak",
        ),
        (
            "Net,Code,Label\nPrice,14,Dear\nPrice,15,Cheap\nStaff,26,Rude\nStaff,27,Slow\n",
            "Price=Price | 14=Price/Dear | 15=Price/Cheap | Staff=Staff | 26=Staff/Rude | 27=Staff/Slow",
        ),
        (
            "Theme,Sub-theme,Code\nCost,Fees,Hidden fees\nCost,Fees,High fees\nStaff,Manner,Rude\n",
            "Cost=Cost | Cost > Fees=Cost/Fees | Hidden fees=Cost/Fees/Hidden fees | High fees=Cost/Fees/High fees | Staff=Staff | Staff > Manner=Staff/Manner | Rude=Staff/Manner/Rude",
        ),
        ("id,name,status\n5,Iron,new\n8,Brass,new\n9,Oak,old\n", "5=Iron | 8=Brass | 9=Oak"),
        (
            "iscoGroup,preferredLabel,code\n7212,welder,7212.3\n7212,spot welder,7212.3.1\n7212,brazier,7212.1\n7121,roofer,7121.1\n",
            "7212=7212 | 7121=7121 | 7212.3=7212/welder | 7212.3.1=7212/welder/spot welder | 7212.1=7212/brazier | 7121.1=7121/roofer",
        ),
        (
            "code,name,major group\n1,Metal,1\n11,Iron,1\n111,Steel,1\n2,Wood,2\n21,Oak,2\n",
            "1=Metal | 11=Metal/Iron | 111=Metal/Iron/Steel | 2=Wood | 21=Wood/Oak",
        ),
    ]);
}

#[test]
fn codes_that_start_anew_do_not_merge_concepts() {
    let header = "L1 code,L1 name,L2 code,L2 name\n";
    check(&[
        (
            &format!("{header}1,Metal,1,Iron\n1,Metal,2,Brass\n2,Wood,1,Oak\n"),
            "1=Metal | 2=Wood | 1.1=Metal/Iron | 1.2=Metal/Brass | 2.1=Wood/Oak",
        ),
        (
            &format!("{header}1,Metal,1,Iron\n1,Metal,2,Brass\n2,Wood,3,Oak\n"),
            "Metal=Metal | Wood=Wood | 1=Metal/Iron | 2=Metal/Brass | 3=Wood/Oak",
        ),
    ]);
}

#[test]
fn a_column_of_depths_counts_only_in_the_order_of_an_outline() {
    check(&[
        ("Code,Tier,Category\nx7,Tier 1,Metal\nb2,Tier 2,Iron\nq5,Tier 1,Wood\n", "x7=Metal | b2=Metal/Iron | q5=Wood"),
        (
            "code,level,name\n1,1,Metal\n2,1,Wood\n11,2,Iron\n21,2,Oak\n",
            "1=Metal | 11=Metal/Iron | 2=Wood | 21=Wood/Oak",
        ),
        ("code,level,name\nx7,1,Metal\nq5,1,Wood\nb2,2,Iron\n", "x7=Metal | q5=Wood | b2=Iron"),
        (
            "Group,Code,Title\nMajor,29-0000,Health\nBroad,29-1210,Doctors\nDetailed,29-1211,Surgeons\nDetailed,29-1221,Dentists\n",
            "29-0000=Health | 29-1210=Health/Doctors | 29-1211=Health/Doctors/Surgeons | 29-1221=Health/Doctors/Dentists",
        ),
    ]);
}
