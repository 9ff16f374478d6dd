//! The cards of the 2012 damage deck.

use rangeband_xwing::*;

use crate::scene::*;

/// A bomber, which has hull 6 and no shields, is dealt this card before its turn to attack. `later` are the next dice.
fn dealt(cards: &str, card: &str, later: &[u32]) -> (Play, [ShipId; 2]) {
    let (mut play, [ship, bomber]) = start([("tychocelchu", rebel()), (cards, at_range(2))]);
    play.attack(ship, bomber, &unopposed(&[CRIT, BLANK], 2, &[&[draw(card)], later].concat()));
    (play, [ship, bomber])
}

/// A bomber at [`rebel`] starts with this card.
fn carrying(card: &str) -> Scene<2> {
    Scene::new([far_rookie(), ("gammasquadronpilot", faceup(card, rebel()))])
}

fn repair(play: &Play, ship: ShipId) -> Action {
    Action::Card { card: Card::Damage(play.ship(ship).faceup[0].id), target: None }
}

/// Whether the card's action repairs it on a hit, a crit, a focus and a blank.
fn repaired_by(card: &str) -> [bool; 4] {
    let (mut play, [_, ship]) = carrying(card).start();
    let action = repair(play.until(action_of(ship)), ship);
    [HIT, CRIT, FOCUS, BLANK].map(|die| play.clone().dice(&[die]).act(action).ship(ship).faceup.is_empty())
}

#[test]
fn directhit_counts_as_two_damage() {
    let (play, [_, bomber]) = dealt("gammasquadronpilot", "directhit", &[]);
    assert_eq!(play.ship(bomber).hull, 4);
}

#[test]
fn consolefire_burns_on_a_hit_as_combat_starts_until_an_action_puts_it_out() {
    let (mut play, [_, ship]) = carrying("consolefire").start();
    play.until(action_of(ship));
    assert_eq!([HIT, CRIT, BLANK].map(|die| play.clone().dice(&[die]).finish_round().ship(ship).hull), [4, 5, 5]);
    let action = repair(&play, ship);
    let ship = play.dice(&[HIT]).act(action).finish_round().ship(ship);
    assert_eq!((ship.hull, ship.faceup.len()), (5, 0));
}

#[test]
fn consolefire_destroys_a_ship_before_it_can_fire() {
    let burning = faceup("consolefire", Start { facedown: 1, ..at_range(2) });
    let (mut play, [_, tie]) = start([("redsquadronpilot", rebel()), ("blacksquadronpilot", burning)]);
    assert!(!play.dice(&[HIT]).reaches(attack_of(tie)) && play.ship(tie).is_destroyed());
}

#[test]
fn damagedengine_makes_turns_red() {
    let (mut play, [_, ship]) = carrying("damagedengine").start();
    let [left, right, bank] =
        [Bearing::TurnLeft, Bearing::TurnRight, Bearing::BankLeft].map(|it| Manoeuvre::new(it, 3));
    assert_eq!(
        [left, right, bank].map(|it| play.view().colour(ship, it).unwrap()),
        [Colour::Red, Colour::Red, Colour::White]
    );
    assert_eq!(play.fly(&[(ship, right)]).ship(ship).tokens[Token::Stress], 1);
}

#[test]
fn damagedsensorarray_bars_the_action_bar_but_not_cards() {
    let (mut play, [ship, _]) = start([("rookiepilot r2f2", faceup("damagedsensorarray", rebel())), far_tie()]);
    refused!(play.until(action_of(ship)).could(Action::Focus), Refusal::Forbidden { .. });
    assert_eq!(play.could(upgrade_action(None)), Ok(()));
    assert_eq!(repaired_by("damagedsensorarray"), [true, false, false, false]);
}

#[test]
fn minorexplosion_rolls_once_for_another_damage() {
    for (die, hull) in [(HIT, 4), (CRIT, 5), (BLANK, 5)] {
        let (play, [_, bomber]) = dealt("gammasquadronpilot", "minorexplosion", &[die]);
        assert_eq!((play.ship(bomber).hull, play.ship(bomber).faceup.len()), (hull, 0));
    }
}

#[test]
fn minorhullbreach_rolls_for_damage_after_a_red_manoeuvre() {
    for (manoeuvre, die, hull) in [(koiogran(5), HIT, 4), (koiogran(5), CRIT, 5), (straight(4), HIT, 5)] {
        let (mut play, [_, ship]) = carrying("minorhullbreach").start();
        assert_eq!(play.dice(&[die]).fly(&[(ship, manoeuvre)]).ship(ship).hull, hull);
    }
}

