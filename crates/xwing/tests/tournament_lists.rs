//! Real tournament lists are judged and priced as their file says.

mod real_lists;

use rangeband_xwing::{Import, Library, STANDARD_POINTS, Squad, Terms};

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

/// With bare names, which say nothing of ships, factions or versions.
fn as_people_write_it(squad: &Squad) -> [String; 5] {
    let cards = &Library::shipped().cards;
    let ships = squad.ships.iter().map(|ship| {
        let (pilot, points) =
            (cards.pilot_of(squad.faction(cards), ship).unwrap(), ship.points(squad.faction(cards), cards));
        let (name, names) = (&pilot.name, Vec::from_iter(ship.fitted(cards).map(|card| card.name.as_str())));
        let all = [&[name.as_str()], &names[..]].concat();
        let priced =
            String::from_iter(ship.fitted(cards).map(|card| format!("[i]{} ({})[/i]\n", card.name, card.cost)));
        [
            all.join("\n"),
            all.join("\n") + "\n",
            all.join(" + "),
            format!("{name} [{}] ({points})", names.join(", ")),
            format!("[b]{name} ({})[/b]\n{priced}", pilot.cost),
        ]
    });
    std::array::from_fn(|form| Vec::from_iter(ships.clone().map(|forms| forms[form].clone())).join("\n"))
}

/// How many questions it takes to come to this squad, if any answers do.
fn questions(text: &str, wanted: &Squad, answers: &[usize]) -> Option<usize> {
    let terms = Terms { answers, ..Terms::new(STANDARD_POINTS, &Library::shipped().cards) };
    let import = Import::open("list", text, terms).unwrap().remove(0);
    match &import.doubt {
        Some(doubt) => (0..doubt.choices.len()).find_map(|nth| questions(text, wanted, &[answers, &[nth]].concat())),
        None => import.accepted().ok().filter(|squad| squad == wanted).map(|_| answers.len()),
    }
}

#[test]
#[ignore = "it needs a file of squads, named by RANGEBAND_TEST_SQUADS"]
fn a_real_list_as_text_is_read_rightly_or_asked_about_and_never_misread() {
    let (squads, mut asked, mut wrong) = (real_lists::legal(), [0; 5], Vec::new());
    let sample = squads.iter().step_by(10);
    for (_, squad) in sample.clone() {
        for (form, text) in as_people_write_it(squad).into_iter().enumerate() {
            match questions(&text, squad, &[]) {
                Some(questions) => asked[form] += usize::from(questions > 0),
                None => wrong.push(text),
            }
        }
    }
    println!("of {} lists in each form, {asked:?} bring a question", sample.len());
    assert!(
        wrong.is_empty(),
        "{} are misread:\n{}",
        wrong.len(),
        wrong.join("\n--\n").replace('\n', " | ").replace("| -- |", "\n")
    );
}
