//! Rulings on damage cards, and on ships that are destroyed.

use super::*;

#[test]
fn chewbacca_the_pilot_turns_injured_pilot_down_but_loses_his_ability_if_it_is_turned_up() {
    let (mut play, [ship, tie]) = start([("chewbacca", unshielded(rebel())), ("academypilot", at_range(2))]);
    play.attack(tie, ship, &unopposed(&[CRIT, CRIT], 1, &[draw("injuredpilot"), draw("directhit")]));
    assert_eq!((faceup_cards(&play, ship), play.ship(ship).hull), (vec![], 6));

    let (mut play, [ship, hunter]) = start([
        ("chewbacca determination", Start { facedown: 1, ..unshielded(rebel()) }),
        ("bountyhunter saboteur", at(400.0, 450.0, 180.0)),
    ]);
    play.until(action_of(hunter)).dice(&[HIT, 0, draw("injuredpilot")]).act(upgrade_action(Some(ship)));
    play.attack(hunter, ship, &unopposed(&[CRIT, BLANK, BLANK, BLANK], 1, &[draw("directhit")]));
    assert_eq!(faceup_cards(&play, ship), ["injuredpilot", "directhit"]);
}

#[test]
fn chewbacca_with_determination_may_discard_a_pilot_card_or_take_it_facedown() {
    let (mut play, [ship, tie]) =
        Scene::new([("chewbacca determination", unshielded(rebel())), ("academypilot", at_range(2))]).manual().start();
    play.attack(tie, ship, &unopposed(&[CRIT, BLANK], 1, &[draw("injuredpilot")]));
    assert_eq!(play.obvious(), Some(Command::Choose(Choice::Card(upgrade_of(ship)))));
    assert_eq!([upgrade_of(ship), pilot_of(ship)].map(|card| play.clone().first(card).ship(ship).hull), [8, 7]);
}

#[test]
fn chewbacca_as_crew_saves_a_ship_from_its_last_damage() {
    let (mut play, [ship, tie]) = start([
        ("rebeloperative chewbacca", Start { facedown: 3, ..unshielded(rebel()) }),
        ("academypilot", at_range(2)),
    ]);
    let ship = play.attack(tie, ship, &[HIT]).answer(Command::UseCard).ship(ship);
    assert_eq!((ship.hull, ship.shields), (1, 1));
}

#[test]
fn draw_their_fire_takes_no_crit_from_vader_a_mine_or_an_ion_weapon() {
    let friends = || [("goldsquadronpilot", rebel()), ("lukeskywalker drawtheirfire", beside(100.0))];
    let [target, luke] = friends();
    let (mut play, [target, luke, hunter]) =
        start([target, luke, ("bountyhunter ioncannon darthvader proximitymines", at_range(2))]);
    assert!(!play.clone().declare(hunter, SECONDARY, target, &[CRIT]).reaches(use_of(upgrade_of(luke))));
    assert!(!play.attack(hunter, target, &[HIT]).answer(Command::UseCard).reaches(use_of(upgrade_of(luke))));

    let [target, friend] = friends();
    let (mut play, [.., bomber]) =
        start([target, friend, ("gammasquadronpilot proximitymines", at(400.0, 393.0, 0.0))]);
    play.until(action_of(bomber)).dice(&[CRIT]).act(upgrade_action(None));
    assert!(!play.reaches(use_of(upgrade_of(luke))) && play.ship(ShipId(0)).shields == 2);
}

#[test]
fn x_q19_the_friend_who_draws_a_crit_is_not_hit_and_maarek_does_not_choose_its_card() {
    let (mut play, [target, luke, maarek]) = start([
        ("rookiepilot stealthdevice", rebel()),
        ("lukeskywalker stealthdevice drawtheirfire", unshielded(beside(100.0))),
        ("maarekstele", at_range(2)),
    ]);
    play.attack(maarek, target, &[CRIT]).dice(&[draw("damagedengine")]).answer(Command::UseCard);
    assert_eq!([target, luke].map(|ship| play.ship(ship).upgrades[0].discarded), [true, false]);
    assert_eq!((faceup_cards(&play, luke), play.ship(target).shields), (vec!["damagedengine".to_owned()], 2));
}

