//! Rulings on dials, manoeuvres, bumps and bombs.

use super::*;

#[test]
fn boba_with_a_navigator_reaches_any_bank() {
    let (mut play, [_, boba]) = start([far_rookie(), ("bobafett navigator", rebel())]);
    play.plan(&[(boba, Manoeuvre::new(Bearing::BankLeft, 1))])
        .until(is_choice)
        .answer(fly(Bearing::BankRight, 1))
        .answer(fly(Bearing::BankRight, 3));
    assert_eq!(play.flown(boba).0, Manoeuvre::new(Bearing::BankRight, 3));
}

#[test]
fn x_51_an_ionised_ship_has_no_dial_to_turn_or_to_spy_on() {
    let (mut play, _) = start([
        ("rebeloperative intelligenceagent", rebel()),
        ("bountyhunter navigator", Start { ion: 2, ..at_range(2) }),
    ]);
    assert!(!play.reaches(|it| is_choice(it) || is_card_choice(it)));
    assert_eq!(seen!(play, Event::DialSeen { .. } => ()), []);
}

#[test]
fn x_50_a_stressed_ship_that_reveals_red_drops_no_bomb_unless_a_card_changes_the_manoeuvre() {
    let (mut play, [_, bomber]) = start([far_rookie(), ("captainjonus seismiccharges adrenalinerush", stressed(1))]);
    play.plan(&[(bomber, koiogran(5))]).until(use_of(nth_upgrade(bomber, 1)));
    assert!(!play.clone().answer(Command::Pass).reaches(is_card_choice));
    assert!(is_due(play.answer(Command::UseCard), use_of(upgrade_of(bomber))));
}

#[test]
fn adrenaline_rush_whitens_the_red_manoeuvre_that_a_navigator_turns_to() {
    let (mut play, [ship, _]) = start([("kylekatarn adrenalinerush navigator", rebel()), far_tie()]);
    play.plan(&[(ship, straight(3))]).until(is_choice).answer(fly(Bearing::Straight, 4)).answer(Command::UseCard);
    assert_eq!(play.flown(ship), (straight(4), Colour::White));
}

#[test]
fn a_manoeuvre_that_adrenaline_rush_has_whitened_opens_no_hull_breach() {
    let (mut play, [ship, _]) =
        start([("lukeskywalker adrenalinerush", faceup("minorhullbreach", rebel())), far_tie()]);
    play.plan(&[(ship, koiogran(4))]).until(is_card_choice).dice(&[HIT]).answer(Command::UseCard);
    assert_eq!(play.ship(ship).shields, 2);
}

/// A saboteur has turned this card up on an X-wing that is yet to fly this manoeuvre.
fn sabotaged(card: u32, stress: u8, manoeuvre: Manoeuvre, deck: DamageDeck) -> Play {
    let scene = Scene::new([
        ("wedgeantilles", Start { facedown: 1, ..stressed(stress) }),
        ("bountyhunter saboteur", beside(130.0)),
    ]);
    let (mut play, [ship, hunter]) =
        if deck == DamageDeck::Core2 { scene.deck_2015(Side::First) } else { scene }.start();
    play.plan(&[(ship, manoeuvre)]).until(action_of(hunter)).dice(&[HIT, 0, card]).act(upgrade_action(Some(ship)));
    play
}

#[test]
fn a_saboteur_that_makes_a_dial_impossible_forces_the_white_straight_2() {
    for (card, stress, manoeuvre) in
        [("thrustcontrolfire", 0, koiogran(4)), ("damagedengine", 1, Manoeuvre::new(Bearing::TurnLeft, 2))]
    {
        assert_eq!(
            sabotaged(draw(card), stress, manoeuvre, DamageDeck::Core).flown(ShipId(0)),
            (straight(2), Colour::White)
        );
    }
}

#[test]
fn the_opponent_picks_the_manoeuvre_of_a_shaken_pilot_who_reveals_a_straight() {
    let deck = Library::shipped().cards.deck(DamageDeck::Core2).iter();
    let shaken = deck.take_while(|it| it.id != "shakenpilot").map(|it| u32::from(it.copies)).sum();
    for stress in [0, 1] {
        let mut play = sabotaged(shaken, stress, straight(3), DamageDeck::Core2);
        assert!(play.ask(fly(Bearing::Straight, 1)).is_err() && play.ask(Command::Pass).is_err());
        assert_eq!(play.ask(fly(Bearing::Koiogran, 4)).is_ok(), stress == 0);
        play.send(Side::Second, fly(Bearing::BankLeft, 3)).unwrap();
        assert_eq!((play.flown(ShipId(0)).0.bearing, faceup_cards(&play, ShipId(0))), (Bearing::BankLeft, vec![]));
    }
}

