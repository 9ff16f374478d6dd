use std::collections::BTreeMap;

use rand::RngExt;
use rangeband_core::{Cause, Document, FILE_SIZE_LIMIT, Faults, FieldPath, decode, player_rng};
use serde::Deserialize;

#[derive(Debug, PartialEq, Deserialize)]
struct Fleet {
    name: String,
    ships: Vec<Ship>,
    #[serde(default)]
    start: Option<(f64, f64)>,
    #[serde(default)]
    stock: BTreeMap<String, u8>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Ship {
    hull: u8,
    top_speed: Speed,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Speed {
    Stopped,
    Straight(u8),
    Bank { speed: u8, left: bool },
}

const CLEAN: &str = r#"(
    name: "Été",
    ships: [
        (hull: 3, top_speed: Stopped),
        (hull: 2, top_speed: Straight(4)),
        (hull: 8, top_speed: Bank(speed: 1, left: true)),
    ],
    start: Some((914.4, -2.0)),
    stock: {"bombs": 2},
)"#;

fn read(bytes: impl AsRef<[u8]>) -> Result<Fleet, Faults> {
    Document::parse("fleet.ron", &decode("fleet.ron", bytes.as_ref())?)?.read()
}

fn summary(faults: Faults) -> Vec<(usize, usize, &'static str, Option<String>)> {
    let brief = |fault: rangeband_core::Fault| {
        let (line, column) = fault.place.map_or((0, 0), |place| (place.line, place.column));
        (line, column, fault.cause.message, fault.cause.nearest)
    };
    faults.0.into_iter().map(brief).collect()
}

#[test]
fn a_clean_file_reads_as_ron_itself_reads_it() {
    assert_eq!(read(CLEAN).unwrap(), ron::from_str(CLEAN).unwrap());
}

#[test]
fn utf_8_and_marked_utf_16_give_the_same_result_and_a_bad_byte_its_place() {
    let little: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin: Vec<u8> = CLEAN.chars().map(|c| c as u8).collect();
    let marked = [[&[0xff, 0xfe], &little[..]].concat(), [&[0xfe, 0xff], &big[..]].concat()];
    let texts = [format!("\u{feff}{CLEAN}"), CLEAN.replace('\n', "\r\n")].map(String::into_bytes);
    for bytes in marked.into_iter().chain(texts) {
        assert_eq!(read(bytes), read(CLEAN));
    }
    let mut one_bad_byte = CLEAN.as_bytes().to_vec();
    one_bad_byte.insert(CLEAN.find("bombs").unwrap(), 0xe9);
    for (bytes, line, column) in [
        (one_bad_byte, 9, 14),
        (latin, 2, 12),
        (CLEAN.replace("Été", "").bytes().flat_map(|it| [it, 0]).collect(), 1, 2),
    ] {
        assert_eq!(summary(read(bytes).unwrap_err()), [(line, column, "file-not-utf8", None)]);
    }
}

#[test]
fn lines_that_end_in_a_carriage_return_alone_are_named_as_the_cause() {
    let old_mac = format!("// My fleet\n{CLEAN}").replace('\n', "\r");
    assert_eq!(read(old_mac).unwrap_err().0[0].cause, Cause::new("file-old-line-ends"));
    let windows = CLEAN.replace('\n', "\r\n").replacen(',', "", 1);
    assert_eq!(read(windows).unwrap_err().0[0].cause, Cause::new("file-comma-missing"));
}

#[test]
fn loose_writing_gives_the_same_result() {
    let loose = r#"#![enable(implicit_some)]
        // My fleet
        Fleet(NAME: " Été ", /* three */ Ships: [
            Ship(hull: 3.0, TopSpeed: "stopped "),
            (hull: 2, top_speed: straight (4,)), // fast
            (hull: 8, top_speed: BANK(speed: 1, left: True,),),
        ], start: (914.4, -2), stock: {"bombs": 2,},
    ) // the end"#;
    assert_eq!(read(loose), read(CLEAN));
}

#[test]
fn json_gives_the_same_result() {
    let json = r#"{"name": "Été", "start": [914.4, -2], "stock": {"bombs": 2.0}, "ships": [
        {"hull": 3, "top-speed": "stopped"}, {"hull": 2, "top_speed": {"Straight": 4}},
        {"hull": 8, "top_speed": {"bank": {"speed": 1, "left": true}}}]}"#;
    assert_eq!(read(json), read(CLEAN));
    let faults = read(json.replace("\"hull\": 8", "\"hul\": 8")).unwrap_err();
    assert_eq!(summary(faults), [(3, 10, "file-unknown-field", Some("hull".into()))]);
}

