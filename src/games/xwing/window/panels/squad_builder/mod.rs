//! X-Wing's cards in the squad builder, and squads as files.
//!
//! `listings` shows one card, `shelves` lists and filters the offers, `banner` presents a ship, and `reading` takes in
//! what a player brings.

mod banner;
mod listings;
mod reading;
mod shelves;
#[cfg(test)]
mod tests;

use egui_phosphor::regular as icon;
use rangeband_core::{Cause, Document, Game, Seat};
use rangeband_text::{Tone, tr};
use rangeband_ui::Button;
use rangeband_xwing::{Cards, DamageDeck, Faction, Import, Library, Mission, STANDARD_POINTS, Side, Squad, XWing};

use super::obstacle_picker;
use crate::games::xwing::window::tone;
use crate::games::xwing::{squads, text};
use crate::screens::force_builder::{FileFaults, ForceCatalogue, Listing, Member, Reading, Shelf};

/// A file may have far more ships than are legal.
const MOST_LISTED: usize = 32;

pub struct SquadCatalogue {
    limit: u32,
}

impl SquadCatalogue {
    /// For the most points that a mission gives any of these sides.
    pub fn within(mission: &Mission, sides: impl IntoIterator<Item = Side>) -> Self {
        let limits = sides.into_iter().map(|side| mission.amount(&mission.side(side).points) as u32);
        Self { limit: limits.max().unwrap_or(STANDARD_POINTS) }
    }
}

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

fn changed(force: &Squad, change: impl FnOnce(&mut Squad)) -> Squad {
    let mut force = force.clone();
    change(&mut force);
    force
}

impl ForceCatalogue for SquadCatalogue {
    type Force = Squad;

    const GAME: &'static str = XWing::ID;
    const WORDS: &'static str = "squad";
    const FOLDERS: &'static [&'static str] = &[squads::FOLDER];
    const ENDINGS: &'static [&'static str] = squads::ENDINGS;
    const IMPORTED: &'static [&'static str] = &["xws", "xwc", "json", "txt"];
    const HAS_TEXT: bool = true;
    const HAS_UPGRADES: bool = true;

    fn read() -> Self {
        Self { limit: STANDARD_POINTS }
    }

    fn side(seat: Seat) -> (String, Tone) {
        let side = Side::of(seat).unwrap_or(Side::First);
        (text::faction_name(Faction::usual_on(side)), tone(side))
    }

    fn factions() -> Vec<String> {
        Faction::ALL.map(text::faction_name).into()
    }

    fn faction(squad: &Squad) -> Option<usize> {
        Some(squad.faction(cards()) as usize)
    }

    fn blank(faction: usize) -> Squad {
        Squad { faction: Faction::ALL.get(faction).copied(), ..Squad::default() }
    }

    fn ready_made(&self) -> Vec<(Squad, String)> {
        Library::shipped().squads.iter().map(|it| (it.squad.clone(), text::squad_blurb(it))).collect()
    }

    fn name(squad: &Squad) -> &str {
        &squad.name
    }

    fn rename(squad: &mut Squad, name: String) {
        squad.name = name;
    }

    fn points(&self, squad: &Squad) -> u32 {
        squad.points(cards())
    }

    fn limit(&self) -> u32 {
        self.limit
    }

    fn faults(&self, squad: &Squad) -> Vec<Cause> {
        squad.causes(self.limit, cards())
    }

    fn summary(&self, squad: &Squad, _: Seat) -> Vec<Listing> {
        (0..squad.ships.len().min(MOST_LISTED)).filter_map(|ship| listings::with_upgrades(squad, ship)).collect()
    }

    fn members(&self, squad: &Squad, _: Seat) -> Vec<Member<Squad>> {
        shelves::listed(squad).filter_map(|ship| shelves::member(squad, ship)).collect()
    }

    fn recruits(&self, squad: &Squad, _: Seat) -> Shelf<Squad> {
        shelves::pilots(squad, self.limit)
    }

    fn upgrades(&self, squad: &Squad, member: usize, slot: Option<usize>) -> Shelf<Squad> {
        let ship = shelves::listed(squad).nth(member);
        ship.map_or(Shelf::from_iter([]), |ship| shelves::upgrades(squad, ship, slot, self.limit))
    }

    fn as_casual(&self, squad: &Squad) -> Option<(Squad, Vec<Cause>)> {
        let errata = Some(squad.errata(cards())).filter(|errata| !errata.is_empty() && !squad.casual)?;
        Some((changed(squad, |squad| squad.casual = true), errata))
    }

    fn is_casual(squad: &Squad) -> bool {
        squad.casual
    }

    fn options(force: &Squad) -> Vec<(Button, Squad)> {
        let option = |(deck, id): (DamageDeck, &str)| {
            let button = Button::new(tr!(id)).note(tr!(&format!("{id}-note"))).icon(icon::CARDS);
            (button, changed(force, |squad| squad.damage_deck = deck))
        };
        let decks = [(DamageDeck::Core, "squad-deck-2012"), (DamageDeck::Core2, "squad-deck-2015")].map(option);
        let casual = Button::tick_box(tr!("casual"), force.casual).note(tr!("squad-casual-note"));
        let casual = (casual.help(tr!("force-casual-text")), changed(force, |squad| squad.casual ^= true));
        decks.into_iter().chain([casual]).collect()
    }

    fn extra() -> Option<Button> {
        Some(Button::new(tr!("xw-obstacles-open")).note(tr!("squad-obstacles-note")).icon(icon::SHAPES))
    }

    fn ask_for_extra(ctx: &egui::Context, squad: &mut Squad) -> bool {
        obstacle_picker::show_for_one(ctx, squad)
    }

    fn recognises(file: &Document) -> bool {
        Import::recognises(file)
    }

    fn recognises_text(text: &str) -> bool {
        Import::recognises_text(text, squads::terms(STANDARD_POINTS))
    }

    fn read_force(&self, file: &Document) -> (Option<Squad>, Option<FileFaults>) {
        match Import::read(file, self.limit, cards()) {
            Ok(import) => reading::judged(import, self.limit),
            Err(faults) => (None, Some(FileFaults { lacking: None, faults })),
        }
    }

    fn read_text(&self, file: &str, text: &str, answers: &[usize]) -> Reading<Squad> {
        reading::read(file, text, answers, self.limit)
    }

    fn write_text(&self, squad: &Squad) -> Option<String> {
        squad.to_text(cards())
    }

    fn write_force(&self, squad: &Squad) -> Option<String> {
        serde_json::to_string_pretty(&squad.to_xws(cards())?).ok()
    }
}
