//! What is suggested on dice, and which of those answers play themselves.

use super::*;

const TIE: &str = "academypilot";

/// The suggestion, and whether it is obvious too.
fn advice(play: &Play) -> (Command, bool) {
    let (suggested, obvious) = (play.suggestion(), play.obvious());
    assert!(obvious.as_ref().is_none_or(|it| *it == suggested), "{obvious:?} is not {suggested:?}");
    (suggested, obvious.is_some())
}

fn quick(play: &Play) -> Command {
    play.view().quick_on_dice(&play.due().unwrap().1).unwrap()
}

#[test]
fn one_focus_token_goes_to_whichever_use_gains_most() {
    let rolled = |cards, roll: &[u32]| fire((cards, with(1, 0, rebel())), ("rookiepilot", at_range(2)), roll);
    for (cards, roll, source) in [
        ("omegasquadronpilot weaponsguidance", [HIT, BLANK], upgrade(ONE)),
        ("omegasquadronpilot calculation", [HIT, FOCUS], upgrade(ONE)),
        ("omegasquadronpilot calculation", [FOCUS, FOCUS], Source::Focus),
    ] {
        let play = rolled(cards, &roll);
        assert_eq!((advice(&play), quick(&play)), ((modify(source, &[]), false), modify(source, &[])), "{cards}");
    }
}

#[test]
fn a_ship_is_hurt_for_its_dice_only_if_that_is_worth_it() {
    let rolled =
        |start, roll: &[u32]| fire(("kashyyykdefender sawgerrera", start), ("omicrongrouppilot", at_range(2)), roll);
    let last_hull = Start { shields_lost: 3, facedown: 5, ..rebel() };
    for (play, is_used) in [
        (rolled(rebel(), &[FOCUS]), false),
        (rolled(rebel(), &[FOCUS; 3]), true),
        (rolled(last_hull, &[FOCUS; 3]), false),
    ] {
        let wanted = if is_used { modify(upgrade(ONE), &[]) } else { Command::Pass };
        assert_eq!((advice(&play), quick(&play)), ((wanted.clone(), false), wanted));
    }
}

#[test]
fn a_free_card_plays_itself_and_a_useless_one_asks_nothing() {
    let rolled = |cards, start, roll: &[u32]| advice(&fire((cards, start), (TIE, at_range(2)), roll));
    let used = (modify(upgrade(ONE), &[]), true);
    assert_eq!(rolled("bluesquadronpilot accuracycorrector", rebel(), &[HIT]), used);
    assert_eq!(rolled("bluesquadronpilot accuracycorrector", rebel(), &[HIT, HIT]), (Command::Pass, true));
    assert_eq!(rolled("redsquadronveteran expertise", rebel(), &[FOCUS]), used);
    assert_eq!(rolled("darthvader advtargetingcomputer tiex1", locked(), &[HIT, HIT]), used);
    assert_eq!(rolled("rey finn", rebel(), &[HIT; 3]), used);
    assert_eq!(rolled("outerrimsmuggler finn", rebel(), &[HIT]), used);
    assert_eq!(rolled("mandalorianmercenary maul", rebel(), &[HIT; 3]), (Command::Pass, true));
}

#[test]
fn the_search_finds_a_lock_that_only_a_spent_focus_token_brings() {
    let mut play = fire(("syndicatethug r4agromech", with(1, 0, rebel())), (TIE, at_range(2)), &[]);
    assert_eq!(advice(&play), (modify(Source::Focus, &[]), false));
    play.autoplay = true;
    assert_eq!(play.spend(Source::Focus, &[]).suggestion(), modify(Source::Lock, &[0, 1]));
}

#[test]
fn the_emperor_leaves_a_blank_to_a_card_that_can_reroll_only_that() {
    let ships = [("rookiepilot", rebel()), ("blacksquadronpilot lonewolf", at_range(2)), emperor()];
    let (mut play, _) = Scene::new(ships).manual().start();
    play.declare(ONE, PRIMARY, TWO, &[HIT; 3]).call(Choice::Face(Face::Evade), &[EVADE, BLANK, FOCUS]);
    assert_eq!(advice(&play), (choose(Choice::Die(2)), true));
}

#[test]
fn the_search_counts_what_a_card_adds_once_the_attack_has_hit() {
    let against = |attacker| fire((attacker, rebel()), ("countdown", at_range(2)), &[CRIT]).suggestion();
    assert_eq!(["trandoshanslaver", "bossk"].map(against), [Command::Pass, modify(pilot(TWO), &[])]);
}

#[test]
fn a_lock_is_offered_for_a_crit_that_an_autoblaster_would_be_better_without() {
    let play = fire_with(
        SECONDARY,
        ("bluesquadronpilot autoblaster", with(1, 0, locked())),
        (TIE, at_range(1)),
        &[HIT, HIT, CRIT],
    );
    assert_eq!(advice(&play), (modify(Source::Lock, &[2]), false));
}
