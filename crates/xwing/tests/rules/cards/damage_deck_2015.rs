//! The damage deck of 2015.

use rangeband_xwing::*;

use crate::scene::*;

/// The outcome that draws the first copy of a card from this deck.
fn draw(card: &str) -> u32 {
    let cards = Library::shipped().cards.deck(DamageDeck::Core2).iter();
    cards.take_while(|it| it.id != card).map(|it| u32::from(it.copies)).sum()
}

/// An unshielded Y-wing, at range 2 of a TIE fighter.
fn damaged(cards: &[&str]) -> (Play, [ShipId; 2]) {
    let start = Start { shields_lost: 3, faceup: cards.iter().map(|&card| card.into()).collect(), ..rebel() };
    Scene::new([("goldsquadronpilot", start), ("howlrunner", at_range(2))]).deck_2015(Side::First).start()
}

fn repair(play: &Play) -> Action {
    Action::Card { card: Card::Damage(play.ship(ShipId(0)).faceup[0].id), target: None }
}

/// Whether the card's action repairs it on a hit, a crit and a focus.
fn repairs(card: &str) -> [bool; 3] {
    [HIT, CRIT, FOCUS].map(|face| {
        let (mut play, [ship, _]) = damaged(&[card]);
        let action = repair(&play);
        play.plan(&[(ship, straight(1))]).until(action_of(ship)).dice(&[face]).act(action).ship(ship).faceup.is_empty()
    })
}

#[test]
fn x_55_each_side_draws_from_the_deck_that_it_brought() {
    let cards = &Library::shipped().cards;
    let deck = cards.deck(DamageDeck::Core2);
    assert_eq!(deck.len(), 14);
    assert!(deck.iter().all(|card| card.copies == if card.id == "directhit" { 7 } else { 2 }));
    assert_eq!(deck.iter().filter(|card| cards.damage_deck.contains(card)).count(), 5, "the unchanged cards");

    let (mut play, [ship, tie]) = damaged(&[]);
    play.attack(tie, ship, &unopposed(&[CRIT, BLANK], 1, &[draw("weaponsfailure")]));
    play.attack(ship, tie, &unopposed(&[CRIT], 3, &[crate::scene::draw("weaponmalfunction")]));
    assert_eq!([ship, tie].map(|it| play.ship(it).faceup[0].card.id.clone()), ["weaponsfailure", "weaponmalfunction"]);
}

#[test]
fn damagedsensorarray2015_bars_every_action_but_those_on_damage_cards() {
    let (mut play, [ship, _]) = damaged(&["damagedsensorarray2015"]);
    refused!(play.until(action_of(ship)).could(Action::Focus), Refusal::Forbidden { .. });
    refused!(play.could(theft(B)), Refusal::Forbidden { .. });
    assert_eq!(repairs("damagedsensorarray2015"), [true, true, false]);
}

#[test]
fn structuraldamage2015_costs_agility_until_a_hit_or_a_crit_repairs_it() {
    assert_eq!(damaged(&["structuraldamage2015"]).0.ship(ShipId(0)).agility, 0);
    assert_eq!(repairs("structuraldamage2015"), [true, true, false]);
}

#[test]
fn weaponsfailure_takes_a_die_from_every_attack() {
    let (play, [ship, tie]) = Scene::new([
        ("goldsquadronpilot ioncannonturret", faceup("weaponsfailure", rebel())),
        ("academypilot", at_range(2)),
    ])
    .deck_2015(Side::First)
    .start();
    assert_eq!([Weapon::Primary, SECONDARY].map(|it| play.view().shot(ship, it, tie).unwrap().attack_dice), [1, 2]);
    assert_eq!(repairs("weaponsfailure"), [true, true, false]);
}

#[test]
fn loosestabilizer_makes_white_manoeuvres_stressful() {
    for (speed, stress) in [(1, 0), (3, 1), (4, 1)] {
        let (mut play, [ship, _]) = damaged(&["loosestabilizer"]);
        assert_eq!(play.fly(&[(ship, straight(speed))]).ship(ship).tokens[Token::Stress], stress);
    }
    assert_eq!(repairs("loosestabilizer"), [true; 3]);
}

#[test]
fn majorexplosion_does_critical_damage_on_a_hit() {
    for (face, left) in [(HIT, (3, 1)), (CRIT, (4, 0))] {
        let (mut play, [ship, tie]) = damaged(&[]);
        let draws = [draw("majorexplosion"), face, draw("damagedengine")];
        let ship = play.attack(tie, ship, &unopposed(&[CRIT, BLANK], 1, &draws)).ship(ship);
        assert_eq!((ship.hull, ship.faceup.len()), left);
    }
}

#[test]
fn majorhullbreach_turns_every_card_faceup_from_the_next_round() {
    let (mut play, [ship, tie]) = damaged(&[]);
    let draws = [draw("majorhullbreach")];
    play.attack(tie, ship, &unopposed(&[CRIT, BLANK], 1, &draws)).finish_round();
    let ship = play.attack(tie, ship, &unopposed(&[HIT, BLANK], 1, &[draw("damagedengine")])).ship(ship);
    assert_eq!((ship.faceup.len(), ship.facedown), (2, 0));
    assert_eq!(repairs("majorhullbreach"), [true; 3]);
}

#[test]
fn blindedpilot2015_costs_the_next_chance_to_attack() {
    let (mut play, [ship, tie]) = damaged(&["blindedpilot2015"]);
    refused!(play.shot(ship, tie), Refusal::Forbidden { .. });
    assert!(!play.reaches(attack_of(ship)));
    assert!(play.ship(ship).faceup.is_empty() && play.reaches(attack_of(ship)));
}

#[test]
fn shakenpilot_bars_straights_until_the_next_reveal() {
    let (mut play, [ship, _]) = damaged(&["shakenpilot"]);
    let dial = |manoeuvre| Command::SetDial { ship, manoeuvre };
    refused!(play.ask(dial(straight(2))), Refusal::Forbidden { .. });
    assert_eq!(play.ask(dial(koiogran(4))), Ok(()));
    let Some((_, Decision::Plan { dials })) = play.due() else { panic!() };
    assert!(dials[0].options.iter().all(|option| option.manoeuvre.bearing != Bearing::Straight));
    assert_eq!(play.finish_round().ask(dial(straight(2))), Ok(()));
}

#[test]
fn stunnedpilot2015_does_damage_after_any_manoeuvre_that_ends_in_contact() {
    let (mut play, [ship, _]) = damaged(&["stunnedpilot2015"]);
    assert_eq!(play.fly(&[]).ship(ship).hull, 4);
    assert_eq!(play.fly(&[(ship, straight(3))]).ship(ship).hull, 3);
    assert_eq!(play.fly(&[]).ship(ship).hull, 2, "a stop bumps nothing, but the ships still touch");
}
