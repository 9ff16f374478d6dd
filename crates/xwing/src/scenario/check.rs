//! The limits on a scenario's numbers and cards, which keep every game finite.

use std::ops::RangeInclusive;

use rangeband_core::{Cause, FieldFault, FieldPath};
use rangeband_geometry::Outline;

use super::side_route;
use crate::ids::MAX_DECK;
use crate::{
    Ability, DamageDeck, Dogfight, Effect, FreeAction, Mission, Moves, Rule, Scenario, SecondaryWeapon, Side, Stats,
};

const TABLE_SIDE: RangeInclusive<f64> = 450.0..=3000.0;
const MAX_CONTAINERS: u8 = 12;
const MAX_ASTEROIDS: usize = 12;
const MAX_CORNERS: usize = 64;
const MAX_ASTEROID_RADIUS: f64 = 100.0;
const MAX_STEAL_DICE: u8 = 8;
const MAX_FIGURE: u8 = 20;
const MAX_ROUNDS: u16 = 200;
const MAX_ABILITIES: usize = 8;
/// Of ships, of pilots, of upgrades, and of each deck's different cards.
const MAX_CARDS: usize = 500;
/// For any list on a card, and for the mission's speeds.
const MAX_LIST: usize = 40;
const MAX_BAND: u8 = 5;

fn out_of_range(at: FieldPath, value: f64, range: RangeInclusive<f64>) -> Option<FieldFault> {
    let cause = || Cause::new("file-out-of-range").with("min", *range.start()).with("max", *range.end());
    (!range.contains(&value)).then(|| at.fault(cause()))
}

pub(super) fn wrong_length(at: FieldPath, wanted: usize, found: usize) -> FieldFault {
    at.fault(Cause::new("file-wrong-length").with("wanted", wanted).with("found", found))
}

impl Scenario {
    /// All that is wrong before anything is put on the table.
    pub(super) fn field_faults(&self) -> Vec<FieldFault> {
        let too_long = self.length_faults();
        if !too_long.is_empty() {
            return too_long;
        }
        let mut field_faults = self.number_faults();
        field_faults.extend(self.card_faults());
        field_faults.extend(self.asteroid_fault());
        let points = self.dogfight.map_or(self.mission.points, |dogfight| dogfight.points);
        for side in Side::BOTH {
            field_faults.extend(self.squad(side).field_faults(side, points, &self.cards, &side_route(side)));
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
            (top.field("mission").field("speeds"), self.mission.speeds.len(), MAX_LIST),
        ];
        let long = lists.into_iter().filter(|&(_, length, limit)| length > limit);
        long.map(|(at, _, limit)| at.fault(Cause::new("file-too-many-items").with("limit", limit))).collect()
    }

    fn number_faults(&self) -> Vec<FieldFault> {
        let (table, mission) = (self.table, &self.mission);
        let at = |field| FieldPath::top().field("mission").field(field);
        let sides = [("width", table.width), ("depth", table.depth)];
        let sides =
            sides.map(|(field, side)| out_of_range(FieldPath::top().field("table").field(field), side, TABLE_SIDE));
        let mut field_faults: Vec<_> = sides.into_iter().flatten().collect();
        if let Some(dogfight) = self.dogfight {
            field_faults.extend(self.dogfight_faults(dogfight, field_faults.is_empty()));
            return field_faults;
        }

        let containers = mission.containers.clamp(1, MAX_CONTAINERS);
        let counts = [
            ("containers", mission.containers, 1, MAX_CONTAINERS),
            ("escorts", mission.escorts, 0, 16),
            ("escort_range", mission.escort_range, 1, 5),
            ("steal_range", mission.steal_range, 1, 5),
            ("steal_attack_dice", mission.steal_attack_dice, 0, MAX_STEAL_DICE),
            ("steal_defence_dice", mission.steal_defence_dice, 0, MAX_STEAL_DICE),
            ("stolen_to_win", mission.stolen_to_win, 1, containers),
            ("escaped_to_win", mission.escaped_to_win, 1, containers),
        ];
        let count = |at, value: u8, min: u8, max: u8| out_of_range(at, value.into(), min.into()..=max.into());
        let before = field_faults.len();
        field_faults
            .extend(counts.into_iter().filter_map(|(field, value, min, max)| count(at(field), value, min, max)));
        if field_faults.len() == before && mission.stolen_to_win + mission.escaped_to_win > containers + 1 {
            field_faults.push(at("escaped_to_win").fault(Cause::new("xwing-no-winner")));
        }
        let speeds = mission.speeds.iter().enumerate();
        field_faults.extend(speeds.filter_map(|(nth, &speed)| count(at("speeds").item(nth), speed, 1, 5)));
        if mission.speeds.is_empty() {
            field_faults.push(wrong_length(at("speeds"), usize::from(mission.escorts) + 1, 0));
        }

        if before == 0 {
            let lengths = [
                ("imperial_depth", mission.imperial_depth, 50.0..=table.depth),
                ("neutral_margin", mission.neutral_margin, 0.0..=table.width / 2.0),
                ("container_gap", mission.container_gap, 0.0..=table.width),
                ("rebel_depth", mission.rebel_depth, 50.0..=table.depth.min(table.width)),
                ("rebel_keep_out", mission.rebel_keep_out, 0.0..=table.depth),
            ];
            field_faults
                .extend(lengths.into_iter().filter_map(|(field, value, range)| out_of_range(at(field), value, range)));
        }
        field_faults
    }