#[test]
fn all_faults_are_listed_with_their_places_and_the_nearest_word() {
    let faulty = CLEAN
        .replace("name", "nmae")
        .replace("Stopped", "Stoped")
        .replace("hull: 2", "hull: 2.5")
        .replace("hull: 8", "hull: 800")
        .replace("914.4", "NaN");
    let expected = [
        (2, 5, "file-unknown-field", Some("name".into())),
        (4, 30, "file-unknown-word", Some("Stopped".into())),
        (5, 16, "file-expected-whole", None),
        (6, 16, "file-out-of-range", None),
        (8, 18, "file-expected-number", None),
    ];
    assert_eq!(summary(read(faulty).unwrap_err()), expected);
}

#[test]
fn missing_doubled_and_unfinished_things_are_placed() {
    let fault = |text: String| summary(read(text).unwrap_err()).remove(0);
    assert_eq!(fault(CLEAN.replace("hull: 2, ", "")), (5, 9, "file-missing-field", None));
    assert_eq!(fault(CLEAN.replace("hull: 2,", "hull: 2, HULL: 3,")), (5, 19, "file-field-twice", None));
    assert_eq!(fault(CLEAN.replace("\"Été\",", "\"Été\"")), (3, 5, "file-comma-missing", None));
    assert_eq!(fault(" \n".into()), (0, 0, "file-empty", None));
}

#[test]
fn a_games_own_objection_gets_the_place_of_its_value() {
    let ships = FieldPath::top().field("ships");
    let field_faults = [ships.item(2).field("top_speed").field("left"), ships.item(7)];
    let faults =
        Document::parse("fleet.ron", CLEAN).unwrap().faults(field_faults.map(|r| r.fault(Cause::new("no"))).into());
    assert_eq!(summary(faults), [(3, 12, "no", None), (6, 51, "no", None)]);
}

#[test]
fn huge_and_deep_files_are_refused() {
    assert_eq!(summary(read(vec![b' '; FILE_SIZE_LIMIT + 1]).unwrap_err())[0].2, "file-too-large");
    for depth in [30, 5000] {
        let deep = "[".repeat(depth) + &"]".repeat(depth);
        assert_eq!(summary(read(&deep).unwrap_err())[0].2, "file-too-deep");
        assert_eq!(summary(read(format!("{{\"a\": {deep}}}")).unwrap_err())[0].2, "file-too-deep");
    }
}

#[test]
fn mangled_files_never_panic_and_every_refusal_has_a_cause() {
    let mut rng = player_rng(1);
    for _ in 0..3000 {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let (from, to) = (rng.random_range(0..bytes.len()), rng.random_range(0..bytes.len()));
            match rng.random_range(0..3) {
                0 => bytes.swap(from, to),
                1 => bytes[to] = rng.random(),
                _ => bytes.truncate(to + 1),
            }
        }
        assert!(read(bytes).err().is_none_or(|faults| !faults.0.is_empty()));
    }
}

#[test]
fn a_decimal_comma_is_named_and_a_column_counts_letters() {
    let fault = |text: &str| summary(read(text).unwrap_err()).remove(0);
    assert_eq!(fault("(hull: 15,5, name: \"\")").2, "file-decimal-comma");
    assert_eq!(fault("(hull: 1, top-speed: 1)").2, "file-not-a-name");
    assert_eq!(fault(r#"{"Été": 15,5}"#), (1, 12, "file-decimal-comma", None));
    assert_eq!(fault(r#"{"Été" 1}"#), (1, 8, "file-syntax", None));
}

#[test]
fn a_word_is_guessed_only_when_it_is_near() {
    let guess = |word| Cause::unknown("", word, ["slavei", "lantern-company", "r2d2"]).nearest;
    assert_eq!(
        ["royalguardtie", "r5", "r2d3", "lantern"].map(guess),
        [None, None, Some("r2d2".into()), Some("lantern-company".into())]
    );
    assert_eq!(
        summary(read(CLEAN.replace("Stopped", "Hovering")).unwrap_err()),
        [(4, 30, "file-unknown-choice", None)]
    );
}

#[test]
fn the_marks_that_colour_words_are_dropped_from_a_name() {
    assert_eq!(read(CLEAN.replace("Été", "É\u{fdd6}té")), read(CLEAN));
}
