//! Cards that work as a ship is destroyed.

use super::*;

/// With no shields, and this many facedown cards.
fn battered(facedown: u8, start: Start) -> Start {
    Start { facedown, ..unshielded(start) }
}

#[test]
fn hullupgrade_adds_a_hull_and_its_loss_can_destroy_the_ship() {
    let ships =
        [("trandoshanslaver bobafett", rebel()), ("academypilot hullupgrade", battered(2, at_range(2))), far_tie()];
    let (mut play, [boba, tie, _]) = start(ships);
    assert_eq!((play.ship(tie).max_hull, play.ship(tie).hull), (4, 2));
    play.strike(boba, PRIMARY, tie, &[CRIT], &[draw("damagedengine")]).accept(upgrade_of(boba));
    assert!(play.ship(tie).is_destroyed());
}

#[test]
fn teltrevura_comes_back_once_with_four_facedown_cards_x_q23() {
    let tel = Start { faceup: vec!["damagedengine".into()], ..battered(3, rebel()) };
    let (mut play, [tel, _, attacker]) = start([("teltrevura", tel), far_pirate(), decimator(2)]);
    play.strike(attacker, PRIMARY, tel, &[HIT, CRIT, CRIT], &[]);
    assert_eq!((play.wounds(tel), play.ship(tel).hull), ((0, 4, 0), 1));
    assert_eq!(
        seen!(play, Event::DamageDealt { card: Some(card), .. } => card),
        [],
        "the rest of the damage is cancelled"
    );
    assert!(play.finish_round().strike(attacker, PRIMARY, tel, &[HIT], &[]).ship(tel).is_destroyed());
}

#[test]
fn teltrevura_is_back_before_step_8_and_misses_his_turn_if_his_skill_has_gone_by_x_q23() {
    let tel = Start { faceup: vec!["damagedcockpit".into()], ..battered(3, rebel()) };
    let (mut play, [tel, attacker]) = start([("teltrevura", tel), ("patrolleader darthvader", decimator(2).1)]);
    play.strike(attacker, PRIMARY, tel, &[HIT], &[]);
    assert!(play.is_at(offer_of(upgrade_of(attacker))));
    assert_eq!((play.ship(tel).hull, play.ship(tel).skill), (1, 7));
    assert!(!play.reaches(attack_of(tel)));
}

#[test]
fn teltrevura_can_be_destroyed_by_a_weapons_second_roll() {
    let ships =
        [("teltrevura", battered(4, at_range(2))), ("goldsquadronpilot twinlaserturret", rebel()), far_rookie()];
    let (mut play, [tel, wing, _]) = start(ships);
    let roll = [HIT, BLANK, BLANK, BLANK, BLANK];
    play.declare(wing, SECONDARY, tel, &[roll, roll].concat()).keep_dice();
    assert!(play.cards_used().contains(&pilot_of(tel)) && play.ship(tel).is_destroyed());
}

#[test]
fn deadmansswitch_hurts_every_ship_at_range_1_before_the_attack_is_over() {
    let ships = [
        ("ig88a", rebel()),
        ("binayrepirate", at(200.0, 300.0, 0.0)),
        ("binayrepirate deadmansswitch", battered(1, at_range(1))),
        ("binayrepirate", at(480.0, 400.0, 0.0)),
    ];
    let (mut play, [ig, far, pirate, friend]) = Scene::split(2, ships).start();
    play.strike(ig, PRIMARY, pirate, &[HIT], &[]);
    assert_eq!(seen!(play, Event::ShieldLost { ship, .. } => ship), [ig, friend]);
    assert_eq!([ig, far].map(|it| play.ship(it).shields), [4, 2], "IG-88A regains the shield after the attack");
    assert!(play.ship(pirate).is_destroyed());
}