    fn dogfight_faults(&self, dogfight: Dogfight, has_table: bool) -> impl Iterator<Item = FieldFault> {
        let at = |field| FieldPath::top().field("dogfight").field(field);
        let both = || FieldPath::top().field("mission").fault(Cause::new("xwing-mission-in-dogfight"));
        let field_faults = [
            (self.mission != Mission::default()).then(both),
            out_of_range(at("rounds"), dogfight.rounds.into(), 1.0..=MAX_ROUNDS.into()),
            out_of_range(at("depth"), dogfight.depth, 50.0..=(self.table.depth / 3.0).floor()).filter(|_| has_table),
        ];
        field_faults.into_iter().flatten()
    }

    fn card_faults(&self) -> Vec<FieldFault> {
        let cards = &self.cards;
        let is_sound = |Stats { attack, agility, hull, shields }| {
            hull > 0 && [attack, agility, hull, shields].iter().all(|&figure| figure <= MAX_FIGURE)
        };
        let fires = |SecondaryWeapon { dice, range: (near, far), .. }| {
            dice <= MAX_FIGURE && (1..=far).contains(&near) && far <= MAX_BAND
        };
        let ships =
            cards.ships.iter().map(|it| (&it.name, is_sound(it.stats) && it.dial.is_sound() && is_short(&it.actions)));
        let pilots = cards
            .pilots
            .iter()
            .map(|it| (&it.name, it.stats.is_none_or(is_sound) && is_short(&it.slots) && are_sound(&it.abilities)));
        let upgrades =
            cards.upgrades.iter().map(|it| (&it.name, it.weapon.is_none_or(fires) && are_sound(&it.abilities)));
        let damage = cards
            .damage_deck
            .iter()
            .chain(&cards.damage_deck_2015)
            .map(|card| (&card.name, are_sound(&card.abilities)));
        let bad = ships.chain(pilots).chain(upgrades).chain(damage).filter(|(_, sound)| !sound);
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
        if self.asteroids.len() > MAX_ASTEROIDS {
            return Some(at.fault(Cause::new("xwing-too-many-asteroids").with("limit", MAX_ASTEROIDS)));
        }
        let sound = self.asteroids.iter().all(|corners| {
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

fn are_sound(abilities: &[Ability]) -> bool {
    abilities.len() <= MAX_ABILITIES
        && abilities.iter().all(|ability| {
            let (conditions, effects) = (ability.conditions(), ability.effects());
            conditions.len().max(effects.len()) <= MAX_ABILITIES
                && effects.iter().all(is_sound_effect)
                && !matches!(ability, Ability::Always { rule, .. } if !is_sound_rule(rule))
        })
}

fn is_sound_rule(rule: &Rule) -> bool {
    match *rule {
        Rule::Skill(by)
        | Rule::PrimaryWeapon(by)
        | Rule::Agility(by)
        | Rule::AttackDice(by)
        | Rule::TargetAgility(by) => by.unsigned_abs() <= MAX_FIGURE,
        Rule::Shields(more) | Rule::ExtraDamage(more) => more <= MAX_FIGURE,
        Rule::Green(ref moves) | Rule::Red(ref moves) | Rule::CannotDial(ref moves) => match moves {
            Moves::Speeds(speeds) => is_short(speeds),
            Moves::Bearings(bearings) => is_short(bearings),
        },
        _ => true,
    }
}

fn is_sound_effect(effect: &Effect) -> bool {
    match effect {
        Effect::Damage(count) | Effect::CriticalDamage(count) | Effect::RollDamage(count) => *count <= MAX_FIGURE,
        Effect::Roll(faces) | Effect::RollDefence(faces) => is_short(faces),
        Effect::FreeAction(FreeAction::OneOf(actions)) => is_short(actions),
        Effect::Fly(moves) => is_short(moves) && moves.iter().all(|manoeuvre| manoeuvre.exists()),
        _ => true,
    }
}
