//! The cards of an old save. Each keeps its own name and figures, and does what today's card of its id does.

use std::collections::BTreeSet;
use std::sync::Arc;

use rangeband_core::{Cause, FAULT_LIMIT, FieldFault, FieldPath};
use serde::Deserialize;

use super::ability::OldAbility;
use crate::{
    Abilities, Ability, BarAction, Cards, DamageCard, DamageTrait, DialChart, Faction, FiringArc, Fitting, Pilot,
    SecondaryWeapon, ShipType, Side, Size, Slot, Stats, Test, Upgrade,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OldCards {
    ships: Vec<OldShip>,
    pilots: Vec<OldPilot>,
    upgrades: Vec<OldUpgrade>,
    damage_deck: Vec<OldDamageCard>,
    #[serde(default)]
    damage_deck_2015: Vec<OldDamageCard>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldShip {
    id: String,
    name: String,
    side: Side,
    size: Size,
    stats: Stats,
    arcs: Arcs,
    actions: Vec<BarAction>,
    dial: DialChart,
}

#[derive(Deserialize, PartialEq)]
enum Arcs {
    Front,
    FrontAndRear,
    Turret,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldPilot {
    id: String,
    name: String,
    ship: String,
    unique: bool,
    skill: u8,
    cost: u8,
    slots: Vec<Slot>,
    stats: Option<Stats>,
    abilities: Vec<OldAbility>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldUpgrade {
    id: String,
    name: String,
    slot: Slot,
    unique: bool,
    cost: i8,
    only_for: Option<Limit>,
    weapon: Option<SecondaryWeapon>,
    abilities: Vec<OldAbility>,
}

#[derive(Deserialize)]
enum Limit {
    Side(Side),
    Size(Size),
    Ship(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldDamageCard {
    id: String,
    name: String,
    copies: u8,
    kind: DamageTrait,
    abilities: Vec<OldAbility>,
}

type Translated<T> = Result<T, Cause>;

/// The first release let a card pick a ship that could not act, and that pick was final.
fn with_any_pick(mut ability: Ability) -> Ability {
    if let Ability::When { pick: Some(ships), .. } = &mut ability {
        ships.only.retain(|test| !matches!(test, Test::CanAct(_)));
    }
    ability
}

fn abilities_for(id: &str, name: &str, old: &[OldAbility], today: Option<&Abilities>) -> Translated<Abilities> {
    match today {
        _ if old.is_empty() => Ok(Abilities::default()),
        _ if old.iter().any(|it| !it.is_sound) => Err(Cause::new("xwing-bad-card").with("card", name)),
        Some(today) => Ok(today.iter().cloned().map(with_any_pick).collect()),
        None => Err(Cause::new("xwing-earlier-card-unknown").with("word", id)),
    }
}

fn each<O, T>(
    field: &str,
    old: Vec<O>,
    faults: &mut Vec<FieldFault>,
    translate: impl Fn(O) -> Translated<T>,
) -> Vec<Arc<T>> {
    let mut cards = Vec::new();
    for (nth, card) in old.into_iter().enumerate() {
        match translate(card) {
            Ok(card) => cards.push(Arc::new(card)),
            Err(_) if faults.len() > FAULT_LIMIT => break,
            Err(cause) => faults.push(FieldPath::top().field("cards").field(field).item(nth).fault(cause)),
        }
    }
    cards
}

impl OldCards {
    pub fn translated(self, today: &Cards) -> Result<Cards, Vec<FieldFault>> {
        let mut faults = Vec::new();
        let imperial =
            BTreeSet::from_iter(self.ships.iter().filter(|it| it.side == Side::Second).map(|it| it.id.clone()));
        let faction = |ship: &String| if imperial.contains(ship) { Faction::Imperial } else { Faction::Rebel };
        let cards = Cards {
            ships: self.ships.into_iter().map(|it| Arc::new(it.translated())).collect(),
            pilots: each("pilots", self.pilots, &mut faults, |it| {
                let faction = faction(&it.ship);
                it.translated(faction, today)
            }),
            upgrades: each("upgrades", self.upgrades, &mut faults, |it| it.translated(today)),
            conditions: Vec::new(),
            damage_deck: each("damage_deck", self.damage_deck, &mut faults, |it| it.translated(&today.damage_deck)),
            damage_deck_2015: each("damage_deck_2015", self.damage_deck_2015, &mut faults, |it| {
                it.translated(&today.damage_deck_2015)
            }),
        };
        if faults.is_empty() { Ok(cards) } else { Err(faults) }
    }
}

impl OldShip {
    fn translated(self) -> ShipType {
        let Self { id, name, size, stats, arcs, actions, dial, .. } = self;
        let (turret, arcs) =
            (arcs == Arcs::Turret, Vec::from_iter((arcs == Arcs::FrontAndRear).then_some(FiringArc::Rear)));
        ShipType { id, name, size, stats, arcs, turret, actions, dial }
    }
}

impl OldPilot {
    fn translated(self, faction: Faction, today: &Cards) -> Translated<Pilot> {
        let Self { id, name, ship, unique, skill, cost, slots, stats, abilities } = self;
        let today = today.pilots.iter().find(|it| (&it.id, &it.ship, it.faction) == (&id, &ship, faction));
        let abilities = abilities_for(&id, &name, &abilities, today.map(|it| &it.abilities))?;
        let (lost_slots, usual, not_for_sale) = Default::default();
        Ok(Pilot {
            sequel: false,
            id,
            name,
            ship,
            faction,
            unique,
            skill,
            cost,
            slots,
            lost_slots,
            usual,
            not_for_sale,
            stats,
            abilities,
        })
    }
}

impl OldUpgrade {
    fn translated(self, today: &Cards) -> Translated<Upgrade> {
        let Self { id, name, slot, unique, cost, only_for, weapon, abilities } = self;
        let today = today.upgrades.iter().find(|it| it.id == id);
        let abilities = abilities_for(&id, &name, &abilities, today.map(|it| &it.abilities))?;
        // Attacking twice was an ability.
        let twice = today.and_then(|it| it.weapon).is_some_and(|it| it.twice);
        let weapon = weapon.map(|weapon| SecondaryWeapon { twice, ..weapon });
        let only_for = Vec::from_iter(only_for.map(|limit| match limit {
            Limit::Side(side) => Fitting::Factions(vec![Faction::usual_on(side)]),
            Limit::Size(size) => Fitting::Size(size),
            Limit::Ship(ship) => Fitting::Ships(vec![ship]),
        }));
        Ok(Upgrade {
            id,
            name,
            slot,
            unique,
            cost,
            two_slots: false,
            limited: false,
            only_for,
            building: Vec::new(),
            erratum: None,
            weapon,
            sides: None,
            abilities,
        })
    }
}

impl OldDamageCard {
    fn translated(self, deck: &[Arc<DamageCard>]) -> Translated<DamageCard> {
        let Self { id, name, copies, kind, abilities } = self;
        let abilities =
            abilities_for(&id, &name, &abilities, deck.iter().find(|it| it.id == id).map(|it| &it.abilities))?;
        Ok(DamageCard { id, name, copies, kind, abilities })
    }
}
