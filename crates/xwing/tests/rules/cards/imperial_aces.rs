//! Imperial pilots who help their friends, or bend the steps of a move or an attack.

use rangeband_xwing::*;

use crate::scene::*;

fn unshielded() -> (&'static str, Start) {
    ("goldsquadronpilot", Start { shields_lost: 3, ..rebel() })
}

#[test]
fn maarekstele_picks_one_of_three_faceup_cards() {
    let (mut play, [ship, maarek]) = start([unshielded(), ("maarekstele", at_range(2))]);
    let draws = ["damagedengine", "directhit", "consolefire"].map(draw);
    play.attack(maarek, ship, &unopposed(&[CRIT, BLANK], 1, &draws));
    let [engine, direct, fire] = draws.map(|card| Choice::Damage(DamageId(card as u8)));
    let Some((Side::Second, Decision::Choose { options, .. })) = play.due() else { panic!() };
    assert_eq!((options, play.suggestion()), (vec![engine, direct, fire], Command::Choose(direct)));
    let ship = play.answer(Command::Choose(engine)).ship(ship);
    assert_eq!((ship.hull, &*ship.faceup[0].card.id, play.view().turned_up), (4, "damagedengine", vec![]));
}

#[test]
fn felswrath_fights_on_until_combat_is_over() {
    let (mut play, [wedge, fel]) = start([("wedgeantilles", rebel()), ("felswrath", at_range(2))]);
    assert_eq!(play.attack(wedge, fel, &[HIT, HIT, HIT]).ship(fel).hull, 0);
    assert_eq!(play.attack(fel, wedge, &[HIT, BLANK, BLANK]).result(), (1, 0));
    assert!(play.finish_round().ship(fel).is_destroyed());
}

#[test]
fn kathscarlet_stresses_a_target_that_cancels_a_crit() {
    for (dice, stress) in [([CRIT, BLANK, BLANK, EVADE], 1), ([CRIT, HIT, BLANK, EVADE], 0)] {
        let (mut play, [ship, kath]) = start([("rookiepilot", rebel()), ("kathscarlet", at_range(2))]);
        assert_eq!(play.attack(kath, ship, &dice).ship(ship).tokens[Token::Stress], stress);
    }
    let (mut play, [ship, kath]) = start([("rookiepilot", rebel()), ("kathscarlet ioncannon", at_range(2))]);
    let tokens = play.declare(kath, SECONDARY, ship, &[CRIT]).ship(ship).tokens;
    assert_eq!((tokens[Token::Ion], tokens[Token::Stress]), (1, 0));
}

#[test]
fn pilot_bobafett_may_bank_the_other_way() {
    let (mut play, [_, boba]) = start([far_rookie(), ("bobafett", rebel())]);
    assert!(!play.plan(&[(boba, straight(1))]).reaches(is_choice));
    play.plan(&[(boba, Manoeuvre::new(Bearing::BankLeft, 2))]).until(is_choice);
    refused!(play.ask(fly(Bearing::BankRight, 3)), Refusal::NotAnOption);
    assert_eq!(play.clone().answer(Command::Pass).flown(boba).0.bearing, Bearing::BankLeft);
    assert_eq!(play.answer(fly(Bearing::BankRight, 2)).flown(boba).0, Manoeuvre::new(Bearing::BankRight, 2));
}

#[test]
fn captainyorr_takes_the_stress_of_a_friend_while_he_has_at_most_two() {
    let turning = |stress| {
        let yorr = Start { stress, ..at(550.0, 440.0, 0.0) };
        let (mut play, [_, tie, yorr]) = start([far_rookie(), ("academypilot", rebel()), ("captainyorr", yorr)]);
        play.plan(&[(tie, koiogran(3)), (yorr, straight(3))]);
        (play, tie, yorr)
    };
    let (mut play, tie, yorr) = turning(2);
    assert_eq!(play.until(is_card_choice).clone().answer(Command::Pass).ship(tie).tokens[Token::Stress], 1);
    play.answer(Command::UseCard);
    assert_eq!([tie, yorr].map(|ship| play.ship(ship).tokens[Token::Stress]), [0, 3]);
    assert_eq!(play.could(Action::Focus), Ok(()));
    assert!(!turning(3).0.reaches(is_card_choice));
}

#[test]
fn coloneljendon_hands_a_lock_to_a_friend_that_has_none() {
    let (mut play, [enemy, jendon, tie, bomber]) = start([
        far_rookie(),
        ("coloneljendon", locked()),
        ("academypilot", at(500.0, 300.0, 0.0)),
        ("gammasquadronpilot", Start { lock: Some(0), ..at(300.0, 300.0, 0.0) }),
    ]);
    refused!(play.until(is_card_choice).ask(Command::Pick(bomber)), Refusal::NotAnOption);
    play.answer(Command::Pick(tie));
    assert_eq!([jendon, tie].map(|ship| play.ship(ship).locks.contains(enemy)), [false, true]);
}

#[test]
fn captainkagi_must_be_locked_by_an_enemy_that_can() {
    for (y, result) in [(600.0, Err(Refusal::MustLock { card: pilot_of(ShipId(2)) })), (700.0, Ok(()))] {
        let (mut play, [ship, tie, kagi]) =
            start([("rookiepilot", rebel()), ("academypilot", at_range(1)), ("captainkagi", at(400.0, y, 0.0))]);
        assert_eq!(play.until(action_of(ship)).could(Action::Lock(tie)), result);
        assert_eq!(play.could(Action::Lock(kagi)).is_ok(), result.is_err());
    }
}

#[test]
fn majorrhymer_stretches_a_secondary_weapon_by_one_band() {
    let reaches = |cards, band| {
        let (play, [ship, bomber]) =
            start([("rookiepilot", rebel()), (cards, Start { lock: Some(0), ..at_range(band) })]);
        play.view().shot(bomber, SECONDARY, ship).is_ok()
    };
    assert_eq!([1, 2, 3].map(|band| reaches("majorrhymer advprotontorpedoes", band)), [true, true, false]);
    assert_eq!([1, 3, 4].map(|band| reaches("majorrhymer protontorpedoes", band)), [true, true, false]);
    assert!(!reaches("captainjonus protontorpedoes", 1));
}
