//! Cards that change an attack's uncancelled results, or pass them on.

use super::*;

#[test]
fn pilot_bossk_trades_a_crit_for_two_hits_before_a_friend_of_the_target_can_take_it_x_q18() {
    let (mut play, [bossk, target, friend]) = start([
        ("bossk", rebel()),
        ("patrolleader", Start { shields_lost: 4, ..decimator(2).1 }),
        ("blacksquadronpilot drawtheirfire", at(500.0, 530.0, 180.0)),
    ]);
    let mut kept = play.strike(bossk, PRIMARY, target, &[HIT, CRIT], &[]).clone();
    play.accept(pilot_of(bossk));
    assert_eq!((play.wounds(target), play.is_at(offer_of(upgrade_of(friend)))), ((0, 3, 0), false));
    assert!(kept.answer(Command::Pass).is_at(offer_of(upgrade_of(friend))));
}

#[test]
fn pilot_bossk_needs_a_crit_that_the_defence_has_left_and_is_not_asked_against_shields() {
    let (mut play, [bossk, tie]) = start([("bossk", rebel()), ("academypilot", at_range(2))]);
    play.attack(bossk, tie, &[CRIT, BLANK, BLANK, EVADE, BLANK, BLANK]);
    assert!(play.cards_used().is_empty() && !play.is_at(offer_of(pilot_of(bossk))));

    let (mut play, [bossk, target]) = start([("bossk", rebel()), decimator(2)]);
    assert_eq!(play.strike(bossk, PRIMARY, target, &[CRIT], &[]).wounds(target), (2, 0, 0));
}

#[test]
fn princexizor_passes_a_result_to_a_friend_who_is_not_hit_x_q19() {
    let ships = [
        ("princexizor", rebel()),
        ("binayrepirate stealthdevice", unshielded(beside())),
        ("academypilot", at_range(2)),
    ];
    let (mut play, [xizor, friend, tie]) = start(ships);
    play.strike(tie, PRIMARY, xizor, &[HIT, CRIT], &[draw("damagedengine")]).answer(Command::Pick(friend));
    assert_eq!(play.choices(), [Face::Hit, Face::Crit].map(Choice::Face));
    let mut other = play.clone();
    play.answer(choose(Choice::Face(Face::Crit)));
    assert_eq!([xizor, friend].map(|it| play.wounds(it)), [(0, 0, 0), (0, 0, 1)]);
    assert_eq!(play.discards_of(friend), [false]);
    other.answer(choose(Choice::Face(Face::Hit)));
    assert_eq!([xizor, friend].map(|it| other.wounds(it)), [(0, 0, 0), (0, 1, 0)]);
}

#[test]
fn princexizor_cannot_pass_on_an_ion_cannons_damage_x_q19() {
    let ships = [("princexizor", rebel()), ("binayrepirate", beside()), ("bountyhunter ioncannon", decimator(2).1)];
    let (mut play, [xizor, _, hunter]) = start(ships);
    play.strike(hunter, SECONDARY, xizor, &[HIT, CRIT], &[]);
    assert_eq!((play.wounds(xizor), play.held(xizor, Token::Ion)), ((0, 0, 0), 1));
}

#[test]
fn r4d6_cancels_all_but_two_hits_for_a_stress_token_each() {
    let (play, [wing, attacker]) = start([("goldsquadronpilot r4d6", rebel()), decimator(1)]);
    let mut four = play.clone();
    four.strike(attacker, PRIMARY, wing, &[HIT; 4], &[]).accept(upgrade_of(wing));
    assert_eq!((four.wounds(wing), four.held(wing, Token::Stress)), ((1, 0, 0), 2));
    let mut crits = play.clone();
    crits.strike(attacker, PRIMARY, wing, &[HIT, HIT, CRIT], &[]);
    assert_eq!((crits.wounds(wing), crits.cards_used()), ((0, 0, 0), vec![]));
}

#[test]
fn selflessness_takes_every_hit_but_no_crit_and_the_target_is_still_hit() {
    let ships = [("rookiepilot stealthdevice", rebel()), ("lukeskywalker selflessness", beside()), decimator(1)];
    let (mut play, [target, luke, attacker]) = start(ships);
    play.strike(attacker, PRIMARY, target, &[HIT, HIT, HIT, CRIT], &[]).accept(upgrade_of(luke));
    assert_eq!([target, luke].map(|it| play.wounds(it)), [(1, 0, 0), (0, 1, 0)]);
    assert_eq!([target, luke].map(|it| play.discards_of(it)), [[true], [true]]);
}

#[test]
fn r5p8_strikes_back_once_a_round_and_a_crit_hurts_both() {
    let ships = [("syndicatethug r5p8", rebel()), decimator(2), ("academypilot", at(480.0, 460.0, 200.0))];
    for (face, own, theirs) in [(HIT, 3, 3), (CRIT, 2, 3), (FOCUS, 3, 4)] {
        let (mut play, [thug, attacker, tie]) = start(ships.clone());
        play.strike(attacker, PRIMARY, thug, &[], &[face]).accept(upgrade_of(thug));
        assert_eq!([thug, attacker].map(|it| play.ship(it).shields), [own, theirs]);
        assert!(!play.strike(tie, PRIMARY, thug, &[], &[]).is_at(offer_of(upgrade_of(thug))));
    }
}

#[test]
fn captainoicunn_damages_the_enemies_that_he_touches_after_his_own_manoeuvre_only() {
    let (mut play, [rookie, oicunn]) = start([("rookiepilot", rebel()), ("captainoicunn", at(400.0, 450.0, 180.0))]);
    assert_eq!(play.fly(&[(oicunn, straight(1))]).ship(rookie).shields, 1);
    assert_eq!(play.fly(&[]).ship(rookie).shields, 0, "a ship that stops is still touching");

    let (mut play, [luke, _]) = start([("lukeskywalker", rebel()), ("captainoicunn", at(400.0, 420.0, 180.0))]);
    play.fly(&[(luke, straight(1))]);
    assert_eq!((play.flight(luke).bumped, play.ship(luke).shields), (true, 2));
}

#[test]
fn dacebonearm_takes_stress_to_damage_an_enemy_that_is_ionised() {
    let scene = |dace| start([("dacebonearm ioncannonturret", dace), decimator(1)]);
    let (mut play, [dace, target]) = scene(rebel());
    play.strike(dace, SECONDARY, target, &[HIT], &[]).accept(pilot_of(dace));
    assert_eq!((play.ship(target).shields, play.held(dace, Token::Stress)), (2, 1));
    let (mut play, _) = scene(stressed(1));
    assert!(!play.strike(dace, SECONDARY, target, &[HIT], &[]).is_at(offer_of(pilot_of(dace))));
}

#[test]
fn dacebonearm_has_one_chance_for_ion_tokens_that_come_together() {
    let ships = [("blacksunsoldier ionpulsemissiles", locked()), ("dacebonearm", beside()), decimator(2)];
    let (mut play, [gunner, dace, target]) = start(ships);
    assert!(play.strike(gunner, SECONDARY, target, &[HIT], &[]).is_at(offer_of(pilot_of(dace))));
    assert_eq!(play.held(target, Token::Ion), 2);
    assert!(!play.answer(Command::Pass).reaches(offer_of(pilot_of(dace))));
}
