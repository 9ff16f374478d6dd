//! What an upgrade says about building a squad.

use rangeband_text::{list, name_of};
use rangeband_xwing::{Building, Figure, Fitting, Library, Slot, Upgrade};

use super::super::{faction_name, slot_name};
use super::grammar::{either, spaced};
use super::nouns::action;

fn slot(slot: Slot) -> String {
    say!("xwing-build-slot", slot = slot_name(slot))
}

fn rule(rule: &Building) -> Option<String> {
    Some(match *rule {
        Building::Gains(ref slots) => {
            let kinds = slots.chunk_by(|a, b| a == b).map(|same| match same.len() {
                1 => slot(same[0]),
                count => say!("xwing-build-slots", count = count, slot = slot(same[0])),
            });
            say!("xwing-build-gains", count = slots.len(), slots = list(kinds))
        }
        Building::GainsOneOf(ref slots) => {
            say!("xwing-build-gains-one", slots = either(slots.iter().copied().map(slot)))
        }
        Building::Loses(ref slots) => say!("xwing-build-loses", slots = list(slots.iter().copied().map(slot))),
        Building::Different(kind) => say!("xwing-build-different", slot = slot(kind)),
        Building::UniqueOnly(kind) => say!("xwing-build-unique-only", slot = slot(kind)),
        Building::CostAtMost(kind, most) => say!("xwing-build-cost-at-most", slot = slot(kind), count = most),
        Building::Needs(ref id) => {
            let name = Library::shipped().cards.upgrade(id).map_or(id, |card| &card.name);
            say!("xwing-build-needs", card = name_of(name))
        }
        Building::Discount(Some(kind), by) => say!("xwing-build-discount", slot = slot(kind), count = by),
        Building::Discount(None, by) => say!("xwing-build-discount-all", count = by),
        Building::MostInSquad(most) => say!("xwing-build-most", count = most),
        // The card's abilities say it.
        Building::CountsAsSkill(_) => return None,
    })
}

/// `None` for what the builder shows by offering the card only to some ships.
fn condition(fitting: &Fitting, all: &[Fitting]) -> Option<String> {
    let bound = |id, figure: Figure, count: u8| say!(id, figure = figure.key(), count = count);
    Some(match *fitting {
        Fitting::Factions(_) | Fitting::Size(_) | Fitting::Ships(_) => return None,
        Fitting::Action(which) => say!("xwing-build-action", action = action(which)),
        Fitting::AtLeast(figure, least) if all.contains(&Fitting::AtMost(figure, least)) => return None,
        Fitting::AtLeast(figure, least) => bound("xwing-build-at-least", figure, least),
        Fitting::AtMost(figure, most) if all.contains(&Fitting::AtLeast(figure, most)) => {
            bound("xwing-build-exactly", figure, most)
        }
        Fitting::AtMost(figure, most) => bound("xwing-build-at-most", figure, most),
        Fitting::HasSlot(kind) => say!("xwing-build-has-slot", slot = slot(kind)),
        Fitting::LacksSlot(kind) => say!("xwing-build-lacks-slot", slot = slot(kind)),
        Fitting::InSquad(ref name) => say!("xwing-build-in-squad", card = name_of(name)),
        Fitting::Any(ref ways) => either(ways.iter().filter_map(|way| match way {
            Fitting::Factions(factions) => {
                Some(say!("xwing-build-faction", faction = either(factions.iter().copied().map(faction_name))))
            }
            way => condition(way, &[]),
        })),
    })
}

pub fn building(card: &Upgrade) -> String {
    let needs = Vec::from_iter(card.only_for.iter().filter_map(|it| condition(it, &card.only_for)));
    let others = [
        (card.cost < 0).then(|| say!("xwing-build-refund", count = card.cost.unsigned_abs())),
        card.two_slots.then(|| say!("xwing-build-two-slots")),
        (!needs.is_empty()).then(|| say!("xwing-build-only-with", needs = list(needs))),
    ];
    spaced(card.building.iter().filter_map(rule).chain(others.into_iter().flatten()))
}