#[test]
fn deadmansswitch_waits_for_a_ship_that_fires_back_and_its_victims_fire_back_too() {
    let tie = |start| ("academypilot", start);
    let ships = [
        ("binayrepirate deadmansswitch", battered(1, rebel())),
        far_pirate(),
        tie(at_range(1)),
        tie(battered(2, beside())),
    ];
    let (mut play, [pirate, _, attacker, victim]) = Scene::new(ships).start();
    play.strike(attacker, PRIMARY, pirate, &[HIT], &[]);
    assert_eq!([attacker, victim].map(|it| play.ship(it).hull), [3, 1]);
    play.until(attack_of(pirate)).answer(Command::Pass);
    assert!(play.ship(attacker).hull == 2 && play.ship(victim).is_destroyed() && play.ship(pirate).is_destroyed());

    let ships = [
        ("binayrepirate deadmansswitch", battered(1, rebel())),
        ("binayrepirate", at(300.0, 480.0, 180.0)),
        ("obsidiansquadronpilot", at_range(2)),
        ("obsidiansquadronpilot", battered(2, beside())),
    ];
    let (mut play, [pirate, _, attacker, victim]) = start(ships);
    assert!(play.strike(attacker, PRIMARY, pirate, &[HIT], &[]).ship(pirate).is_destroyed());
    assert_eq!(seen!(play, Event::Doomed { ship } => ship), [victim]);
}

#[test]
fn deadmansswitch_makes_a_draw_of_the_last_two_ships_and_does_nothing_for_one_that_flees() {
    let ships =
        [("binayrepirate deadmansswitch", battered(1, rebel())), ("obsidiansquadronpilot", battered(2, at_range(1)))];
    let (mut play, [pirate, tie]) = Scene::new(ships).dogfight(5).start();
    assert!(play.strike(tie, PRIMARY, pirate, &[HIT], &[]).view().draw.is_some());

    let (mut play, [pirate, friend, _]) = start([
        ("binayrepirate deadmansswitch", at(60.0, 300.0, 270.0)),
        ("binayrepirate", at(60.0, 360.0, 0.0)),
        far_tie(),
    ]);
    play.fly(&[(pirate, straight(1))]);
    assert_eq!((play.ship(pirate).is_destroyed(), play.ship(friend).shields), (true, 2));
}

#[test]
fn scavengercrane_brings_back_the_missile_that_made_the_wreck_and_may_break() {
    let ships = [
        ("blacksunsoldier scavengercrane concussionmissiles", locked()),
        ("academypilot", battered(2, at_range(2))),
        far_tie(),
    ];
    let (mut play, [crane, tie, _]) = start(ships);
    play.strike(crane, Weapon::Secondary(1), tie, &[HIT], &[]);
    assert_eq!(play.discards_of(crane), [false, true]);
    assert_eq!(play.clone().dice(&[FOCUS]).accept(upgrade_of(crane)).discards_of(crane), [false, false]);
    assert_eq!(play.dice(&[BLANK]).accept(upgrade_of(crane)).discards_of(crane), [true, false]);

    let ships = [
        ("blacksunsoldier scavengercrane concussionmissiles", locked()),
        ("academypilot", battered(2, at_range(3))),
        far_tie(),
    ];
    assert!(!start(ships).0.strike(crane, Weapon::Secondary(1), tie, &[HIT], &[]).is_at(offer_of(upgrade_of(crane))));
}

#[test]
fn scavengercrane_works_on_a_ship_that_flees_at_range_1_to_2() {
    for (x, is_offered) in [(120.0, true), (200.0, false)] {
        let crane =
            ("blacksunsoldier scavengercrane concussionmissiles", without("concussionmissiles", at(x, 300.0, 0.0)));
        let (mut play, [crane, tie, _]) = start([crane, ("academypilot", at(40.0, 300.0, 270.0)), far_tie()]);
        assert_eq!(play.plan(&[(tie, straight(2))]).reaches(offer_of(upgrade_of(crane))), is_offered);
        assert!(play.ship(tie).is_destroyed());
    }
}
