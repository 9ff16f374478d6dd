//! The limits on a scenario's numbers and cards, which keep every game finite.

use rangeband_core::{Cause, FieldFault, FieldPath};
use rangeband_geometry::Outline;

use super::{Origin, fields, side_route};
use crate::ids::{MAX_CONDITIONS, MAX_DECK, MOST_OBSTACLES};
use crate::{
    Ability, DamageDeck, ObstacleKind, Scenario, ScriptCheck, SecondaryWeapon, SetupStep, Side, Size, Stats, Table,
};

const MAX_ASTEROIDS: usize = fields::ASTEROIDS.most as usize;
const MAX_CORNERS: usize = 64;
const MAX_ASTEROID_RADIUS: f64 = 100.0;

const MAX_FIGURE: u8 = 20;

/// Of ships, of pilots, of upgrades, and of each deck's different cards.
const MAX_CARDS: usize = 500;
/// For any list on a card.
const MAX_LIST: usize = 40;
const MAX_BAND: u8 = 5;

pub(super) fn wrong_length(at: FieldPath, wanted: usize, found: usize) -> FieldFault {
    at.fault(Cause::new("file-wrong-length").with("wanted", wanted).with("found", found))
}

impl Scenario {
    /// All that is wrong before anything is put on the table.
    pub(super) fn field_faults(&self, origin: Origin) -> Vec<FieldFault> {
        let rules_at = FieldPath::top().field("rules");
        let too_long = [self.length_faults(), self.rules.length_faults(&rules_at)].concat();
        if !too_long.is_empty() {
            return too_long;
        }
        let sides = [(fields::WIDTH, self.table.width), (fields::DEPTH, self.table.depth)].into_iter();
        let mut field_faults =
            Vec::from_iter(sides.filter_map(|(field, side)| field.check(&field.field_path(&[]), side)));
        // A table that is at fault must not put the lengths that it limits at fault too.
        let table = if field_faults.is_empty() {
            self.table
        } else {
            Table { width: fields::WIDTH.most, depth: fields::DEPTH.most }
        };
        let number_at = |id: &str| match origin {
            Origin::File(file) => file.number_path(&self.rules, id),
            Origin::Save => self.rules.number_path(id),
            Origin::EarlierSave(at) => at.field(id),
        };
        let stages: [&dyn Fn() -> Vec<FieldFault>; 3] = [
            &|| self.rules.bound_faults(&self.cards, &rules_at),
            &|| self.rules.number_faults(table, number_at),
            &|| self.rules.faults(&self.cards, matches!(origin, Origin::File(_)), &rules_at),
        ];
        field_faults.extend(stages.iter().map(|stage| stage()).find(|faults| !faults.is_empty()).unwrap_or_default());
        field_faults.extend(self.card_faults());
        field_faults.extend(self.asteroid_fault());
        field_faults
            .extend(self.tournament.and_then(|it| fields::MINUTES.check(&fields::MINUTES.field_path(&[]), it.minutes)));
        for side in Side::BOTH {
            // A limit that is at fault must not put the squad at fault too.
            let points = self.rules.amounts(&self.rules.side(side).points).first().filter(|it| it.is_finite());
            // A game that is under way needs no legal total.
            let points =
                points.filter(|_| self.positions.under_way.is_none()).map_or(u32::MAX, |&points| points as u32);
            field_faults.extend(self.squad(side).field_faults(points, &self.cards, &side_route(side)));
        }
        if field_faults.is_empty() {
            field_faults.extend(self.weight_fault());
        }
        field_faults
    }

    /// The other checks search these lists, so they come first.
    fn length_faults(&self) -> Vec<FieldFault> {
        let (top, cards) = (FieldPath::top(), &self.cards);
        let of_cards = |field, length| (top.field("cards").field(field), length, MAX_CARDS);
        let lists = [
            of_cards("ships", cards.ships.len()),
            of_cards("pilots", cards.pilots.len()),
            of_cards("upgrades", cards.upgrades.len()),
            of_cards("damage_deck", cards.damage_deck.len()),
            of_cards("damage_deck_2015", cards.damage_deck_2015.len()),
            (top.field("cards").field("conditions"), cards.conditions.len(), MAX_CONDITIONS),
        ];
        let long = lists.into_iter().filter(|&(_, length, limit)| length > limit);
        long.map(|(at, _, limit)| at.fault(Cause::new("file-too-many-items").with("limit", limit))).collect()
    }

