//! One ship of a squad with its cards looked up: its slots, its figures, and what does not fit it (X-L3 to X-L5).

use std::sync::Arc;

use rangeband_core::{Cause, same_word};

use super::MOST_CHECKED;
use crate::ids::MAX_UPGRADES;
use crate::{
    Ability, BarAction, Building, Cards, Erratum, Figure, Fitting, Pilot, Rule, ShipType, Ships, Slot, Squad,
    SquadShip, Stats, Upgrade,
};

/// The most modifications and titles that a ship can have together.
const MOST_UNPRINTED: usize = 6;

/// One slot of one ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShipSlot {
    pub slot: Slot,
    /// The place in [`SquadShip::upgrades`] of the card that fills it.
    pub upgrade: Option<usize>,
}

pub(super) struct Outfit<'a> {
    pub pilot: &'a Pilot,
    pub kind: &'a ShipType,
    /// Those that are known, each with its place in [`SquadShip::upgrades`].
    pub upgrades: Vec<(usize, &'a Upgrade)>,
    squad: &'a Squad,
    cards: &'a Cards,
}

/// The rules that a card always puts on its own ship.
fn printed_rules(abilities: &[Ability]) -> impl Iterator<Item = &Rule> {
    abilities.iter().filter_map(|ability| match ability {
        Ability::Always { rule, on, only } if only.is_empty() && *on == Ships::default() => Some(rule),
        _ => None,
    })
}

impl Squad {
    /// Those of the cards that are for one of its ships, whatever else is on that.
    pub(crate) fn upgrades_for<'a>(&self, ship: &SquadShip, cards: &'a Cards) -> Vec<&'a Arc<Upgrade>> {
        let outfit = Outfit::of(self, ship, cards);
        cards.upgrades.iter().filter(|card| outfit.as_ref().is_some_and(|it| it.could_take(card))).collect()
    }
}

impl<'a> Outfit<'a> {
    /// `None` if its pilot is unknown.
    pub fn of(squad: &'a Squad, ship: &SquadShip, cards: &'a Cards) -> Option<Self> {
        let (pilot, kind) = ship.flown(squad.faction(cards), cards)?;
        let listed = ship.upgrades.iter().take(MOST_CHECKED).enumerate();
        let upgrades = listed.filter_map(|(place, id)| Some((place, &**cards.upgrade(id)?))).collect();
        Some(Self { pilot, kind, upgrades, squad, cards })
    }

