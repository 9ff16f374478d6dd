//! Building a squad.

use rangeband_core::FieldPath;
use rangeband_xwing::*;

use crate::scene::*;

fn faults(ships: &[&str]) -> Vec<&'static str> {
    let field_faults = squad(ships).field_faults(100, &Library::shipped().cards, &FieldPath::top());
    field_faults.into_iter().map(|fault| fault.cause.message).collect()
}

fn is_legal(ships: &[&str]) -> bool {
    faults(ships).is_empty()
}

#[test]
fn x_60_a_squad_is_at_most_100_points_of_one_side() {
    let mut squad = ["daggersquadronpilot", "daggersquadronpilot", "daggersquadronpilot", "lukeskywalker"];
    assert!(is_legal(&squad));
    squad[3] = "lukeskywalker determination";
    assert_eq!(faults(&squad), ["xwing-squad-points"]);
    assert_eq!(faults(&["rookiepilot", "academypilot"]), ["xwing-squad-faction"]);
}

#[test]
fn x_61_a_unique_name_appears_once_across_card_types() {
    assert!(is_legal(&["rookiepilot protontorpedoes", "rookiepilot protontorpedoes"]));
    for squad in [
        ["lukeskywalker", "lukeskywalker"],
        ["rookiepilot r2d2", "rookiepilot r2d2"],
        ["lukeskywalker", "outerrimsmuggler lukeskywalker"],
    ] {
        assert_eq!(faults(&squad), ["xwing-squad-unique"], "{squad:?}");
    }
    assert_eq!(Scene::unplaced(["lukeskywalker squadleader", "darthvader squadleader"]).field_faults(), []);
}

#[test]
fn x_62_each_upgrade_takes_a_matching_slot_and_keeps_to_its_limits() {
    assert!(is_legal(&["outerrimsmuggler gunner niennunb engineupgrade millenniumfalcon"]));
    for cards in ["rookiepilot marksmanship", "rookiepilot r2d2 r2f2", "rookiepilot stealthdevice shieldupgrade"] {
        assert_eq!(faults(&[cards]), ["xwing-squad-slot"], "{cards}");
    }
    assert_eq!(faults(&["rookiepilot millenniumfalcon"]), ["xwing-squad-limit"]);
    assert_eq!(faults(&["bountyhunter niennunb"]), ["xwing-squad-limit"]);
}

#[test]
fn x_62_an_upgrade_may_be_for_one_size_of_ship() {
    for (pilot, field_faults) in [("outerrimsmuggler engineupgrade", 0), ("rookiepilot engineupgrade", 1)] {
        let mut scene = Scene::unplaced([pilot, "academypilot"]);
        for upgrade in &mut scene.library.cards.upgrades {
            std::sync::Arc::make_mut(upgrade).only_for = vec![Fitting::Size(Size::Large)];
        }
        assert_eq!(scene.field_faults().len(), field_faults);
    }
}

#[test]
fn x_62_a_discarded_upgrade_stops_working() {
    let (mut play, [ship, tie]) = start([
        ("rookiepilot protontorpedoes", Start { lock: Some(0), ..at(400.0, 300.0, 0.0) }),
        ("academypilot", at(400.0, 490.0, 0.0)),
    ]);
    play.declare(ship, Weapon::Secondary(0), tie, &[]).finish_round();
    play.until(action_of(ship)).act(Action::Lock(tie)).until(attack_of(ship));
    assert!(play.ask(Command::Attack { weapon: Weapon::Secondary(0), target: tie }).is_err());
}

#[test]
fn x_m24_any_legal_squads_of_100_points_may_play() {
    let library = Library::shipped();
    for faction in [Faction::Rebel, Faction::Imperial] {
        assert!(library.squads_of(faction).count() >= 3);
        for ready in library.squads_of(faction) {
            assert_eq!(ready.squad.points(&library.cards), 100, "{}", ready.id);
            assert_eq!(ready.squad.field_faults(100, &library.cards, &FieldPath::top()), []);
        }
    }
    let mut scene = Scene::unplaced(["hansolo", "chewbacca", "prototypepilot", "academypilot"]);
    scene.library.missions = Library::shipped().missions.clone();
    assert_eq!(scene.field_faults()[0].cause.message, "xwing-squad-points");
}

#[test]
fn a_list_gives_the_figures_that_the_game_will() {
    let upgrades = ["veteraninstincts", "stealthdevice", "shieldupgrade"].map(String::from);
    let figures = |upgrades: &[String]| {
        let ship = SquadShip { pilot: "bobafett".into(), ship: String::new(), upgrades: upgrades.to_vec() };
        Squad { ships: vec![ship], ..Squad::default() }
            .figures(0, &Library::shipped().cards)
            .map(|(skill, stats)| (skill, stats.agility, stats.shields))
    };
    assert_eq!([figures(&[]), figures(&upgrades)], [Some((8, 2, 4)), Some((10, 3, 5))]);
}
