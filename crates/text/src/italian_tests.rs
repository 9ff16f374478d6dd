//! Italian that would mislead: one word for two things, a wrong sense, and verbs that disagree with a name.

use std::collections::BTreeSet;

use rangeband_assets as assets;

use crate::*;

fn italian(id: &str, values: Option<&FluentArgs>) -> String {
    message_in(Language::Italian, id, values).unwrap()
}

/// Each message's id, and its text as it is written.
fn written(folder: &str) -> Vec<(&'static str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in assets::folder(folder).into_iter().flat_map(|(_, text)| text.lines()) {
        if line.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            let (id, text) = line.split_once(" =").unwrap();
            messages.push((id, text.to_owned()));
        } else if line.starts_with(' ') {
            messages.last_mut().unwrap().1.push_str(line);
        }
    }
    messages
}

fn has_word(text: &str, words: &[&str]) -> bool {
    text.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word))
}

/// The ids of the messages that have one of these words.
fn having(folder: &str, words: &[&str]) -> BTreeSet<&'static str> {
    written(folder).into_iter().filter(|(_, text)| has_word(text, words)).map(|(id, _)| id).collect()
}

#[test]
fn a_roll_is_not_called_a_shot() {
    assert_eq!(["dice-title", "xw-status-last-shot"].map(|id| italian(id, None)), ["Ultimo lancio", "Ultimo tiro"]);
    let rolls = having("locales/en", &["roll", "rolls", "rolled", "die", "dice"]);
    let shots = having("locales/en", &["shot", "shoot", "shoots", "shooter", "obstructed", "obstruction"]);
    let called_shots = having("locales/it", &["tiro", "tiri", "tira", "tirano", "tirare", "tirato"]);
    let wrong = Vec::from_iter(called_shots.intersection(&rolls).filter(|id| !shots.contains(*id)));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn dice_are_rerolled_and_not_withdrawn() {
    assert_eq!(italian("pw-odds-hit-on", Some(&values!(roll = 4, rerolls = 3))), "4+, 3 rilanci");
    let wrong = having("locales/it", &["ritira", "ritirano", "ritirare", "ritirato", "ritirati"]);
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn an_eliminated_model_is_not_mislaid() {
    assert_eq!(["pw-status-lost", "pw-flash-eliminated"].map(|id| italian(id, None)), ["Eliminato"; 2]);
}

#[test]
fn headings_hold_for_both_squads_and_companies() {
    assert_eq!(["force-ready-made", "force-own"].map(|id| italian(id, None)), ["Di serie", "Personali"]);
}

#[test]
fn different_actions_have_different_verbs() {
    let actions =
        ["cancel", "undo", "redo", "undo-no", "practice-yes", "computer-resume", "sa-take-back", "review-retry"];
    let verbs = actions.map(|id| italian(id, None).split(' ').next().unwrap().to_owned());
    assert_eq!(BTreeSet::from_iter(&verbs).len(), actions.len(), "{verbs:?}");
}

#[test]
fn the_undo_question_has_buttons_that_say_what_they_do() {
    assert_eq!(["undo-no", "undo-yes"].map(|id| italian(id, None)), ["Torna al gioco", "Annulla la mossa"]);
}

#[test]
fn a_ship_that_escapes_does_not_blow_up() {
    assert_eq!(italian("sa-won", None), "La nave è in salvo");
    let wrong = Vec::from_iter(written("locales/it").into_iter().filter(|(_, text)| text.contains("nave salta")));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn verbs_hold_for_a_plural_name() {
    let [shields, sensors, rubble] =
        ["Hacked Shields", "Advanced Sensors", "Rubble"].map(|name| name_in(Language::Italian, name));
    assert_eq!(
        italian("sa-advanced", Some(&values!(threat = shields, squares = 2))),
        "La minaccia Scudi manomessi avanza di 2 spazi."
    );
    assert_eq!(
        italian("xwing-ask-free-action", Some(&values!(card = sensors, ship = "Ibtisam"))),
        "La carta Sensori avanzati dà a Ibtisam un’azione gratuita."
    );
    assert_eq!(
        italian("prisoners-refusal-costly-why", Some(&values!(piece = rubble, cost = 2, bid = 1))),
        "Il pezzo «Macerie» costa 2, e qui hai offerto 1."
    );
}

/// Only after one of these is a threat's name sure not to be the subject of a verb.
#[test]
fn no_verb_has_to_agree_with_a_threats_name() {
    let is_led = |before: &str| ["minaccia ", "su ", "contro ", "distrutta: "].iter().any(|it| before.ends_with(*it));
    let named = Vec::from_iter(written("locales/it").into_iter().filter(|(_, text)| text.contains("{ $threat }")));
    assert!(!named.is_empty());
    for (id, text) in &named {
        assert!(text.match_indices("{ $threat }").all(|(at, _)| is_led(&text[..at])), "{id}: {text}");
    }
}