#[test]
fn determination_discards_the_pilot_card_that_maarek_or_a_proton_bomb_deals() {
    let (mut play, [ship, maarek]) =
        start([("wedgeantilles determination", unshielded(rebel())), ("maarekstele", at_range(2))]);
    let draws = ["injuredpilot", "directhit", "consolefire"].map(draw);
    play.attack(maarek, ship, &unopposed(&[CRIT, BLANK], 2, &draws));
    assert_eq!(play.answer(Command::Choose(Choice::Damage(DamageId(draws[0] as u8)))).ship(ship).hull, 3);

    let (mut play, [ship, bomber]) =
        start([("wedgeantilles determination", at(480.0, 224.5, 0.0)), ("gammasquadronpilot protonbombs", rebel())]);
    play.plan(&[(bomber, straight(3))])
        .until(is_card_choice)
        .answer(Command::UseCard)
        .dice(&[draw("injuredpilot")])
        .finish_round();
    assert_eq!((play.ship(ship).hull, seen!(play, Event::DamageDiscarded { .. } => ()).len()), (3, 1));
}

#[test]
fn a_stealth_device_survives_assault_missiles_that_hit_a_neighbour_and_a_seismic_charge() {
    let (mut play, [ship, target, near]) = start([
        ("greensquadronpilot assaultmissiles", locked()),
        ("academypilot", at_range(3)),
        ("academypilot stealthdevice", at(500.0, 590.0, 0.0)),
    ]);
    let near = play.declare(ship, SECONDARY, target, &[HIT]).ship(near);
    assert_eq!((near.hull, near.agility), (2, 4));

    let (mut play, [ship, bomber]) =
        start([("rookiepilot stealthdevice", at(480.0, 224.5, 0.0)), ("gammasquadronpilot seismiccharges", rebel())]);
    let ship =
        play.plan(&[(bomber, straight(3))]).until(is_card_choice).answer(Command::UseCard).finish_round().ship(ship);
    assert_eq!((ship.shields, ship.agility), (1, 3));
}

#[test]
fn x_39_a_damaged_cockpit_beats_veteran_instincts_and_swarm_tactics_beats_both() {
    let (mut play, [green, _, _]) = start([
        ("greensquadronpilot veteraninstincts", faceup("damagedcockpit", rebel())),
        ("wedgeantilles swarmtactics", beside(100.0)),
        ("academypilot", at_range(2)),
    ]);
    assert_eq!(play.ship(green).skill, 0);
    assert_eq!(play.until(is_card_choice).answer(Command::Pick(green)).ship(green).skill, 9);
    assert_eq!(play.finish_round().ship(green).skill, 0);
}

#[test]
fn a_damaged_cockpit_that_is_turned_up_works_from_the_next_round() {
    let (mut play, [ship, hunter]) =
        start([("wedgeantilles", Start { facedown: 1, ..rebel() }), ("bountyhunter saboteur", beside(130.0))]);
    play.until(action_of(hunter)).dice(&[HIT, 0, draw("damagedcockpit")]).act(upgrade_action(Some(ship)));
    assert_eq!((play.ship(ship).skill, play.finish_round().ship(ship).skill), (9, 0));
}

#[test]
fn a_blinded_pilot_of_2015_recovers_with_no_target_but_not_on_an_asteroid() {
    let scene =
        || Scene::new([("goldsquadronpilot", faceup("blindedpilot2015", rebel())), far_tie()]).deck_2015(Side::First);
    for (scene, left) in [(scene(), 0), (scene().asteroid(400.0, 300.0), 1)] {
        let (mut play, [ship, _]) = scene.start();
        assert_eq!(play.finish_round().ship(ship).faceup.len(), left);
    }
}

