//! Keeps each ship's figures, and the quick marks of its cards, true to those cards.

use super::rules::Marks;
use crate::{
    Ability, Among, Ban, Card, Cue, Figure, Role, Rule, Scope, Ship, ShipId, ShipSet, SpecialRule, Test, View,
};

/// The rules that a ship's own figures and its action bar follow.
const SHOWN: u128 = Figure::Skill.bit()
    | Figure::PrimaryWeapon.bit()
    | Figure::Agility.bit()
    | Figure::Hull.bit()
    | Figure::Shields.bit()
    | Figure::DamageTaken.bit()
    | Rule::ADDS_ACTION;

fn marks_of(ship: &Ship) -> Marks {
    let mut marks = Marks {
        own_rules: ship.rules_without_cards().fold(0, |bits, (_, rule)| bits | rule.bit()),
        ..Marks::default()
    };
    ship.abilities().for_each(|held| match held.ability {
        Ability::Always { rule, on, only } => {
            *(if Ability::is_own_rule(on) { &mut marks.own_rules } else { &mut marks.other_rules }) |= rule.bit();
            // The card is refreshed when any of these changes.
            let varies = only.iter().any(|test| !matches!(test, Test::SwitchedOn | Test::Up(_) | Test::DealtEarlier));
            let is_for_attacks = matches!(on.who, Among::Attacker | Among::Defender);
            marks.varies |= rule.bit() & SHOWN != 0 && !is_for_attacks && (varies || !Ability::is_own_rule(on));
        }
        Ability::When { window, .. } => marks.windows |= window.bit(),
        Ability::Dice { step, .. } => marks.dice_steps |= 1 << *step as u8,
        Ability::Action { .. } => marks.has_actions = true,
        Ability::Borrows(_) => marks.borrows = true,
    });
    marks.borrows |= ship.condition_cards.iter().any(|card| card.lends_ability());
    marks.arcs_asked = ship.abilities().fold(0, |bits, held| bits | arcs_asked(held.ability.tests()));
    marks
}

fn arcs_asked(tests: &[Test]) -> u8 {
    tests
        .iter()
        .fold(0, |bits, test| bits | if let Test::FromArc(arc) = test { arc.bit() } else { arcs_asked(test.inner()) })
}

impl Ship {
    /// One of the five figures of its card, at its full value.
    pub(crate) fn card_figure(&self, figure: Figure) -> Option<u8> {
        [self.skill, self.attack, self.agility, self.max_hull, self.max_shields].get(figure as usize).copied()
    }
}

impl View {
    /// After a change to the ship's cards, or to where it is.
    pub(crate) fn refresh(&mut self, id: ShipId) {
        if self[id].has_shared_card_on() != self[id].lent.iter().any(|it| matches!(it.0, Card::Shared(_))) {
            self.gather_lent(id);
        }
        self.mark_cards(id);
        if self.marks.borrows {
            self.lend_abilities();
        }
        self.work_out_figures(id);
    }

    /// After anything else has happened.
    pub(super) fn refresh_what_varies(&mut self) {
        if self.marks.varies {
            (0..self.ships.len() as u8).for_each(|id| self.work_out_figures(ShipId(id)));
        }
    }

    fn mark_cards(&mut self, id: ShipId) {
        let ship = &mut self.ships[id.index()];
        let before = ship.marks;
        ship.no_pilot_abilities = false;
        ship.marks = marks_of(ship);
        if self.has(&self[id], &Rule::Cannot(Ban::UsePilotAbilities)) {
            let ship = &mut self.ships[id.index()];
            ship.no_pilot_abilities = true;
            ship.marks = marks_of(ship);
        }
        if self[id].marks != before {
            self.marks = self.ships.iter().fold(Marks::default(), |marks, ship| marks.and(ship.marks));
        }
    }

    /// A ship lends only its own printed ability, and only while that works (X-L14).
    fn lend_abilities(&mut self) {
        for id in (0..self.ships.len() as u8).map(ShipId) {
            let ship = &self[id];
            let lenders = ship.abilities().flat_map(|held| match held.ability {
                Ability::Borrows(from) => self.select(from, &Scope::of(ship, held.card, Cue::default())).iter(),
                _ => ShipSet::default().iter(),
            });
            let lenders = lenders.chain(self.lenders_by_condition(id));
            let lenders: ShipSet = lenders.filter(|&it| it != id && !self[it].no_pilot_abilities).collect();
            if lenders != ship.borrowed {
                self.ships[id.index()].borrowed = lenders;
                self.gather_lent(id);
                self.mark_cards(id);
                self.work_out_figures(id);
            }
        }
    }

    /// Collects the cards that the mission, conditions and other pilots give the ship.
    pub(crate) fn gather_lent(&mut self, id: ShipId) {
        let ship = &self[id];
        let is_for_it =
            |rule: &SpecialRule| !matches!(ship.role, Role::Token(_)) && rule.side.is_none_or(|side| side == ship.side);
        let rules = self
            .mission
            .special_rules
            .iter()
            .zip(0..)
            .filter(|(rule, _)| is_for_it(rule))
            .map(|(_, place)| Card::Rule(place));
        let cards = ship
            .borrowed
            .iter()
            .map(Card::Borrowed)
            .chain(ship.conditions.iter().map(|it| Card::Condition(it.id)))
            .chain(self.shared_card_on(ship))
            .chain(rules);
        let lent = cards.map(|card| (card, self.abilities_of(ship.card_ref(card)).clone())).collect();
        let condition_cards = ship.conditions.iter().map(|it| self.conditions[it.id.index()].clone()).collect();
        let ship = &mut self.ships[id.index()];
        (ship.lent, ship.condition_cards) = (lent, condition_cards);
    }

    pub(super) fn work_out_figures(&mut self, id: ShipId) {
        let (ship, printed) = (&self[id], self[id].printed());
        let mut figures = [ship.pilot.skill, printed.attack, printed.agility, printed.hull, printed.shields, 0]
            .map(|usual| (i32::from(usual), None));
        let mut bar = ship.kind.actions.iter().fold(0, |bits, &action| bits | 1 << action as u16);
        if self.may_have(ship, SHOWN) {
            self.each_rule(ship, SHOWN, None, |_, rule| match *rule {
                Rule::Add(figure, by) => figures[figure as usize].0 += i32::from(by),
                Rule::Set(figure, value) => figures[figure as usize].1 = Some(value),
                Rule::AddsAction(action) => bar |= 1 << action as u16,
                _ => {}
            });
        }
        let [skill, attack, agility, hull, shields, damage] =
            figures.map(|(sum, set)| set.unwrap_or(sum.clamp(0, u8::MAX.into()) as u8));
        let ship = &mut self.ships[id.index()];
        // A skill set for the phase is always later than one that a card has held since the round began.
        (ship.skill, ship.attack, ship.agility, ship.bar) = (ship.skill_set.unwrap_or(skill), attack, agility, bar);
        (ship.max_hull, ship.max_shields, ship.shields) = (hull, shields, ship.shields.min(shields));
        let cards = ship.facedown.saturating_add(ship.faceup.len() as u8);
        ship.hull = if ship.is_destroyed() { 0 } else { hull.saturating_sub(cards).saturating_sub(damage) };
    }

    /// Adds a ship that has all its shields, or puts it in the place of one that has left the game.
    pub(crate) fn add_ship(&mut self, ship: Ship) {
        let id = ship.id;
        match self.ships.get_mut(id.index()) {
            Some(place) => *place = ship,
            None => self.ships.push(ship),
        }
        self.gather_lent(id);
        self.refresh(id);
        self.ships[id.index()].shields = self[id].max_shields;
    }
}
