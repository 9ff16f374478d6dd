//! French that would mislead: two actions under one word, and verbs that disagree with a name.

use std::collections::BTreeSet;

use rangeband_assets as assets;

use crate::*;

/// With plain spaces, to be easy to compare.
fn french(id: &str, values: Option<&FluentArgs>) -> String {
    message_in(Language::French, id, values).unwrap().replace('\u{a0}', " ")
}

/// Every line of the French messages, as it is written.
fn lines() -> Vec<String> {
    let lines = assets::folder("locales/fr").into_iter().flat_map(|(_, text)| text.lines());
    lines.filter(|line| !line.starts_with('#')).map(|line| line.replace('\u{a0}', " ")).collect()
}

fn verb(id: &str) -> String {
    french(id, Some(&values!(step = 3))).split(' ').next().unwrap().to_owned()
}

#[test]
fn different_actions_have_different_verbs() {
    let actions = [
        "cancel",
        "undo",
        "redo",
        "undo-no",
        "menu-continue",
        "computer-resume",
        "sa-take-back",
        "play-again",
        "replay-open",
        "replay-branch",
        "review-retry",
        "skip",
        "pw-pass",
    ];
    let verbs = actions.map(verb);
    assert_eq!(BTreeSet::from_iter(&verbs).len(), actions.len(), "{verbs:?}");
}

#[test]
fn one_action_keeps_its_verb() {
    let alike = [
        ("undo", "undo-yes"),
        ("undo", "control-undo"),
        ("cancel", "pw-act-cancel"),
        ("computer-resume", "game-menu-resume"),
        ("computer-resume", "sa-resume"),
        ("replay-branch", "replay-deal-again"),
        ("review-retry", "sa-verdict-yours-retry"),
    ];
    for (one, other) in alike {
        assert_eq!(verb(one), verb(other), "{one}, {other}");
    }
}

#[test]
fn the_undo_question_has_buttons_that_say_what_they_do() {
    assert_eq!(["undo-no", "undo-yes"].map(|id| french(id, None)), ["Retour au jeu", "Défaire le coup"]);
}

#[test]
fn a_ship_that_escapes_does_not_blow_up() {
    assert_eq!(french("sa-won", None), "Le vaisseau est sain et sauf");
    let blown_up = Vec::from_iter(lines().into_iter().filter(|line| line.contains("vaisseau saute")));
    assert!(blown_up.is_empty(), "{blown_up:#?}");
}

#[test]
fn verbs_hold_for_a_plural_name() {
    let [troopers, shields, sensors] =
        ["Troopers", "Hacked Shields", "Advanced Sensors"].map(|name| name_in(Language::French, name));
    assert_eq!(
        french("sa-appeared-inside", Some(&values!(threat = troopers, stations = "la passerelle"))),
        "La menace « Soldats » apparaît à bord : la passerelle."
    );
    assert_eq!(
        french("sa-advanced", Some(&values!(threat = shields, squares = 2))),
        "La menace « Boucliers piratés » avance de 2 cases."
    );
    assert_eq!(
        french("xwing-ask-free-action", Some(&values!(card = sensors, ship = "Ibtisam"))),
        "Senseurs avancés : Ibtisam a droit à une action gratuite."
    );
}

/// Only after one of these words is a threat's name sure not to be the subject of a verb.
#[test]
fn no_verb_has_to_agree_with_a_threats_name() {
    let leads = ["menace", "sur", "contre", "à", "vise", "combattre"].map(|word| format!("{word} « "));
    let is_led = |before: &str| leads.iter().any(|lead| before.ends_with(lead.as_str()));
    let named = Vec::from_iter(lines().into_iter().filter(|line| line.contains("{ $threat }")));
    assert!(!named.is_empty());
    for line in &named {
        assert!(line.match_indices("{ $threat }").all(|(at, _)| is_led(&line[..at])), "{line}");
    }
}
