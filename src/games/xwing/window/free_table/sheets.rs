//! The cards, counters and damage decks that X-Wing's ships bring to the free table.

use egui::Color32;
use rand::seq::IteratorRandom;
use rangeband_free_table::limits::fit_text;
use rangeband_free_table::{Card, CardState, Colour, Counter, Dealt, Deck, Dial, Difficulty, PieceId, Sheet};
use rangeband_text::{list, name_of, tr};
use rangeband_xwing::{
    self as xwing, Cards, DamageDeck, Library, Phase, Pilot, Ship, ShipType, Stats, Upgrade, View, XWing,
};

use super::templates;
use crate::games::free_table::export::{CardFace, card};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::card::look_of;

/// A pilot is known by its faction, its ship and its id together (X-L2).
pub fn pilot_id(pilot: &Pilot) -> String {
    format!("pilot/{}/{}/{}", pilot.faction.id(), pilot.ship, pilot.id)
}

fn deck_key(deck: DamageDeck) -> &'static str {
    if deck == DamageDeck::Core { "2012" } else { "2015" }
}

fn actions(kind: &ShipType) -> String {
    list(kind.actions.iter().copied().map(text::bar_action_name))
}

pub fn card_face(id: &str) -> Option<CardFace> {
    let cards = &Library::shipped().cards;
    let (name, text, sign) = match id.split_once('/')? {
        ("ship", ship) => (tr!("free-card-actions"), actions(cards.ship(ship)?), None),
        ("pilot", _) => {
            let pilot = cards.pilots.iter().find(|pilot| pilot_id(pilot) == id)?;
            (tr!("free-card-ability"), text::pilot_text(pilot), None)
        }
        ("upgrade", upgrade) => {
            cards.upgrade(upgrade).map(|it| (name_of(&it.name), text::upgrade_text(it), Some(look_of(it.slot))))?
        }
        ("condition", condition) => {
            let card = cards.conditions.iter().find(|card| card.id == condition)?;
            (name_of(&card.name), text::condition_text(card), Some(("xwing/condition", Color32::WHITE)))
        }
        ("damage", rest) => {
            let (year, damage) = rest.split_once('/')?;
            let deck = [DamageDeck::Core, DamageDeck::Core2].into_iter().find(|&deck| deck_key(deck) == year)?;
            let card = cards.deck(deck).iter().find(|card| card.id == damage)?;
            (name_of(&card.name), text::damage_text(card), Some(("xwing/crit", Color32::WHITE)))
        }
        _ => return None,
    };
    Some(CardFace { name, text, sign })
}

fn upgrade(upgrade: &Upgrade) -> Card {
    card::<XWing>(format!("upgrade/{}", upgrade.id), &upgrade.name, &text::upgrade_text(upgrade))
}

/// A ship with no pilot, and all its hull and shields.
pub fn of_type(kind: &ShipType, Stats { attack, agility, hull, shields }: Stats) -> Sheet {
    let difficulty = |colour| [Difficulty::Green, Difficulty::White, Difficulty::Red][colour as usize];
    let counters = [("hull", hull), ("shields", shields)].into_iter().filter(|&(_, full)| full > 0);
    let actions = (!kind.actions.is_empty())
        .then(|| card::<XWing>(format!("ship/{}", kind.id), &tr!("free-card-actions"), &actions(kind)));
    Sheet {
        figures: [("attack", attack), ("agility", agility)].map(|(name, it)| (name.to_owned(), it.to_string())).into(),
        counters: counters.map(|(name, full)| Counter::new(name, full, full)).collect(),
        notes: actions.into_iter().collect(),
        moves: kind
            .dial
            .printed()
            .iter()
            .map(|&(it, colour): &(_, xwing::Colour)| (templates::id_of(it), difficulty(colour)))
            .collect(),
        ..Sheet::default()
    }
}

pub fn of_pilot<'a>(
    pilot: &Pilot,
    kind: &ShipType,
    (skill, stats): (u8, Stats),
    upgrades: impl Iterator<Item = &'a Upgrade>,
) -> Sheet {
    let (mut sheet, ability) = (of_type(kind, stats), text::pilot_text(pilot));
    sheet.figures.insert(0, ("skill".to_owned(), skill.to_string()));
    sheet
        .notes
        .extend((!ability.is_empty()).then(|| card::<XWing>(pilot_id(pilot), &tr!("free-card-ability"), &ability)));
    Sheet { kind: fit_text(&kind.name), cards: upgrades.map(upgrade).collect(), ..sheet }
}

