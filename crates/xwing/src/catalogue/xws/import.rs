//! Reading an XWS file.

use std::collections::BTreeMap;

use rangeband_core::{Cause, Document, FAULT_LIMIT, Fault, Faults, FieldFault, FieldPath, same_word};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::old_ids::{current_id, find};
use super::{BySlot, SLOTS, Vendor, is_vendor, slot_id, slot_id_of, xws_id};
use crate::catalogue::MOST_CHECKED;
use crate::{Cards, DamageDeck, Faction, Import, OWN_OBSTACLES, Pilot, Squad, SquadShip, Terms};

const FACTIONS: [(&str, Faction); 5] = [
    ("rebel", Faction::Rebel),
    ("imperial", Faction::Imperial),
    ("scum", Faction::Scum),
    ("rebels", Faction::Rebel),
    ("empire", Faction::Imperial),
];
const SECOND_EDITION_FACTIONS: [&str; 7] = [
    "rebelalliance",
    "galacticempire",
    "scumandvillainy",
    "resistance",
    "firstorder",
    "galacticrepublic",
    "separatistalliance",
];
const MOST_IN_CONTAINER: usize = 100;

/// Required fields are optional here, so that reading goes on past one that is missing.
#[derive(Deserialize)]
struct File {
    faction: Option<String>,
    pilots: Option<Vec<Entry>>,
    name: Option<String>,
    description: Option<String>,
    obstacles: Option<Vec<String>>,
    damagedeck: Option<DamageDeck>,
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    #[serde(rename = "points")]
    _points: Option<IgnoredAny>,
    #[serde(rename = "vendor")]
    _vendor: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Entry {
    name: Option<String>,
    ship: Option<String>,
    upgrades: Option<BySlot>,
    /// Only the second edition has it.
    id: Option<IgnoredAny>,
    #[serde(rename = "multisection_id")]
    _section: Option<u32>,
    #[serde(rename = "points")]
    _points: Option<IgnoredAny>,
    #[serde(rename = "vendor")]
    _vendor: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Container {
    container: Vec<File>,
    #[serde(rename = "vendor")]
    _vendor: Option<IgnoredAny>,
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
}

/// A squad, read only for our own data in it. That is read apart, since a builder may keep anything under `vendor`.
#[derive(Deserialize)]
struct Marked {
    vendor: Option<Vendor>,
    #[serde(default)]
    #[expect(dead_code, reason = "it takes the rest of the squad")]
    others: BTreeMap<String, IgnoredAny>,
}

impl Marked {
    fn is_casual(&self) -> bool {
        self.vendor.as_ref().and_then(|it| it.rangeband.as_ref()).is_some_and(|it| it.casual)
    }
}

pub fn read_one(document: &Document, terms: Terms) -> Result<Import, Faults> {
    let top = FieldPath::top();
    if document.has_field("container") {
        return Err(document.faults(vec![top.field("container").fault(Cause::new("xwing-xws-container"))]));
    }
    let (file, faults) = document.read_past_faults::<File>();
    let Some(file) = file else { return Err(faults) };
    let is_casual = document.read_past_faults::<Marked>().0.is_some_and(|it| it.is_casual());
    Reading::of(terms, top).import(document, file, faults, is_casual)
}

/// A squad for the second edition is given too, empty and with its one fault.
pub fn read_container(document: &Document, terms: Terms) -> Result<Vec<Import>, Faults> {
    let at = FieldPath::top().field("container");
    let (read, faults) = document.read_past_faults::<Container>();
    let Some(Container { container: files, .. }) = read else { return Err(faults) };
    if !(1..=MOST_IN_CONTAINER).contains(&files.len()) {
        let cause = Cause::new("xwing-xws-container-size").with("limit", MOST_IN_CONTAINER);
        return Err(document.more_faults(faults, vec![at.fault(cause)]));
    }
    // A fault with no cause only finds where a squad starts.
    let start = |nth| document.faults(vec![at.item(nth).fault(Cause::new(""))]).0[0].place;
    let starts = Vec::from_iter((0..files.len()).map(start));
    let owner = |fault: &Fault| starts.partition_point(|&start| start <= fault.place).saturating_sub(1);
    let marked: Vec<Marked> = document.read_field("container").unwrap_or_default();
    let (mut imports, mut searches) = (Vec::new(), 0);
    for (nth, file) in files.into_iter().enumerate() {
        let own = Faults(faults.0.iter().filter(|fault| owner(fault) == nth).cloned().collect());
        let empty = Squad { name: file.name.clone().unwrap_or_default(), ..Squad::default() };
        let is_casual = marked.get(nth).is_some_and(Marked::is_casual);
        let import = Reading { searches, ..Reading::of(terms, at.item(nth)) }.import(document, file, own, is_casual);
        let import = import.unwrap_or_else(|faults| Import::of(empty, Vec::new(), faults));
        searches += import.faults.0.len();
        imports.push(import);
    }
    Ok(imports)
}

impl File {
    fn sign_of_second_edition(&self, top: &FieldPath) -> Option<FieldPath> {
        if self.faction.as_deref().is_some_and(|faction| SECOND_EDITION_FACTIONS.contains(&&*xws_id(faction))) {
            return Some(top.field("faction"));
        }
        let keyed_by_id = self.pilots.iter().flatten().position(|entry| entry.id.is_some())?;
        Some(top.field("pilots").item(keyed_by_id).field("id"))
    }
}

struct Reading<'a> {
    terms: Terms<'a>,
    cards: &'a Cards,
    /// Where the squad stands in the file.
    top: FieldPath,
    /// How many searches for a near id the squads before it may have cost.
    searches: usize,
    field_faults: Vec<FieldFault>,
    missing: Vec<String>,
    displaced: Vec<String>,
}

/// Where a ship's pilot and each of its upgrades stand in the file.
struct Routes {
    pilot: FieldPath,
    upgrades: Vec<FieldPath>,
}

impl<'a> Reading<'a> {
    fn of(terms: Terms<'a>, top: FieldPath) -> Self {
        let (field_faults, missing, displaced) = Default::default();
        Self { terms, cards: terms.cards, top, searches: 0, field_faults, missing, displaced }
    }

