//! What a squad builder is told.

use rangeband_core::{Document, player_rng};
use rangeband_xwing::*;

use crate::scene::squad;

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

fn slot(squad: &Squad, ship: usize, kind: Slot) -> Option<ShipSlot> {
    squad.slots(ship, cards()).into_iter().find(|it| it.slot == kind)
}

fn fit(squad: &mut Squad, kind: Slot, id: &str) {
    squad.fit(0, slot(squad, 0, kind).unwrap(), cards().upgrade(id).map(|card| &**card), cards());
}

#[test]
fn a_slot_that_a_card_adds_comes_and_goes_with_it() {
    let mut squad = squad(&["bountyhunter"]);
    assert_eq!(slot(&squad, 0, Slot::Torpedo), None);
    fit(&mut squad, Slot::Title, "slavei");
    fit(&mut squad, Slot::Torpedo, "protontorpedoes");
    fit(&mut squad, Slot::Crew, "gunner");
    fit(&mut squad, Slot::Crew, "saboteur");
    assert_eq!(
        (squad.ships[0].upgrades.join(" "), squad.points(cards())),
        ("saboteur protontorpedoes slavei".into(), 39)
    );
    fit(&mut squad, Slot::Title, "");
    assert_eq!(squad.ships[0].upgrades, ["saboteur"]);
}

#[test]
fn offers_leave_out_what_cannot_fit_and_say_what_is_barred() {
    let squad = squad(&["lukeskywalker", "outerrimsmuggler niennunb", "chewbacca"]);
    let offers = squad.upgrade_offers(1, slot(&squad, 1, Slot::Crew).unwrap(), 100, cards());
    let barred = |id| offers.iter().find(|it| it.card.id == id).map(|it| it.barred.as_ref().map(|cause| cause.message));
    assert_eq!(barred("darthvader"), None);
    assert_eq!([barred("niennunb"), barred("navigator")], [Some(None); 2], "the card in the slot makes way");
    assert_eq!(barred("flightinstructor"), Some(Some("xwing-squad-points")));
    assert_eq!(barred("lukeskywalker"), Some(Some("xwing-squad-unique")));
}

#[test]
fn each_fault_names_its_ship_and_card() {
    let faults = squad(&["hansolo", "hansolo gunner r2d2", "academypilot"]).faults(100, cards());
    assert_eq!(
        Vec::from_iter(faults.iter().map(|it| (it.ship, it.upgrade, it.cause.message))),
        [
            (None, None, "xwing-squad-points"),
            (Some(1), None, "xwing-squad-unique"),
            (Some(1), Some(1), "xwing-squad-slot"),
            (Some(2), None, "xwing-squad-faction"),
        ]
    );
}

#[test]
fn an_offer_is_open_exactly_when_taking_it_leaves_the_squad_legal() {
    for (seed, faction) in (0..12).zip(Faction::ALL.into_iter().cycle()) {
        let squad = Squad::random(faction, 75, cards(), &mut player_rng(seed));
        assert_eq!(squad.faults(75, cards()), []);
        for offer in squad.pilot_offers(100, cards()) {
            let mut tried = squad.clone();
            tried.ships.push(SquadShip::new(offer.card));
            assert_eq!(tried.faults(100, cards()).is_empty(), offer.barred.is_none(), "{tried:?}");
        }
        for slot in squad.slots(0, cards()) {
            let offers = squad.upgrade_offers(0, slot, 78, cards());
            for card in cards().upgrades.iter().filter(|card| card.slot == slot.slot) {
                let mut tried = squad.clone();
                tried.fit(0, slot, Some(card), cards());
                let is_open = offers.iter().any(|offer| offer.card == card && offer.barred.is_none());
                let is_taken = tried.ships[0].upgrades.contains(&card.id);
                assert_eq!(is_taken && tried.faults(78, cards()).is_empty(), is_open, "{tried:?}");
            }
        }
    }
}

/// Otherwise the program would still start, but several times more slowly.
#[test]
fn the_card_files_are_plain_ron_that_reads_as_a_players_file_would() {
    fn check<T: serde::de::DeserializeOwned + PartialEq>(path: &std::path::Path) {
        if path.is_dir() {
            return path.read_dir().unwrap().for_each(|entry| check::<T>(&entry.unwrap().path()));
        }
        let text = std::fs::read_to_string(path).unwrap();
        let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        let plain: Vec<T> = options.from_str(&text).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert!(plain == Document::parse("cards", &text).unwrap().read::<Vec<T>>().unwrap(), "{path:?}");
    }
    let folder = std::path::Path::new("../../assets/xwing");
    check::<ShipType>(&folder.join("ships.ron"));
    check::<Pilot>(&folder.join("pilots"));
    check::<Upgrade>(&folder.join("upgrades"));
    check::<ConditionCard>(&folder.join("conditions.ron"));
    check::<DamageCard>(&folder.join("damage-deck.ron"));
    check::<DamageCard>(&folder.join("damage-deck-2015.ron"));
    check::<ReadySquad>(&folder.join("squads.ron"));
}

#[test]
fn a_shipped_mission_reads_as_a_players_would() {
    let library = Library::shipped();
    for mission in &library.missions {
        let text = std::fs::read_to_string(format!("../../assets/xwing/missions/{}.ron", mission.id)).unwrap();
        assert_eq!(Document::parse("mission", &text).unwrap().read().as_ref(), Ok(mission));
    }
}