/// As it stands in a game. Its dial comes too, if the viewer knows it and it is yet to be flown.
pub fn of_ship(view: &View, ship: &Ship) -> Sheet {
    let stats = Stats { attack: ship.attack, agility: ship.agility, hull: ship.max_hull, shields: ship.max_shields };
    let mut sheet = of_pilot(&ship.pilot, &ship.kind, (ship.skill, stats), ship.upgrades.iter().map(|it| &*it.card));
    for counter in &mut sheet.counters {
        counter.value = counter.full.min(if counter.name == "hull" { ship.hull } else { ship.shields });
    }
    for (card, _) in sheet.cards.iter_mut().zip(&ship.upgrades).filter(|(_, fitted)| fitted.discarded) {
        card.state = CardState::Discarded;
    }
    let conditions = ship.conditions.iter().filter_map(|it| view.conditions.get(it.id.index()));
    sheet.cards.extend(
        conditions.map(|it| card::<XWing>(format!("condition/{}", it.id), &it.name, &text::condition_text(it))),
    );
    if let xwing::Dial::Known(manoeuvre) = ship.dial
        && view.phase <= Phase::Activation
        && !ship.revealed
    {
        sheet.dial =
            Some(Dial { template: templates::id_of(manoeuvre), name: text::manoeuvre_name(manoeuvre), face_up: false });
    }
    sheet
}

pub fn deck(cards: &Cards, deck: DamageDeck, colour: Colour) -> Deck {
    let year = deck_key(deck);
    let cards = cards
        .deck(deck)
        .iter()
        .filter(|it| it.copies > 0)
        .map(|it| (it.copies, card::<XWing>(format!("damage/{year}/{}", it.id), &it.name, &text::damage_text(it))));
    let name = tr!(&format!("squad-deck-{year}"));
    Deck { name, colour, counter: "hull".to_owned(), cards: cards.collect(), dealt: Vec::new(), discards: Vec::new() }
}

/// Deals these ships the cards that they have in the game. Nobody has seen a facedown one, so any that is left will do.
pub fn deal_as_in_game(deck: &mut Deck, ships: &[(PieceId, &Ship)]) {
    for &(piece, ship) in ships {
        for faceup in &ship.faceup {
            let is_it =
                |&place: &u8| deck.card(place).is_some_and(|card| card.id.rsplit('/').next() == Some(&faceup.card.id));
            let card = deck.left().find(is_it);
            deck.dealt.extend(card.map(|card| Dealt { card, piece, face_up: true }));
        }
    }
    for &(piece, ship) in ships {
        let cards = deck.left().sample(&mut rand::rng(), ship.facedown.into());
        deck.dealt.extend(cards.into_iter().map(|card| Dealt { card, piece, face_up: false }));
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Loaded, Viewer};
    use rangeband_xwing::Side;

    use super::*;

    fn sample(save: &str) -> rangeband_core::Record<XWing> {
        Loaded::<XWing>::from_save("", save).unwrap().record
    }

    #[test]
    fn a_copy_has_each_ships_life_and_damage_cards() {
        let record = sample(include_str!("../../../../../tests/saves/format-1/dogfight-finished.ron"));
        let (mut faceup, mut facedown) = (0, 0);
        for step in (0..record.history().steps().len()).step_by(10) {
            let view = record.position(step).view(Viewer::Public);
            let ships = Vec::from_iter((0..).map(PieceId).zip(view.flying(Side::First)));
            let mut deck = deck(&record.history().scenario().cards, DamageDeck::Core, Colour::Warm);
            deal_as_in_game(&mut deck, &ships);
            for (id, ship) in ships {
                let (up, down): (Vec<&Dealt>, Vec<_>) =
                    deck.dealt.iter().filter(|it| it.piece == id).partition(|it| it.face_up);
                assert!(
                    up.iter()
                        .map(|it| &deck.card(it.card).unwrap().name)
                        .eq(ship.faceup.iter().map(|it| &it.card.name))
                );
                assert_eq!(
                    (down.len(), of_ship(&view, ship).counter("hull").unwrap().value),
                    (ship.facedown.into(), ship.hull)
                );
                (faceup, facedown) = (faceup + up.len(), facedown + down.len());
            }
        }
        assert!(faceup > 0 && facedown > 0, "{faceup} and {facedown}");
    }

    #[test]
    fn a_copy_has_only_the_viewers_own_dials_and_those_face_down() {
        let record = sample(include_str!("../../../../../tests/saves/format-1/dogfight-finished.ron"));
        let mut copied = 0;
        for step in 0..record.history().steps().len() {
            let view = record.position(step).view(Viewer::Seat(Side::First.seat()));
            for ship in view.ships.iter().filter(|ship| ship.dial != xwing::Dial::Unset) {
                let dial = of_ship(&view, ship).dial;
                assert!(dial.iter().all(|dial| ship.side == Side::First && !dial.face_up));
                copied += dial.iter().count();
            }
        }
        assert!(copied > 0);
    }
}
