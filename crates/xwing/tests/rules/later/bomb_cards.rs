//! The cards that have a say in what a bomb does.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

/// A game under way, in which the first upgrade of one ship has left these tokens.
fn with_tokens<const N: usize>(ships: [(&str, Start); N], owner: u8, spots: &[(f64, f64)]) -> (Play, [ShipId; N]) {
    let card = ships[usize::from(owner)].0.split(' ').nth(1).unwrap().to_owned();
    let token = |&(x, y): &(f64, f64)| Dropped { ship: ShipId(owner), card: card.clone(), x, y, heading: 0.0, nth: 0 };
    let mut scene = Scene::new(ships);
    scene.file.positions.under_way = Some(UnderWay { bombs: spots.iter().map(token).collect(), ..UnderWay::default() });
    scene.start()
}

#[test]
fn captainnym_of_the_rebels_holds_one_charge_a_round_until_the_next() {
    let ships = [("rebel:captainnym bombletgenerator", at(100.0, 700.0, 0.0)), ("scimitarsquadronpilot", rebel())];
    let (mut play, [nym, enemy]) = with_tokens(ships, 0, &[(400.0, 400.0), (400.0, 200.0)]);
    play.until(offer_of(pilot_of(nym)));
    assert_eq!((play.view().bomb_going_off().map(|it| it.pose.y), play.suggestion()), (Some(400.0), Command::Pass));
    assert!(!play.dice(&[HIT]).answer(Command::UseCard).reaches(offer_of(pilot_of(nym))));
    assert_eq!((play.ship(enemy).hull, play.view().bombs.len()), (5, 1));
    play.dice(&[HIT, HIT]).until(offer_of(pilot_of(nym))).answer(Command::Pass);
    assert_eq!((play.ship(enemy).hull, play.view().bombs.len()), (3, 0));
}

#[test]
fn captainnym_of_the_rebels_holds_a_friendly_mine_but_no_enemys() {
    let (nym, other) =
        (("rebel:captainnym proximitymines", rebel()), ("gammasquadronpilot proximitymines", far_tie().1));
    let (mut play, [ship, _]) = with_tokens([nym.clone(), other.clone()], 0, &[(400.0, 380.0)]);
    play.plan(&[(ship, straight(3))]).until(offer_of(pilot_of(ship)));
    assert_eq!(play.suggestion(), Command::UseCard);
    play.dice(&[HIT]).answer(Command::UseCard);
    assert_eq!((play.ship(ship).shields, play.view().bombs[0].state), (5, BombState::Armed));

    let (mut play, _) = with_tokens([nym, other], 1, &[(400.0, 380.0)]);
    assert!(!play.dice(&[HIT]).plan(&[(ship, straight(3))]).reaches(offer_of(pilot_of(ship))));
    assert_eq!((play.ship(ship).shields, play.view().bombs), (4, vec![]));
}

#[test]
fn captainnym_of_the_scum_ignores_friendly_bombs_only() {
    for (bomb, left) in [("proximitymines", 1), ("seismiccharges", 0)] {
        let (nym, other) = (format!("scum:captainnym {bomb}"), format!("gammasquadronpilot {bomb}"));
        let outcome = |owner| {
            let (mut play, [nym, _]) = with_tokens([(&nym, rebel()), (&other, far_tie().1)], owner, &[(400.0, 380.0)]);
            play.dice(&[HIT]).fly(&[(nym, straight(3))]);
            (play.ship(nym).shields, play.view().bombs.len())
        };
        assert_eq!([outcome(0), outcome(1)], [(5, left), (4, 0)]);
    }
}

#[test]
fn captainnym_of_the_scum_gives_an_evade_to_a_friend_shot_at_across_a_friendly_bomb() {
    let hits = |owner, x| {
        let ships = [
            ("scum:captainnym proximitymines", at(100.0, 700.0, 0.0)),
            ("binayrepirate", rebel()),
            ("gammasquadronpilot proximitymines", at_range(2)),
        ];
        let (mut play, [nym, friend, enemy]) = with_tokens(ships, owner, &[(x, 395.0)]);
        play.declare(enemy, Weapon::Primary, friend, &[HIT, HIT]);
        if play.is_at(dice_step(DiceStep::Defence)) {
            play.spend(Source::Card(pilot_of(nym)), &[]);
        }
        play.keep_dice().result().0
    };
    assert_eq!([hits(0, 400.0), hits(0, 430.0), hits(2, 400.0)], [1, 2, 2], "the attacker picks among equal lines");
}

