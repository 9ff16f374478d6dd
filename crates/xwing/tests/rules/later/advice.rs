//! What is suggested for the later cards, and which answers play themselves.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

/// The suggestion, and whether it is obvious too.
fn advice(play: &Play) -> (Command, bool) {
    let (suggested, obvious) = (play.suggestion(), play.obvious());
    assert!(obvious.as_ref().is_none_or(|it| *it == suggested), "{obvious:?} is not {suggested:?}");
    (suggested, obvious.is_some())
}

#[test]
fn a_card_is_not_spent_before_a_defence_that_has_nothing_to_cancel() {
    for target in ["omicrongrouppilot emperorpalpatine", "outerrimsmuggler c3po"] {
        for (roll, expected) in [(BLANK, (Command::Pass, true)), (HIT, (Command::UseCard, false))] {
            let (mut play, [pirate, enemy]) =
                Scene::new([("blacksunsoldier", rebel()), (target, at_range(2))]).manual().start();
            assert_eq!(advice(play.declare(pirate, Weapon::Primary, enemy, &[roll])), expected);
        }
    }
}

#[test]
fn the_emperor_takes_one_click_and_leaves_a_blank_to_autothrusters() {
    let (mut play, [rookie, tie, _]) =
        start([("rookiepilot", rebel()), ("alphasquadronpilot autothrusters", at_range(3)), emperor()]);
    play.declare(rookie, Weapon::Primary, tie, &[HIT; 3]).dice(&[BLANK, FOCUS, EVADE, FOCUS]).answer(Command::UseCard);
    assert_eq!(play.result(), (0, 0));
}

#[test]
fn the_emperor_asks_which_result_if_a_crit_could_be_taken_by_another_ship() {
    for (friend, is_obvious) in [("redsquadronveteran", true), ("redsquadronveteran drawtheirfire", false)] {
        let (mut play, [rookie, _, tie, _]) =
            Scene::new([("rookiepilot", rebel()), (friend, abeam(1)), ("howlrunner", at_range(2)), emperor()])
                .manual()
                .start();
        play.declare(tie, Weapon::Primary, rookie, &[]).answer(Command::UseCard);
        assert_eq!(advice(&play), (choose(Choice::Face(Face::Crit)), is_obvious));
    }
}

#[test]
fn outside_an_attack_the_emperor_names_what_helps_the_ship_that_rolls() {
    let scene = |start| Scene::new([far_rookie(), ("academypilot", start), emperor()]).manual();
    let follow = |play: &mut Play, roll: &[u32]| {
        assert_eq!(advice(play.until(is_card_choice)), (Command::Pass, false));
        play.answer(Command::UseCard).dice(roll);
        while play.is_at(is_choice) {
            play.answer(play.suggestion());
        }
    };
    let (mut play, [_, tie, _]) = scene(faceup("structuraldamage", rebel())).start();
    let repair = Action::Card { card: Card::Damage(play.ship(tie).faceup[0].id), target: None };
    follow(play.until(action_of(tie)).act(repair), &[BLANK]);
    assert!(play.ship(tie).faceup.is_empty());

    let (mut play, _) = scene(faceup("consolefire", rebel())).start();
    follow(&mut play, &[HIT]);
    assert_eq!(play.ship(tie).hull, 2);

    let (mut play, [hunter, tie, _]) =
        Scene::new([("mandalorianmercenary proximitymines", rebel()), ("academypilot", behind(1)), emperor()])
            .manual()
            .start();
    follow(play.until(action_of(hunter)).act(upgrade_action(None)), &[HIT, CRIT, BLANK]);
    assert_eq!((play.ship(tie).hull, play.ship(tie).faceup.len()), (2, 0));
}

#[test]
fn c3po_guesses_only_a_number_to_which_one_more_evade_makes_a_difference() {
    for (weapon, band, hits, guess) in
        [(Weapon::Primary, 3, 1, 0), (Weapon::Primary, 3, 2, 1), (Weapon::Primary, 2, 2, 0), (SECONDARY, 2, 2, 1)]
    {
        let (mut play, [gun, falcon]) =
            start([("hiredgun twinlaserturret", rebel()), ("outerrimsmuggler c3po", at_range(band))]);
        play.declare(gun, weapon, falcon, &vec![HIT; hits]).answer(Command::UseCard);
        assert_eq!(advice(&play), (choose(Choice::Number(guess)), false));
    }
}

#[test]
fn a_defender_is_asked_for_one_more_evade_against_crack_shot() {
    for (cards, expected) in [
        ("redsquadronveteran crackshot", (modify(Source::Evade, &[]), false)),
        ("redsquadronveteran", (Command::Pass, true)),
    ] {
        let (mut play, [ship, tie]) =
            Scene::new([(cards, rebel()), ("academypilot", Start { evade: 1, ..at_range(2) })]).manual().start();
        assert_eq!(advice(play.declare(ship, Weapon::Primary, tie, &[HIT, BLANK, BLANK, EVADE])), expected);
    }
}