    /// `faults` are those of reading `file`.
    fn import(mut self, document: &Document, file: File, faults: Faults, casual: bool) -> Result<Import, Faults> {
        if let Some(at) = file.sign_of_second_edition(&self.top) {
            return Err(document.faults(vec![at.fault(Cause::new("xwing-xws-second-edition"))]));
        }
        let squad = self.squad(file, casual);
        let faults = document.more_faults(faults, self.field_faults);
        Ok(Import { displaced: self.displaced, ..Import::of(squad, self.missing, faults) })
    }

    fn squad(&mut self, file: File, casual: bool) -> Squad {
        let top = self.top.clone();
        let faction = self.required(file.faction, &top, "faction");
        let faction = faction.as_deref().and_then(|faction| self.faction(faction));
        let entries = self.required(file.pilots, &top, "pilots");
        let (is_listed, entries) = (entries.is_some(), entries.unwrap_or_default());
        let listed = entries.len();
        let entries = entries.into_iter().take(MOST_CHECKED).enumerate();
        let ships = entries.filter_map(|(nth, entry)| self.ship(entry, faction, &top.field("pilots").item(nth)));
        let (ships, routes): (Vec<_>, Vec<_>) = ships.unzip();

        let obstacles = Vec::from_iter(file.obstacles.iter().flatten().map(|id| xws_id(id)));
        if obstacles.len() > OWN_OBSTACLES {
            let cause = Cause::new("file-wrong-length").with("wanted", OWN_OBSTACLES).with("found", obstacles.len());
            self.field_faults.push(top.field("obstacles").fault(cause));
        }
        let mut squad = Squad {
            name: file.name.unwrap_or_default(),
            faction,
            ships,
            damage_deck: file.damagedeck.unwrap_or_default(),
            description: file.description.unwrap_or_default(),
            obstacles,
            casual,
        };
        self.terms.apply_to(&mut squad);

        // A squad that is empty only because its pilots are at fault is not too small as well.
        if !squad.ships.is_empty() || (is_listed && listed == 0) {
            for fault in squad.faults(self.terms.limit, self.cards) {
                let at = match (fault.ship.map(|ship| &routes[ship]), fault.upgrade) {
                    (Some(routes), Some(upgrade)) => &routes.upgrades[upgrade],
                    (Some(routes), None) => &routes.pilot,
                    (None, _) => &top.field("pilots"),
                };
                self.field_faults.push(at.fault(fault.cause));
            }
        }
        squad
    }

    fn required<T>(&mut self, value: Option<T>, at: &FieldPath, field: &'static str) -> Option<T> {
        if value.is_none() {
            self.field_faults.push(at.fault(Cause::new("file-missing-field").with("field", field)));
        }
        value
    }

    fn faction(&mut self, word: &str) -> Option<Faction> {
        let faction = FACTIONS.iter().find(|it| it.0 == xws_id(word)).map(|it| it.1);
        let cause = || Cause::unknown("xwing-xws-faction", word, Faction::ALL.map(Faction::id));
        self.field_faults.extend(faction.is_none().then(|| self.top.field("faction").fault(cause())));
        faction
    }