#[test]
fn cobaltleader_takes_a_die_from_a_defender_at_range_1_of_any_bomb() {
    let dice = |x| {
        let ships = [("cobaltleader", rebel()), ("gammasquadronpilot proximitymines", at_range(2))];
        let (play, [cobalt, enemy]) = with_tokens(ships, 1, &[(x, 490.0)]);
        [play.shot(cobalt, enemy), play.shot(enemy, cobalt)].map(|it| it.unwrap().defence_dice)
    };
    assert_eq!([dice(553.0), dice(555.0)], [[1, 1], [2, 1]]);
}

#[test]
fn sabinewren_adds_a_damage_once_a_round_after_a_friendly_bomb_has_done_its_own() {
    let ships = [
        ("wardensquadronpilot seismiccharges sabinewren", at(100.0, 700.0, 0.0)),
        ("scimitarsquadronpilot", rebel()),
        ("gammasquadronpilot", at(500.0, 300.0, 0.0)),
    ];
    let (mut play, [ship, first, second]) = with_tokens(ships, 0, &[(450.0, 400.0), (450.0, 200.0)]);
    play.until(offer_of(card(ship, 1)));
    assert_eq!([first, second].map(|it| play.ship(it).hull), [5, 5]);
    assert!(!play.answer(Command::Pick(second)).reaches(offer_of(card(ship, 1))));
    assert_eq!(([first, second].map(|it| play.ship(it).hull), play.view().bombs), ([4, 3], vec![]));
}

#[test]
fn sabinewren_reaches_range_1_of_a_mine_and_does_nothing_for_an_enemys() {
    let hull = |owner| {
        let ships = [
            ("wardensquadronpilot proximitymines sabinewren", at(100.0, 700.0, 0.0)),
            ("gammasquadronpilot proximitymines", rebel()),
        ];
        let (mut play, [_, enemy]) = with_tokens(ships, owner, &[(400.0, 380.0)]);
        play.fly(&[(enemy, straight(3))]).ship(enemy).hull
    };
    assert_eq!([hull(0), hull(1)], [5, 6]);
}

#[test]
fn cadbane_has_an_enemy_reroll_the_misses_of_one_friendly_bomb_a_round() {
    let ships =
        [("karthakkpirate bombletgenerator cadbane", at(400.0, 480.0, 0.0)), ("scimitarsquadronpilot", rebel())];
    let (mut play, [ship, enemy]) = with_tokens(ships, 0, &[(400.0, 400.0), (400.0, 200.0)]);
    play.dice(&[BLANK, BLANK, HIT, FOCUS]).until(offer_of(card(ship, 1)));
    assert_eq!(seen!(play, Event::Rolled { ship, .. } => ship), [ship, enemy], "not for a friend's roll");
    assert_eq!(play.suggestion(), Command::UseCard);
    assert!(!play.dice(&[HIT]).answer(Command::UseCard).reaches(offer_of(card(ship, 1))));
    assert_eq!(play.ship(enemy).hull, 4);
}

#[test]
fn deflectiveplating_ignores_a_friendly_bomb_and_is_lost_on_a_hit() {
    let scene = |owner| {
        let ships = [
            ("crimsonsquadronpilot seismiccharges deflectiveplating", rebel()),
            ("gammasquadronpilot seismiccharges", at_range(2)),
        ];
        with_tokens(ships, owner, &[(400.0, 400.0)])
    };
    for (die, is_lost) in [(CRIT, false), (HIT, true)] {
        let (mut play, [ship, enemy]) = scene(0);
        play.until(offer_of(card(ship, 1))).dice(&[die]).answer(Command::UseCard);
        let state = (play.ship(ship).shields, play.ship(ship).upgrades[1].discarded, play.ship(enemy).hull);
        assert_eq!(state, (3, is_lost, 5));
    }
    let (mut play, [ship, _]) = scene(1);
    assert!(!play.reaches(offer_of(card(ship, 1))) && play.ship(ship).shields == 2);
}