#[test]
fn crack_shot_is_kept_unless_it_adds_damage() {
    for (weapon, roll, is_worth) in [
        (Weapon::Primary, &[HIT, HIT, EVADE][..], true),
        (Weapon::Primary, &[HIT, BLANK, EVADE, EVADE], false),
        (SECONDARY, &[HIT, BLANK, BLANK, EVADE], true),
        (SECONDARY, &[HIT, HIT, BLANK, EVADE], false),
    ] {
        let (mut play, [kavil, tie]) =
            Scene::new([("kavil twinlaserturret crackshot", rebel()), ("academypilot", at_range(2))]).manual().start();
        let used = (modify(Source::Card(card(kavil, 1)), &[]), false);
        assert_eq!(advice(play.declare(kavil, weapon, tie, roll)), if is_worth { used } else { (Command::Pass, true) });
    }
}

#[test]
fn asajj_stresses_no_friend_and_no_enemy_that_gains_by_it() {
    let [friend, first, second] = [1, 2, 3].map(ShipId);
    let away = far_tie().1;
    for (near, other, expected) in [
        (("academypilot", at_range(2)), ("academypilot", away.clone()), (Command::Pick(first), true)),
        (("academypilot", at_range(2)), ("howlrunner", at(460.0, 490.0, 0.0)), (Command::Pick(second), false)),
        (("soontirfel", at_range(2)), ("academypilot", away.clone()), (Command::Pass, false)),
        (("academypilot", at_range(3)), ("academypilot", away.clone()), (Command::Pass, true)),
    ] {
        let (mut play, [asajj, ..]) =
            Scene::new([("asajjventress", rebel()), ("binayrepirate", at_range(1)), near, other]).manual().start();
        assert!(play.until(offer_of(pilot_of(asajj))).ask(Command::Pick(friend)).is_ok());
        assert_eq!(advice(&play), expected);
    }
}

#[test]
fn whisper_takes_her_focus_and_her_lock_unasked_and_is_asked_only_about_the_cloak() {
    let (mut play, [whisper, rookie]) =
        start([("whisper advancedcloakingdevice firecontrolsystem", rebel()), ("rookiepilot", at_range(2))]);
    assert_eq!(advice(play.attack(whisper, rookie, &[HIT])), (Command::Act(Action::Cloak), false));
    assert!(play.held(whisper, Token::Focus) == 1 && play.ship(whisper).locks.contains(rookie));

    let (mut play, _) = start([("whisper advancedcloakingdevice gunner", rebel()), ("rookiepilot", at_range(2))]);
    assert_eq!(advice(play.attack(whisper, rookie, &[])), (Command::Pass, false), "a cloak would bar Gunner");
}

#[test]
fn the_free_evade_of_ig88c_comes_unasked_before_push_the_limit() {
    let (mut play, [droid, _]) = start([("ig88c pushthelimit", rebel()), far_tie()]);
    play.until(action_of(droid)).act(Action::Boost(Bearing::Straight));
    assert!(play.held(droid, Token::Evade) == 1 && play.is_at(offer_of(upgrade_of(droid))));
}

#[test]
fn the_shuttle_is_kept_until_it_is_needed_and_then_flies_out_safely_with_its_action() {
    let scene = |cards, start, enemy| {
        Scene::new([(cards, start), ("ezrabridger phantom", docked()), ("academypilot", enemy)]).dogfight(9)
    };
    let bare = |start| Start { shields_lost: 6, ..start };
    for (scene, is_time) in [
        (scene("lothalrebel ghost", rebel(), at_range(3)), false),
        (scene("lothalrebel ghost dorsalturret", rebel(), at_range(2)), false),
        (scene("lothalrebel ghost", bare(at(400.0, 45.0, 0.0)), at_range(2)), false),
        (scene("lothalrebel ghost", rebel(), at_range(2)), true),
        (scene("lothalrebel ghost dorsalturret", bare(rebel()), behind(2)).asteroid(440.0, 200.0), true),
    ] {
        let (mut play, [ghost, shuttle, _]) = scene.start();
        play.until(offer_of(upgrade_of(ghost)));
        assert_eq!(advice(&play), (if is_time { Command::Pick(shuttle) } else { Command::Pass }, false));
        if is_time {
            play.answer(Command::Pick(shuttle));
            assert!(play.answer(play.suggestion()).is_at(action_of(shuttle)));
        }
    }
}

#[test]
fn hera_keeps_her_manoeuvre_unless_another_does_less_harm() {
    for (enemy, is_kept) in [(at_range(3), true), (at(400.0, 365.0, 0.0), false)] {
        let (mut play, [hera, _]) = start([("herasyndulla@attackshuttle", rebel()), ("academypilot", enemy)]);
        play.plan(&[(hera, straight(1))]).until(offer_of(pilot_of(hera)));
        assert_eq!(play.suggestion() == Command::Pass, is_kept);
        assert!(!play.answer(play.suggestion()).flight(hera).bumped);
    }
}

#[test]
fn a_mobile_arc_starts_towards_the_middle_unless_a_card_wants_it_on_the_enemy() {
    for (pilot, x, quadrant) in [
        ("shadowporthunter", 100.0, Quadrant::Left),
        ("shadowporthunter", 800.0, Quadrant::Right),
        ("asajjventress", 100.0, Quadrant::Front),
    ] {
        let (mut play, [lancer, _]) = Scene::unplaced([pilot, "howlrunner"]).dogfight(9).start();
        let pieces = vec![(Piece::Ship(lancer), rangeband_geometry::Pose::new(x, 860.0, 180.0))];
        assert_eq!(
            advice(play.answer(Command::Deploy(Setup { pieces, ..Setup::default() }))),
            (choose(Choice::Arc(quadrant)), false)
        );
    }
}
