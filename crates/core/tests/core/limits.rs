use rangeband_core::{
    Document, FAULT_LIMIT, FILE_SIZE_LIMIT, Faults, Loaded, Record, STEP_LIMIT, SaveFault, same_word,
};

use crate::guessing::{Command, Guessing, HIDER, ROLLER};

/// With a die so large that it never ends.
fn rolled(rolls: usize) -> Record<Guessing> {
    let mut record = Record::new(u32::MAX, 7).unwrap();
    record.play(HIDER, Command::Hide(3)).unwrap();
    (0..rolls).for_each(|_| _ = record.play(ROLLER, Command::Roll).unwrap());
    record
}

fn first(faults: Faults) -> (&'static str, Option<(usize, usize)>) {
    (faults.0[0].cause.message, faults.0[0].place.map(|place| (place.line, place.column)))
}

fn refusal(text: &str) -> (&'static str, Option<(usize, usize)>) {
    first(Document::parse("file", text).unwrap_err())
}

#[test]
fn a_file_with_too_many_bytes_or_values_or_too_long_a_text_is_refused() {
    assert_eq!(refusal(&format!("(){}", " ".repeat(1 << 20))), ("file-too-large", None));
    assert_eq!(refusal(&format!("[{}]", "0,".repeat(50_001))), ("file-too-many-values", None));
    let named = |length| format!("(\nname: \"{}\")", "a".repeat(length));
    assert!(Document::parse("file", &named(10_000)).is_ok());
    assert_eq!(refusal(&named(10_001)), ("file-text-too-long", Some((2, 7))));
}

#[test]
fn a_list_of_faults_ends_by_saying_that_there_are_more() {
    let faults = |count| Document::parse("file", &format!("[{}]", "Rool,".repeat(count)))?.read::<Vec<Command>>();
    assert!(faults(FAULT_LIMIT).unwrap_err().0.iter().all(|fault| fault.cause.message == "file-unknown-word"));
    let Faults(found) = faults(5000).unwrap_err();
    assert_eq!((found.len(), found[FAULT_LIMIT].cause.message), (FAULT_LIMIT + 1, "file-too-many-faults"));
}

#[test]
fn padding_does_not_make_an_id_of_any_length() {
    assert!(same_word("a b", "A-B") && !same_word("ab", &format!("a{}b", "-".repeat(300))));
}

#[test]
fn json_says_what_it_does_not_allow_and_where() {
    assert_eq!(refusal("{\"é\": 1,\n}"), ("file-json-last-comma", Some((1, 8))));
    assert_eq!(refusal("{\n\"a\": [1, 2, ]}"), ("file-json-last-comma", Some((2, 11))));
    assert_eq!(refusal("{\n  // mine\n\"a\": 1}"), ("file-json-comment", Some((2, 3))));
    assert_eq!(refusal("{\"a\": 1 /* mine */}"), ("file-json-comment", Some((1, 9))));
    assert_eq!(refusal("{\"a\": 1} // mine"), ("file-json-comment", Some((1, 10))));
    assert_eq!(refusal("{\"a\": }").0, "file-syntax");
}

#[test]
fn a_save_past_a_limit_is_refused_before_it_is_read() {
    let text = rolled(0).to_save();
    let with = |old, new: String| first(Loaded::<Guessing>::from_save("save", &text.replace(old, &new)).unwrap_err()).0;
    assert_eq!(with("], end", "(),".repeat(STEP_LIMIT) + "], end"), "save-too-many-steps");
    assert_eq!(with("Hid(3)", "A,".repeat(250_001)), "save-too-many-events");
    assert_eq!(with("Hid(3)", format!("[{}]", "0,".repeat(1_000_000))), "file-too-many-values");
    assert_eq!(with("Hid(3)", " ".repeat(FILE_SIZE_LIMIT)), "file-too-large");
}

#[test]
fn play_stops_at_the_last_step_that_a_save_can_hold() {
    let mut record = Record::<Guessing>::new(1000, 7).unwrap();
    record.notes.name = "\u{10FFFF}".repeat(100_000);
    while record.play(HIDER, Command::Dither).is_ok() {}
    assert_eq!(record.history().steps().len(), STEP_LIMIT);
    let loaded = Loaded::<Guessing>::from_save("save", &record.to_save()).unwrap();
    assert_eq!((&loaded.save_faults[..], loaded.history.steps().len()), (&[] as &[SaveFault<_>], STEP_LIMIT));
    assert!(record.undo() && record.play(HIDER, Command::Hide(1)).is_ok());
}

#[test]
fn a_very_long_game_still_has_every_position() {
    let (mut long, short) = (rolled(2_200), rolled(100));
    assert_eq!(long.position(101), short.game());
    assert_eq!(long.branch(70, 1).game(), short.position(70));
    (0..2_190).for_each(|_| assert!(long.undo()));
    assert_eq!(long.game(), short.position(11));
    while long.redo().is_some() {}
    assert_eq!((long.position(30), long.game()), (short.position(30), rolled(2_200).game()));
}