#[test]
fn fels_wrath_destroyed_after_combat_stays_until_the_next_combat_ends() {
    let scene = Scene::new([("wedgeantilles", rebel()), ("felswrath", at_range(2))]).dogfight(20);
    let late = "[When(window: EndStart, once: Game, pick: (who: Enemies), then: [Damage(Chosen, 3)])]";
    let (mut play, [wedge, fel]) = scene.abilities("wedgeantilles", late).start();
    assert_eq!((play.finish_round().ship(fel).hull, play.ship(fel).is_destroyed()), (0, false));
    assert_eq!(play.attack(fel, wedge, &[HIT]).result(), (1, 0));
    assert!(play.ship(fel).is_destroyed());
}

#[test]
fn x_59_fels_wrath_draws_the_game_by_destroying_the_last_enemy() {
    let (mut play, [wedge, fel]) =
        Scene::new([("wedgeantilles", unshielded(rebel())), ("felswrath", at_range(2))]).dogfight(20).start();
    play.attack(wedge, fel, &[HIT; 3]).attack(fel, wedge, &[HIT; 3]);
    assert!(play.view().draw.is_some());
}

#[test]
fn fels_wrath_does_not_hang_on_once_he_is_injured_or_has_fled() {
    let (mut play, [wedge, fel, _]) = start([("wedgeantilles", rebel()), ("felswrath", at_range(2)), far_tie()]);
    assert!(
        play.attack(wedge, fel, &unopposed(&[HIT, HIT, CRIT], 2, &[draw("injuredpilot")])).ship(fel).is_destroyed()
    );
    let (mut play, [ship, fel]) = start([("wedgeantilles", rebel()), ("felswrath", at(400.0, 880.0, 0.0))]);
    assert!(play.plan(&[(fel, straight(2))]).until(action_of(ship)).ship(fel).is_destroyed());
}

#[test]
fn x_48_a_doomed_ship_still_uses_what_follows_its_attack() {
    let scene = Scene::new([("landocalrissian", rebel()), ("turrphennir", at_range(2))]).initiative(Some(Side::First));
    let (mut play, [lando, turr]) = scene.start();
    play.attack(lando, turr, &[HIT; 3]).attack(turr, lando, &[]);
    assert!(is_due(&play, action_of(turr)) && play.answer(Command::Pass).ship(turr).is_destroyed());
}

#[test]
fn x_48_a_friend_of_equal_skill_that_assault_missiles_destroy_still_fires() {
    let (mut play, [ship, friend, tie]) = start([
        ("greensquadronpilot assaultmissiles", locked()),
        ("greensquadronpilot", Start { facedown: 1, ..unshielded(at(400.0, 490.0, 0.0)) }),
        ("academypilot", at_range(3)),
    ]);
    play.until(action_of(ship)).answer(Command::Pass).answer(Command::Pick(ship));
    assert_eq!(play.declare(ship, SECONDARY, tie, &[HIT]).ship(friend).hull, 0);
    assert!(play.attack(friend, tie, &[]).ship(friend).is_destroyed());
}

#[test]
fn munitions_failure_takes_no_bomb_and_no_weapon_that_is_gone() {
    let (mut play, [ship, bomber]) = start([
        ("prototypepilot", rebel()),
        ("gammasquadronpilot protontorpedoes seismiccharges", with_lock(at_range(2))),
    ]);
    play.declare(bomber, SECONDARY, ship, &[]).attack(
        ship,
        bomber,
        &unopposed(&[CRIT, BLANK], 2, &[draw("munitionsfailure")]),
    );
    assert_eq!(
        (seen!(play, Event::UpgradeDiscarded { upgrade, .. } => upgrade), play.ship(bomber).facedown),
        (vec![0], 1)
    );
}