    fn card_faults(&self) -> Vec<FieldFault> {
        let (cards, script) = (&self.cards, ScriptCheck::new(&self.rules, &self.cards));
        let are_sound = |abilities: &[Ability]| script.abilities(abilities).is_empty();
        let is_sound = |Stats { attack, agility, hull, shields }| {
            hull > 0 && [attack, agility, hull, shields].iter().all(|&figure| figure <= MAX_FIGURE)
        };
        let fires = |SecondaryWeapon { dice, range: (near, far), .. }| {
            dice <= MAX_FIGURE && (1..=far).contains(&near) && far <= MAX_BAND
        };
        let ships = cards.ships.iter().map(|it| {
            (
                &it.name,
                is_sound(it.stats)
                    && it.dial.is_sound()
                    && is_short(&it.actions)
                    && it.arcs.len() < 4
                    && !matches!(it.size, Size::Token { .. }),
            )
        });
        let pilots = cards.pilots.iter().map(|it| {
            (
                &it.name,
                it.stats.is_none_or(is_sound)
                    && is_short(&it.slots)
                    && is_short(&it.lost_slots)
                    && are_sound(&it.abilities),
            )
        });
        let upgrades = cards.upgrades.iter().map(|it| {
            (&it.name, it.weapon.is_none_or(fires) && it.is_sound_to_build_with() && are_sound(&it.abilities))
        });
        let damage = cards
            .damage_deck
            .iter()
            .chain(&cards.damage_deck_2015)
            .map(|card| (&card.name, are_sound(&card.abilities)));
        let conditions = cards.conditions.iter().map(|it| (&it.name, are_sound(&it.abilities)));
        let bad = ships.chain(conditions).chain(pilots).chain(upgrades).chain(damage).filter(|(_, sound)| !sound);
        let mut causes: Vec<_> = bad.map(|(name, _)| Cause::new("xwing-bad-card").with("card", &**name)).collect();
        let is_empty = |side| cards.deck_size(self.squad(side).damage_deck) == 0;
        let is_large = |deck| cards.deck_size(deck) > MAX_DECK;
        if Side::BOTH.into_iter().any(is_empty) || [DamageDeck::Core, DamageDeck::Core2].into_iter().any(is_large) {
            causes.push(Cause::new("xwing-bad-deck").with("limit", MAX_DECK));
        }
        causes.into_iter().map(|cause| FieldPath::top().field("cards").fault(cause)).collect()
    }

    fn asteroid_fault(&self) -> Option<FieldFault> {
        let at = FieldPath::top().field("asteroids");
        let cargo = self.obstacle_kinds.iter().filter(|&&kind| kind == ObstacleKind::Cargo).count();
        if self.asteroids.len() > MOST_OBSTACLES.min(MAX_ASTEROIDS + cargo) {
            return Some(at.fault(Cause::new("xwing-too-many-asteroids").with("limit", MAX_ASTEROIDS)));
        }
        let has_step = self.rules.setup.iter().any(|step| matches!(step, SetupStep::Asteroids { .. }));
        if !(has_step || self.asteroids.is_empty() || !self.positions.asteroids.is_empty()) {
            return Some(at.fault(Cause::new("xwing-no-asteroid-step")));
        }
        let sound = [0, self.asteroids.len()].contains(&self.obstacle_kinds.len())
            && self.asteroids.iter().all(|corners| {
                corners.len() <= MAX_CORNERS
                    && corners.iter().all(|corner| corner.length() <= MAX_ASTEROID_RADIUS)
                    && Outline::new(corners.clone()).is_some()
            });
        (!sound).then(|| at.fault(Cause::new("xwing-bad-asteroid")))
    }
}

fn is_short<T>(list: &[T]) -> bool {
    list.len() <= MAX_LIST
}