#[test]
fn munitionsfailure_costs_a_secondary_weapon_of_the_owners_choice() {
    let lost = |play: &Play, ship| {
        assert!(play.ship(ship).faceup.is_empty());
        Vec::from_iter(play.ship(ship).upgrades.iter().map(|fitted| fitted.discarded))
    };
    let (play, [_, bomber]) = dealt("gammasquadronpilot engineupgrade", "munitionsfailure", &[]);
    assert_eq!(lost(&play, bomber), [false]);
    let (play, _) = dealt("gammasquadronpilot engineupgrade homingmissiles", "munitionsfailure", &[]);
    assert_eq!(lost(&play, bomber), [false, true]);

    let (mut play, _) =
        dealt("gammasquadronpilot engineupgrade homingmissiles protontorpedoes", "munitionsfailure", &[]);
    assert!(play.ask(Command::Pass).is_err() && play.ask(Command::Choose(Choice::Upgrade(0))).is_err());
    play.send(Side::Second, Command::Choose(Choice::Upgrade(2))).unwrap();
    assert_eq!(lost(&play, bomber), [false, false, true]);
}

#[test]
fn structuraldamage_costs_a_defence_die() {
    let (mut play, [ship, bomber]) = dealt("gammasquadronpilot", "structuraldamage", &[]);
    assert_eq!(play.finish_round().attack(ship, bomber, &[]).dice_rolled().1, 1);
    assert_eq!(repaired_by("structuraldamage"), [true, false, false, false]);
}

#[test]
fn thrustcontrolfire_gives_one_stress() {
    let (play, [_, bomber]) = dealt("gammasquadronpilot", "thrustcontrolfire", &[]);
    let bomber = play.ship(bomber);
    assert_eq!((bomber.tokens[Token::Stress], bomber.faceup.len(), bomber.hull), (1, 0, 5));
}

#[test]
fn weaponmalfunction_costs_the_primary_weapon_a_die() {
    let broken = faceup("weaponmalfunction", rebel());
    let (play, [ship, tie]) = start([("bluesquadronpilot ioncannon", broken), ("academypilot", at_range(2))]);
    assert_eq!([Weapon::Primary, SECONDARY].map(|it| play.view().shot(ship, it, tie).unwrap().attack_dice), [2, 3]);
    assert_eq!(repaired_by("weaponmalfunction"), [true, true, false, false]);
}

#[test]
fn blindedpilot_rolls_no_dice_in_the_next_attack_which_repairs_every_copy() {
    let blind = Start { faceup: vec!["blindedpilot".into(); 2], ..at_range(1) };
    let (mut play, [ship, mauler]) = start([("rookiepilot", rebel()), ("maulermithel", blind)]);
    assert_eq!(play.finish_round().ship(mauler).faceup.len(), 2, "holding fire repairs nothing");
    assert_eq!(play.attack(mauler, ship, &[]).dice_rolled().0, 0);
    assert_eq!(play.finish_round().attack(mauler, ship, &[]).dice_rolled().0, 4);
}

#[test]
fn damagedcockpit_sets_skill_to_0_from_the_next_round() {
    let (mut play, [_, bomber]) = dealt("captainjonus", "damagedcockpit", &[]);
    assert_eq!((play.ship(bomber).skill, play.finish_round().ship(bomber).skill), (6, 0));
}

#[test]
fn injuredpilot_stops_the_ability_and_elite_upgrades_only() {
    let hurt = faceup("injuredpilot", at_range(1));
    let (mut play, [ship, mauler]) =
        start([("rookiepilot", rebel()), ("maulermithel veteraninstincts stealthdevice", hurt)]);
    assert_eq!((play.ship(mauler).skill, play.ship(mauler).agility), (7, 4));
    assert_eq!(play.attack(mauler, ship, &[]).dice_rolled().0, 3);
}

#[test]
fn stunnedpilot_is_hurt_by_a_bump_or_by_ending_on_an_asteroid() {
    let bump =
        Scene::new([("rookiepilot", at(400.0, 420.0, 0.0)), ("gammasquadronpilot", faceup("stunnedpilot", rebel()))]);
    let [on, over] = [420.0, 360.0].map(|y| carrying("stunnedpilot").asteroid(400.0, y));
    for (scene, hull) in [(bump, 4), (on, 4), (over, 5), (carrying("stunnedpilot"), 5)] {
        let (mut play, [_, ship]) = scene.start();
        assert_eq!(play.fly(&[(ship, straight(2))]).ship(ship).hull, hull);
    }
}
