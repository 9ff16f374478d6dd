//! Pilot abilities and skills that one ship takes from another (X-L14).

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

/// Thweek has mimicked (0) or shadowed (1) the first enemy.
fn copying(branch: u8, enemy: (&'static str, Start)) -> (Play, [ShipId; 3]) {
    let (mut play, ships) = Scene::new([("thweek", rebel()), enemy, far_tie()]).dogfight(9).start();
    play.answer(choose(Choice::Branch(branch)));
    if play.is_at(is_card_choice) {
        play.answer(Command::Pick(ships[1]));
    }
    (play, ships)
}

fn lenders(play: &Play, ship: ShipId) -> Vec<ShipId> {
    let cards = Vec::from_iter(play.view().lent_cards(ship));
    cards.into_iter().filter_map(|it| if let Card::Borrowed(lender) = it.card { Some(lender) } else { None }).collect()
}

fn leaving() -> Start {
    at(600.0, 880.0, 0.0)
}

#[test]
fn thweek_is_offered_only_what_there_is_to_copy_and_never_advised_to_lose_skill() {
    for (enemy, advice, may_mimic) in [
        ("academypilot", Command::Pass, false),
        ("nightbeast", choose(Choice::Branch(0)), true),
        ("darthvader", choose(Choice::Branch(1)), true),
    ] {
        let (play, _) = Scene::unplaced(["thweek", enemy]).dogfight(9).start();
        assert_eq!((play.suggestion(), play.ask(choose(Choice::Branch(0))).is_ok()), (advice, may_mimic));
    }
}

#[test]
fn mimicked_lends_its_ability_even_once_its_ship_is_destroyed() {
    let (mut play, [thweek, vader, _]) = copying(0, ("darthvader", leaving()));
    assert!(play.fly(&[(vader, straight(2))]).ship(vader).is_destroyed());
    assert!(play.until(action_of(thweek)).act(Action::Focus).is_at(action_of(thweek)), "he has two actions");
    assert_eq!(play.ship(thweek).skill, 4);
}

#[test]
fn mimicked_lends_no_way_to_assign_a_condition() {
    let text = r#"[When(window: CombatStart, then: [Assign(You, "adebttopay")]), When(window: CombatStart, then: [Gain(You, Stress)])]"#;
    let scene = Scene::new([("thweek", rebel()), ("nightbeast", at_range(3))]).abilities("nightbeast", text);
    let (mut play, [thweek, lender]) = scene.dogfight(9).start();
    play.answer(choose(Choice::Branch(0))).finish_round();

    assert_eq!(
        [thweek, lender].map(|it| (play.ship(it).conditions.len(), play.held(it, Token::Stress))),
        [(0, 1), (2, 1)]
    );
}

#[test]
fn shadowed_gives_the_skill_that_its_ship_had_after_the_set_up_for_good() {
    let (mut play, [thweek, vader, _]) = copying(1, ("darthvader veteraninstincts", leaving()));
    assert_eq!((play.ship(thweek).skill, lenders(&play, thweek)), (11, vec![]));
    assert!(play.fly(&[(vader, straight(2))]).fly(&[]).ship(vader).is_destroyed());
    assert_eq!(play.ship(thweek).skill, 11);
}

#[test]
fn shadowed_gives_way_to_a_damaged_cockpit() {
    let scene = Scene::new([("thweek", faceup("damagedcockpit", rebel())), ("darthvader", at_range(3))]);
    let (mut play, [thweek, _]) = scene.dogfight(9).start();
    assert_eq!(play.answer(choose(Choice::Branch(1))).ship(thweek).skill, 0);
}

#[test]
fn shadowed_works_on_a_shuttle_that_then_docks() {
    let ships = ["thweek", "lothalrebel ghost", "herasyndulla@attackshuttle phantom veteraninstincts"];
    let (mut play, [thweek, _, hera]) = Scene::unplaced(ships).dogfight(9).start();
    play.answer(choose(Choice::Branch(1))).answer(Command::Pick(hera)).set_up();
    assert_eq!((play.ship(thweek).skill, play.ship(hera).carrier().is_some()), (9, true));
}

#[test]
fn ig88d_as_crew_has_the_ability_of_each_friend_with_the_title() {
    let ships = [
        ("spicerunner ig88d engineupgrade", rebel()),
        ("ig88c ig2000", at(100.0, 600.0, 0.0)),
        ("ig88b", at(700.0, 600.0, 0.0)),
        far_tie(),
    ];
    let (mut play, [runner, titled, ..]) = Scene::new(ships).start();
    assert_eq!([runner, titled].map(|it| lenders(&play, it)), [vec![titled], vec![]]);
    play.until(action_of(runner)).act(Action::Boost(Bearing::Straight));
    assert_eq!(play.held(runner, Token::Evade), 1);
}

#[test]
fn x_q37_a_lost_or_injured_pilot_lends_nothing_and_an_injured_one_still_borrows() {
    let ships = [
        ("ig88a ig2000", faceup("injuredpilot", rebel())),
        ("ig88b ig2000", at(100.0, 600.0, 0.0)),
        ("ig88c ig2000", at(600.0, 860.0, 0.0)),
        far_tie(),
    ];
    let (mut play, [injured, b, c, _]) = Scene::new(ships).start();
    assert_eq!([injured, b].map(|it| lenders(&play, it)), [vec![b, c], vec![c]]);
    play.fly(&[(c, straight(2))]);
    assert_eq!([injured, b].map(|it| lenders(&play, it)), [vec![b], vec![]]);
}
