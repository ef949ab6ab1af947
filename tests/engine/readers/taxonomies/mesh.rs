use super::{MESH, outline, read, refusal};

#[test]
fn mesh_keeps_its_positions_under_named_categories() {
    let expected = [
        "A=Anatomy",
        "Anatomy=Disciplines and Occupations/Anatomy",
        "C=Diseases",
        "Cardiovascular System=Anatomy/Cardiovascular System",
        "H=Disciplines and Occupations",
        "Heart=Anatomy/Cardiovascular System/Heart",
        "Heart=Diseases/Heart",
        "Valves=Anatomy/Cardiovascular System/Heart/Valves",
    ];
    assert_eq!(outline(&read(MESH)), expected);
}

const ASCII: &str = "*NEWRECORD\nRECTYPE = D\nMH = Bones & Joints\nMN = A02\nUI = D1\n\n\
    *NEWRECORD\nRECTYPE = D\nMH = Wrist\nPRINT ENTRY = Carpus|T023|NON|EQV\nMN = A02.100\nMN = C05\nUI = D2\n\n\
    *NEWRECORD\nRECTYPE = D\nMH = Female\nUI = D3\n";
const XML: &str = "<?xml version=\"1.0\"?><!DOCTYPE DescriptorRecordSet SYSTEM \"records.dtd\"><DescriptorRecordSet>
<DescriptorRecord><DescriptorUI>D1</DescriptorUI><DescriptorName><String>Bones &amp; Joints</String></DescriptorName>
 <TreeNumberList><TreeNumber>A02</TreeNumber></TreeNumberList></DescriptorRecord>
<DescriptorRecord><DescriptorUI>D2</DescriptorUI><DescriptorName><String>Wrist</String></DescriptorName>
 <SeeRelatedList><SeeRelatedDescriptor><DescriptorReferredTo><DescriptorUI>D9</DescriptorUI>
  <DescriptorName><String>Hand</String></DescriptorName></DescriptorReferredTo></SeeRelatedDescriptor></SeeRelatedList>
 <TreeNumberList><TreeNumber>A02.100</TreeNumber><TreeNumber>C05</TreeNumber></TreeNumberList>
 <ConceptList><Concept><TermList><Term><String>Wrist</String></Term><Term><String>Carpus</String></Term></TermList>
 </Concept></ConceptList></DescriptorRecord>
<DescriptorRecord><DescriptorUI>D3</DescriptorUI><DescriptorName><String>Female</String></DescriptorName>
</DescriptorRecord></DescriptorRecordSet>";

#[test]
fn descriptor_files_give_the_trees_with_entry_terms_and_unique_ids() {
    let taxonomy = read(ASCII);
    assert_eq!(taxonomy, read(XML));
    let mut expected = outline(&read("Bones & Joints;A02\nWrist;A02.100\nWrist;C05\n"));
    expected.push("Female=Female".into());
    expected.sort();
    assert_eq!(outline(&taxonomy), expected);
    let wrist = taxonomy.concepts().iter().find(|concept| concept.id == "Wrist").unwrap();
    assert_eq!((&wrist.synonyms, &wrist.aliases), (&vec!["Carpus".into()], &vec!["D2".into()]));
}

#[test]
fn a_descriptor_file_that_is_cut_short_is_refused() {
    assert!(refusal(&XML[..XML.len() - 22]).contains("cut short"));
    assert!(refusal(&ASCII[..ASCII.len() - 8]).contains("cut short"));
}

#[test]
fn tree_numbers_may_stand_in_a_table_with_other_columns() {
    let table = "Tree Number,Desc Ui,Term\nA02,D000001,Bones\nA02.100,D000002,Wrist\n";
    assert_eq!(outline(&read(table)), ["A=Anatomy", "Bones=Anatomy/Bones", "Wrist=Anatomy/Bones/Wrist"]);
}