#[test]
fn r2_d2_regains_his_shield_after_a_mine_but_before_anti_pursuit_lasers() {
    let (mut play, [ship, bomber]) = start([
        ("wedgeantilles r2d2", unshielded(at(300.0, 207.0, 90.0))),
        ("gammasquadronpilot proximitymines", rebel()),
    ]);
    play.plan(&[(ship, straight(2))]).until(action_of(bomber)).dice(&[HIT]).act(upgrade_action(None));
    assert_eq!((play.ship(ship).shields, play.ship(ship).hull), (1, 2));

    let (mut play, [ship, _]) =
        start([("wedgeantilles r2d2", unshielded(rebel())), ("bountyhunter antipursuitlasers", at(400.0, 420.0, 0.0))]);
    let ship = play.dice(&[HIT]).fly(&[(ship, straight(2))]).ship(ship);
    assert_eq!((ship.shields, ship.hull), (0, 3));
}

#[test]
fn anti_pursuit_lasers_and_a_stunned_pilot_ignore_a_ship_that_only_the_template_crosses() {
    let (mut play, [ship, _]) = start([
        ("wedgeantilles", faceup("stunnedpilot", rebel())),
        ("bountyhunter antipursuitlasers", at(400.0, 400.0, 90.0)),
    ]);
    assert_eq!(play.dice(&[HIT]).fly(&[(ship, straight(4))]).ship(ship).shields, 2);
}

#[test]
fn a_stunned_pilot_is_hurt_on_top_of_what_the_asteroid_does() {
    let (mut play, [ship, _]) =
        Scene::new([("rookiepilot", faceup("stunnedpilot", rebel())), far_tie()]).asteroid(400.0, 420.0).start();
    assert_eq!(play.dice(&[HIT]).fly(&[(ship, straight(2))]).ship(ship).shields, 0);
}

#[test]
fn x_l18_daredevil_is_a_manoeuvre_that_hits_asteroids_and_can_flee() {
    let scene = Scene::new([("tychocelchu daredevil", rebel()), far_tie()]).asteroid(455.0, 355.0);
    let (mut play, [ship, _]) = scene.start();
    play.until(action_of(ship)).act(upgrade_action(None)).dice(&[HIT]).answer(fly(Bearing::TurnRight, 1));
    assert_eq!(play.ship(ship).shields, 1);

    let (mut play, [ship, ..]) = start([("lukeskywalker daredevil", at(40.0, 300.0, 0.0)), far_rookie(), far_tie()]);
    play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(Bearing::TurnLeft, 1));
    assert_eq!(
        (seen!(play, Event::Destroyed { fled, .. } => fled), seen!(play, Event::Rolled { .. } => ())),
        (vec![true], vec![])
    );
}

#[test]
fn x_21_ships_in_line_that_fly_the_same_straight_are_no_longer_touching() {
    let (mut play, [ship, tie]) = start([("rookiepilot", rebel()), ("academypilot", at(400.0, 400.0, 0.0))]);
    assert!(play.fly(&[(ship, straight(1))]).ship(ship).touching.contains(tie));
    assert!(
        play.plan(&[(ship, straight(2)), (tie, straight(2))]).reaches(action_of(ship)) && play.shot(ship, tie).is_ok()
    );
}

#[test]
fn x_21_a_ship_that_backs_away_from_two_at_once_touches_both() {
    let (mut play, [ship, left, right]) = start([
        ("rookiepilot", rebel()),
        ("academypilot", at(375.0, 420.0, 90.0)),
        ("academypilot", at(425.0, 420.0, 90.0)),
    ]);
    assert_eq!(Vec::from(play.fly(&[(ship, straight(2))]).ship(ship).touching), [left, right]);
}

#[test]
fn x_52_a_bump_spares_the_mine_under_the_part_of_the_template_that_is_not_flown() {
    let (mut play, [ship, bomber, _]) = start([
        ("wedgeantilles", at(170.0, 215.0, 90.0)),
        ("gammasquadronpilot proximitymines", rebel()),
        ("academypilot", at(345.0, 245.0, 0.0)),
    ]);
    play.plan(&[(ship, straight(4))]).until(action_of(bomber)).act(upgrade_action(None));
    assert!(play.flight(ship).bumped && play.view().bombs.len() == 1);
}

#[test]
fn x_52_a_barrel_roll_sets_a_mine_off() {
    let (mut play, [ship, bomber]) =
        start([("ibtisam", at(480.0, 207.0, 0.0)), ("gammasquadronpilot proximitymines", rebel())]);
    play.until(action_of(bomber)).act(upgrade_action(None)).until(action_of(ship)).dice(&[HIT, HIT]).act(ROLL);
    assert_eq!(play.ship(ship).shields, 3);
}
