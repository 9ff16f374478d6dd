//! Real tournament lists are judged and priced as their file says.

mod real_lists;

use rangeband_xwing::{Library, STANDARD_POINTS, Squad};

#[test]
#[ignore = "it needs a file of squads, named by RANGEBAND_TEST_SQUADS"]
fn real_lists_are_judged_and_priced_alike_and_those_that_only_errata_bar_are_casual() {
    let (cards, mut checked, mut wrong) = (&Library::shipped().cards, 0, Vec::new());
    for (line, case, import) in real_lists::all() {
        let why = Vec::from_iter(case["why"].as_str().unwrap().split("; ").filter(|it| !it.is_empty()));
        let is_harmless = |reason: &&str| ["errata", "unsure", "low"].iter().any(|code| reason.starts_with(code));
        let casual = Squad { casual: true, ..import.squad.clone() };
        let is_right = import.missing.is_empty()
            && case["legal"] == import.faults.0.is_empty()
            && case["points"] == import.squad.points(cards)
            && why.iter().all(is_harmless) == casual.faults(STANDARD_POINTS, cards).is_empty();
        wrong.extend((!is_right).then(|| format!("line {line}: {case}\n{}", import.faults)));
        checked += 1;
    }
    assert!(wrong.is_empty() && checked > 0, "{} of {checked} differ:\n{}", wrong.len(), wrong.join("\n"));
}
