//! What a squad builder is told.

use rangeband_core::player_rng;
use rangeband_xwing::*;

use crate::scene::squad;

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

fn faction_of(ship: &SquadShip) -> Faction {
    cards().pilot(&ship.pilot).unwrap().faction
}

fn slot(ship: &SquadShip, kind: Slot) -> Option<ShipSlot> {
    ship.slots(faction_of(ship), cards()).into_iter().find(|it| it.slot == kind)
}

fn fit(ship: &mut SquadShip, kind: Slot, id: &str) {
    ship.fit(slot(ship, kind).unwrap(), cards().upgrade(id).map(|card| &**card), faction_of(ship), cards());
}

#[test]
fn a_slot_that_a_card_adds_comes_and_goes_with_it() {
    let mut ship = SquadShip::new(cards().pilot("bountyhunter").unwrap());
    assert_eq!(slot(&ship, Slot::Torpedo), None);
    fit(&mut ship, Slot::Title, "slavei");
    fit(&mut ship, Slot::Torpedo, "protontorpedoes");
    fit(&mut ship, Slot::Crew, "gunner");
    fit(&mut ship, Slot::Crew, "saboteur");
    assert_eq!(
        (ship.upgrades.join(" "), ship.points(Faction::Imperial, cards())),
        ("saboteur protontorpedoes slavei".into(), 39)
    );
    fit(&mut ship, Slot::Title, "");
    assert_eq!(ship.upgrades, ["saboteur"]);
}

#[test]
fn offers_leave_out_what_cannot_fit_and_say_what_is_barred() {
    let squad = squad(&["lukeskywalker", "outerrimsmuggler niennunb", "chewbacca"]);
    let offers = squad.upgrade_offers(1, slot(&squad.ships[1], Slot::Crew).unwrap(), 100, cards());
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
        for slot in squad.ships[0].slots(faction, cards()) {
            let offers = squad.upgrade_offers(0, slot, 78, cards());
            for card in cards().upgrades.iter().filter(|card| card.slot == slot.slot) {
                let mut tried = squad.clone();
                tried.ships[0].fit(slot, Some(card), faction, cards());
                let is_open = offers.iter().any(|offer| offer.card == card && offer.barred.is_none());
                let is_taken = tried.ships[0].upgrades.contains(&card.id);
                assert_eq!(is_taken && tried.faults(78, cards()).is_empty(), is_open, "{tried:?}");
            }
        }
    }
}