    fn ship(&mut self, entry: Entry, faction: Option<Faction>, at: &FieldPath) -> Option<(SquadShip, Routes)> {
        let (name, ship) = (self.required(entry.name, at, "name"), self.required(entry.ship, at, "ship"));
        let pilot = name.and_then(|name| self.pilot(&name, ship.as_deref(), faction, at));

        let (cards, mut halves) = (self.cards, Vec::new());
        let (before, mut upgrades, mut routes) = (self.field_faults.len(), Vec::new(), Vec::new());
        for (nth, (slot, ids)) in entry.upgrades.unwrap_or_default().0.iter().enumerate().take(MOST_CHECKED) {
            let at = at.field("upgrades").item(nth);
            let known = SLOTS.iter().find(|it| it.0 == slot_id_of(slot)).map(|it| it.0);
            if known.is_none() && !is_vendor(slot) {
                self.field_faults.push(at.fault(Cause::unknown("xwing-xws-slot", slot, SLOTS.map(|it| it.0))));
            }
            for (nth, id) in ids.iter().enumerate().take(MOST_CHECKED) {
                let Some(id) = self.upgrade(id, known, &at.item(nth)) else { continue };
                // Some builders write a card once for each slot that it fills (X-L7).
                if let Some(first) = halves.iter().position(|half| *half == id) {
                    halves.remove(first);
                } else {
                    halves.extend(cards.upgrade(&id).is_some_and(|it| it.two_slots).then(|| id.clone()));
                    upgrades.push(id);
                    routes.push(at.item(nth));
                }
            }
        }

        let mut ship = SquadShip { upgrades, ..SquadShip::new(pilot.filter(|it| !it.not_for_sale)?) };
        if self.field_faults[before..].iter().any(|fault| fault.cause.message != "xwing-xws-slot") {
            let slots =
                Squad { faction: Some(pilot?.faction), ships: vec![ship.clone()], casual: true, ..Squad::default() }
                    .slots(0, cards);
            for index in (0..routes.len()).rev().filter(|&index| slots.iter().all(|it| it.upgrade != Some(index))) {
                routes.remove(index);
                self.displaced.push(ship.upgrades.remove(index));
            }
        }
        Some((ship, Routes { pilot: at.field("name"), upgrades: routes }))
    }

    /// A pilot is known by its faction, its ship and its id together.
    fn pilot(&mut self, name: &str, ship: Option<&str>, faction: Option<Faction>, at: &FieldPath) -> Option<&'a Pilot> {
        let (all, id, ship_id) = (self.cards.pilots.iter().map(|it| &**it), current_id(name), ship.map(current_id));
        let flies = |pilot: &&Pilot| ship_id.as_ref().is_none_or(|ship| *ship == pilot.ship);
        let is_own = |pilot: &&Pilot| faction.is_none_or(|faction| faction == pilot.faction);
        if let Some(pilot) = find(name, all.clone().filter(|it| flies(it) && is_own(it)), |it| &it.id) {
            return Some(pilot);
        }
        let namesakes = all.clone().filter(|pilot| same_word(&pilot.id, &id));
        let (at, cause) = match namesakes.min_by_key(|pilot| (!flies(pilot), !is_own(pilot))) {
            Some(pilot) if flies(&pilot) => {
                (at.field("name"), Cause::new("xwing-xws-other-faction").with("word", name))
            }
            Some(pilot) => {
                let cause = Cause::new("xwing-xws-ship").with("word", ship.unwrap_or_default()).with("pilot", name);
                (at.field("ship"), Cause { nearest: Some(pilot.ship.clone()), ..cause })
            }
            None => {
                let any_flies = all.clone().any(|pilot| flies(&pilot));
                let ids = all.filter(|pilot| is_own(pilot) && (flies(pilot) || !any_flies)).map(|pilot| &*pilot.id);
                (at.field("name"), self.unknown("xwing-xws-pilot", name, ids))
            }
        };
        self.lack(name, &at, cause);
        None
    }

    fn unknown<'v>(&self, message: &'static str, word: &str, valid: impl Iterator<Item = &'v str>) -> Cause {
        Cause::unknown(message, word, valid.take_while(|_| self.searches <= FAULT_LIMIT))
    }

    /// `slot` is `None` if the file's own word for it is unknown.
    fn upgrade(&mut self, word: &str, slot: Option<&str>, at: &FieldPath) -> Option<String> {
        if self.field_faults.len() > FAULT_LIMIT {
            return None;
        }
        let (id, all) = (current_id(word), self.cards.upgrades.iter());
        let fitting = all.clone().filter(|card| slot.is_none_or(|slot| slot == slot_id(card.slot)));
        let cause =
            match (find(word, fitting.clone(), |card| &card.id), all.clone().find(|card| same_word(&card.id, &id))) {
                (Some(card), _) => return Some(card.id.clone()),
                (None, Some(card)) => Cause::new("xwing-xws-wrong-slot")
                    .with("word", word)
                    .with("slot", slot.unwrap_or_default())
                    .with("right", slot_id(card.slot)),
                (None, None) => self.unknown("xwing-xws-upgrade", word, fitting.map(|card| &*card.id)),
            };
        self.lack(word, at, cause);
        None
    }

    fn lack(&mut self, word: &str, at: &FieldPath, cause: Cause) {
        self.field_faults.push(at.fault(cause));
        if !word.is_empty() && self.missing.iter().all(|noted| xws_id(noted) != xws_id(word)) {
            self.missing.push(word.to_owned());
        }
    }
}