    pub fn fitted(&self) -> impl Iterator<Item = &'a Upgrade> + Clone {
        self.upgrades.iter().map(|it| it.1)
    }

    /// Each rule of building, with the card that has it.
    fn building(&self) -> impl Iterator<Item = (&'a Upgrade, &'a Building)> {
        self.fitted().flat_map(|card| card.building.iter().map(move |rule| (card, rule)))
    }

    fn rules(&self) -> impl Iterator<Item = &'a Rule> {
        printed_rules(&self.pilot.abilities).chain(self.fitted().flat_map(|card| printed_rules(&card.abilities)))
    }

    /// In the order of [`Figure`].
    pub fn figures(&self) -> [u8; 5] {
        let Stats { attack, agility, hull, shields } = self.pilot.stats.unwrap_or(self.kind.stats);
        let mut figures = [self.pilot.skill, attack, agility, hull, shields];
        for rule in self.rules() {
            if let Rule::Add(figure, by) = *rule
                && let Some(value) = figures.get_mut(figure as usize)
            {
                *value = value.saturating_add_signed(by);
            }
        }
        figures
    }

    /// As a condition counts it.
    fn figure(&self, figure: Figure) -> u8 {
        let more = self.building().filter_map(|(_, rule)| match *rule {
            Building::CountsAsSkill(by) if figure == Figure::Skill => Some(by),
            _ => None,
        });
        more.fold(self.figures().get(figure as usize).copied().unwrap_or(0), u8::saturating_add)
    }

    pub fn has_action(&self, action: BarAction) -> bool {
        self.kind.actions.contains(&action) || self.rules().any(|rule| *rule == Rule::AddsAction(action))
    }

    /// Its slots, but for those that `without` gives and those of a choice that is still open.
    fn bar(&self, is_casual: bool, without: Option<&Upgrade>) -> Vec<Slot> {
        let before_erratum = self.pilot.lost_slots.iter().filter(|_| is_casual);
        let mut bar = Vec::from_iter(self.pilot.slots.iter().chain(before_erratum).copied());
        bar.extend([Slot::Modification, Slot::Title]);
        for (_, rule) in self.building() {
            if let Building::Loses(lost) = rule {
                bar.retain(|slot| !lost.contains(slot));
            }
        }
        for card in self.fitted().filter(|&card| without.is_none_or(|it| it.id != card.id)) {
            let added = printed_rules(&card.abilities);
            bar.extend(added.filter_map(|rule| if let Rule::AddsSlot(slot) = *rule { Some(slot) } else { None }));
            for rule in &card.building {
                match rule {
                    Building::Gains(slots) => bar.extend(slots),
                    Building::GainsOneOf(slots) => bar.extend(self.choice(slots)),
                    _ => {}
                }
            }
        }
        bar
    }

    fn choice(&self, slots: &[Slot]) -> Option<Slot> {
        self.fitted().map(|card| card.slot).find(|slot| slots.contains(slot))
    }

    pub fn slots(&self) -> Vec<ShipSlot> {
        self.slots_if(self.squad.casual)
    }

    /// The pilot's slots, then those that its upgrades add, then the modifications and the titles.
    fn slots_if(&self, is_casual: bool) -> Vec<ShipSlot> {
        let open = self.building().flat_map(|(_, rule)| match rule {
            Building::GainsOneOf(slots) if self.choice(slots).is_none() => slots.as_slice(),
            _ => &[],
        });
        let (mut last, mut kinds): (Vec<_>, Vec<_>) = (self.bar(is_casual, None).into_iter().chain(open.copied()))
            .partition(|slot| matches!(slot, Slot::Modification | Slot::Title));
        last.sort_by_key(|&slot| slot == Slot::Title);
        last.truncate(MOST_UNPRINTED);
        kinds.truncate(MAX_UPGRADES - last.len());
        let mut slots = Vec::from_iter(kinds.into_iter().chain(last).map(|slot| ShipSlot { slot, upgrade: None }));
        for &(place, card) in &self.upgrades {
            let is_free = |it: &&mut ShipSlot| it.slot == card.slot && it.upgrade.is_none();
            let free = Vec::from_iter(slots.iter_mut().filter(is_free).take(card.slots_filled()));
            if free.len() == card.slots_filled() {
                free.into_iter().for_each(|slot| slot.upgrade = Some(place));
            }
        }
        slots
    }

    fn meets(&self, fitting: &Fitting, card: &Upgrade) -> bool {
        match fitting {
            Fitting::Factions(factions) => factions.contains(&self.pilot.faction),
            Fitting::Size(size) => *size == self.kind.size || self.squad.waives(card, Erratum::Size),
            Fitting::Ships(ships) => ships.contains(&self.kind.id),
            Fitting::Action(action) => self.has_action(*action),
            Fitting::AtLeast(figure, least) => self.figure(*figure) >= *least,
            Fitting::AtMost(figure, most) => self.figure(*figure) <= *most,
            Fitting::HasSlot(slot) => self.bar(self.squad.casual, None).contains(slot),
            Fitting::LacksSlot(slot) => !self.bar(self.squad.casual, Some(card)).contains(slot),
            Fitting::InSquad(name) => self.squad.names(self.cards).any(|it| it.0 == name),
            Fitting::Any(fittings) => fittings.iter().any(|it| self.meets(it, card)),
        }
    }

    /// Whether the card is one for this faction and ship, whatever else is on it.
    pub fn could_take(&self, card: &Upgrade) -> bool {
        let is_fixed = |it: &&Fitting| matches!(it, Fitting::Factions(_) | Fitting::Size(_) | Fitting::Ships(_));
        card.only_for.iter().filter(is_fixed).all(|it| self.meets(it, card))
    }

    fn cause(&self, message: &'static str, card: &Upgrade) -> Cause {
        Cause::new(message).with("card", &*card.name).with("pilot", &*self.pilot.name).with("ship", &*self.kind.name)
    }

    fn unmet(&self, fitting: &Fitting, card: &Upgrade) -> Cause {
        let bound = |message, figure: Figure, bound: u8| {
            self.cause(message, card)
                .with("figure", figure.key())
                .with("bound", bound)
                .with("found", self.figure(figure))
        };
        match *fitting {
            Fitting::Size(_) if card.erratum == Some(Erratum::Size) => self.cause("xwing-erratum-size", card),
            Fitting::Factions(_) | Fitting::Size(_) | Fitting::Ships(_) | Fitting::InSquad(_) | Fitting::Any(_) => {
                self.cause("xwing-squad-limit", card)
            }
            Fitting::Action(_) => self.cause("xwing-squad-needs-action", card),
            Fitting::AtLeast(figure, least) => bound("xwing-squad-needs-more", figure, least),
            Fitting::AtMost(figure, most) => bound("xwing-squad-needs-less", figure, most),
            Fitting::HasSlot(_) => self.cause("xwing-squad-needs-slot", card),
            Fitting::LacksSlot(_) => self.cause("xwing-squad-has-slot", card),
        }
    }

    /// How a rule of building, on the card `source`, keeps `card` off the ship.
    fn barred_by(&self, source: &Upgrade, rule: &Building, card: &Upgrade) -> Option<Cause> {
        let cause = |message| self.cause(message, card).with("other", &*source.name);
        match *rule {
            Building::UniqueOnly(slot) if slot == card.slot && !card.unique => Some(cause("xwing-squad-unique-only")),
            Building::CostAtMost(slot, most) if slot == card.slot && i16::from(card.cost) > most.into() => {
                Some(cause("xwing-squad-cost-at-most").with("bound", most))
            }
            Building::Needs(ref id) if source.id == card.id && !self.fitted().any(|it| same_word(&it.id, id)) => {
                let needed = self.cards.upgrade(id).map_or(id, |it| &it.name);
                Some(self.cause("xwing-squad-needs-card", card).with("other", &**needed))
            }
            _ => None,
        }
    }

    /// The upgrades that have no slot, or that this ship may not have, each by its place.
    pub fn misfits(&self) -> Vec<(usize, Cause)> {
        let (slots, mut misfits) = (self.slots(), Vec::new());
        for &(place, card) in &self.upgrades {
            let has_slot = |slots: &[ShipSlot]| slots.iter().any(|it| it.upgrade == Some(place));
            let unplaced = (!has_slot(&slots)).then(|| {
                self.cause(if has_slot(&self.slots_if(true)) { "xwing-erratum-slot" } else { "xwing-squad-slot" }, card)
            });
            let unmet = card.only_for.iter().find(|it| !self.meets(it, card)).map(|it| self.unmet(it, card));
            let barred = self.building().find_map(|(source, rule)| self.barred_by(source, rule, card));
            misfits.extend([unplaced, unmet, barred].into_iter().flatten().map(|cause| (place, cause)));
        }
        misfits
    }

    /// The second copies of upgrades that a ship may have only once.
    pub fn repeats(&self) -> impl Iterator<Item = (usize, Cause)> {
        self.upgrades.iter().enumerate().filter_map(|(nth, &(place, card))| {
            self.upgrades[..nth].iter().find(|it| it.1.id == card.id)?;
            let is_limited = card.limited && !self.squad.waives(card, Erratum::Limited);
            let message = match is_limited {
                true if card.erratum == Some(Erratum::Limited) => "xwing-erratum-limited",
                true => "xwing-squad-limited",
                false if self.building().any(|it| *it.1 == Building::Different(card.slot)) => "xwing-squad-limited",
                false => return None,
            };
            Some((place, self.cause(message, card)))
        })
    }
}
