//! Gives a ship the state that a scenario's positions say, once every piece is in its place.

use rangeband_core::{Cause, FieldPath};

use super::fixing::Fixing;

use crate::{
    Ability, ActionKind, Card, CardSet, DamageId, Dial, Effect, Event, Faceup, OffTable, Permit, Phase, Piece, Rule,
    ScriptCheck, Ship, ShipId, ShipSet, ShipState, Ships, Side, Start, ThisRound, Token, View,
};

/// For any of a ship's lists of cards.
pub(super) const MOST_LISTED: usize = 64;
const MOST_APPLIED: usize = 40;
/// Ships that are farther apart than this cannot be touching.
const NEAR: f64 = 2.0;

pub(super) fn at_most<T>(list: &[T], limit: usize) -> Result<&[T], Cause> {
    if list.len() > limit { Err(Cause::new("file-too-many-items").with("limit", limit)) } else { Ok(list) }
}

impl Ship {
    /// Whether it has a card that docks another ship with it.
    pub fn can_carry(&self) -> bool {
        let upgrades = self.upgrades.iter().map(|it| &it.card.abilities);
        let printed = upgrades.chain([&self.pilot.abilities]).flat_map(|it| it.iter());
        let mut effects = printed.chain(self.abilities().map(|held| held.ability)).flat_map(Ability::all_effects);
        effects.any(|it| matches!(it, Effect::Dock(_)))
    }

    /// Whether it would be given a dial in planning.
    pub fn takes_a_dial(&self) -> bool {
        self.pose.is_some() && self.has_a_dial() && !self.is_ionised()
    }
}

impl View {
    /// The ships that a position counts through, for a lock of this side: the enemies, and then its own.
    pub fn lock_order(&self, by: Side) -> impl Iterator<Item = ShipId> {
        [by.other(), by]
            .into_iter()
            .flat_map(|side| self.ships.iter().filter(move |it| it.side == side).map(|it| it.id))
    }

    /// The ships that are no farther than this from its base.
    pub(super) fn ships_against(&self, ship: ShipId, slack: f64) -> ShipSet {
        let own = self[ship].footprint();
        self.others(ship).filter(|it| own.is_some_and(|own| own.is_against(it.1, slack))).map(|it| it.0).collect()
    }

    /// Whether play could not go on from here without its dial.
    pub fn needs_a_dial(&self, ship: &Ship, has_flown: bool) -> bool {
        let is_due = match self.phase {
            Phase::Planning => self.dials_locked[ship.side.index()],
            Phase::Activation => !(ship.had_turn || has_flown && self.active == Some(ship.id)),
            Phase::Setup | Phase::Combat | Phase::End => false,
        };
        is_due && ship.takes_a_dial()
    }
}

impl Fixing<'_> {
    pub fn fix_state(&mut self, id: ShipId, start: &Start, at: &FieldPath) {
        let steps: [fn(&mut Self, ShipId, &Start) -> Result<(), Cause>; _] = [
            Self::dock,
            Self::fix_locks,
            Self::fix_contacts,
            Self::fix_damage,
            Self::fix_upgrades,
            Self::use_up,
            Self::assign_conditions,
            Self::apply_rules,
            Self::fix_round,
            Self::fix_dial,
        ];
        let ship = &mut self.view.ships[id.index()];
        if ship.is_in_play() {
            let mut start = start.clone();
            Token::ALL.into_iter().for_each(|token| ship.tokens[token] = *start.tokens_mut(token));
        }
        (ship.mobile_arc, ship.shields) = (start.mobile_arc, ship.shields.saturating_sub(start.shields_lost));
        ship.forerunners = start.forerunners;
        for step in steps {
            let fixed = step(self, id, start);
            self.note(Piece::Ship(id), at, fixed);
        }
        self.view.refresh(id);
    }

    /// What can only be judged once every ship has its cards.
    pub fn check_state(&mut self, id: ShipId, start: &Start, at: &FieldPath) {
        self.view.refresh(id);
        let under_way = self.scenario.positions.under_way.as_ref();
        if under_way.is_some() {
            self.view.ships[id.index()].shields = self.view[id].max_shields.saturating_sub(start.shields_lost);
        }
        let (view, ship) = (&self.view, &self.view[id]);
        let hangs_on =
            view.round > 0 && (ship.doomed || ship.pose.is_none() || view.has(ship, &Rule::May(Permit::HangOn)));
        let checked = if ship.hull == 0 && ship.is_in_play() && !hangs_on {
            Err(Cause::new("xwing-start-destroyed"))
        } else if start.dial_set.is_none() && view.needs_a_dial(ship, under_way.is_some_and(|it| it.has_flown)) {
            Err(Cause::new("xwing-start-needs-dial"))
        } else {
            Ok(())
        };
        self.note(Piece::Ship(id), at, checked);
    }

    fn dock(&mut self, ship: ShipId, start: &Start) -> Result<(), Cause> {
        let Some(OffTable::Docked(carrier)) = start.off_table.filter(|_| self.is_under_way()) else { return Ok(()) };
        let is_there = |it: &Ship| it.pose.is_some() || it.state == ShipState::Waiting && self.view.round == 0;
        let carries = |it: &&Ship| it.id != ship && it.side == self.view[ship].side && is_there(it) && it.can_carry();
        self.view.ship(carrier).filter(carries).ok_or(Cause::new("xwing-start-carrier"))?;
        self.view.show(&Event::Docked { ship, carrier });
        Ok(())
    }

    fn fix_locks(&mut self, id: ShipId, start: &Start) -> Result<(), Cause> {
        for nth in [start.lock, start.second_lock].into_iter().flatten() {
            let target = self.view.lock_order(self.view[id].side).nth(nth.into());
            let (view, ship) = (&self.view, &self.view[id]);
            let may = |permit| view.has(ship, &Rule::May(permit));
            let is_open = |it: ShipId| view[it].side != ship.side || it != id && may(Permit::LockFriends);
            let target = target.filter(|&it| view[it].is_in_play() && ship.is_in_play() && is_open(it));
            let target = target.ok_or(Cause::new("xwing-start-token"))?;
            if !ship.locks.contains(target) || may(Permit::DoubleLock) {
                self.view.show(&Event::LockAdded { ship: id, target });
            }
        }
        Ok(())
    }

    fn fix_contacts(&mut self, id: ShipId, start: &Start) -> Result<(), Cause> {
        for other in start.touching.iter() {
            self.view.ships_against(id, NEAR).contains(other).then_some(()).ok_or(Cause::new("xwing-start-apart"))?;
            self.view.ships[id.index()].touching.set(other, true);
            self.view.ships[other.index()].touching.set(id, true);
        }
        Ok(())
    }

    /// Takes the first copy of a card that is still in the side's deck.
    pub fn draw(&mut self, side: Side, word: &str, to: Option<ShipId>) -> Result<DamageId, Cause> {
        let (copies, drawn) = (self.view.damage_named(side, word)?, &mut self.drawn[side.index()]);
        let name = &*self.view.damage_deck[copies[0].index()].name;
        let free = copies.into_iter().find(|&copy| drawn.iter().all(|it| it.0 != copy));
        let free = free.ok_or_else(|| Cause::new("xwing-start-no-copy").with("card", name))?;
        drawn.push((free, to));
        Ok(free)
    }

    fn fix_damage(&mut self, id: ShipId, start: &Start) -> Result<(), Cause> {
        let side = self.view[id].side;
        if self.view[id].is_destroyed() {
            return Ok(());
        }
        self.view.ships[id.index()].facedown = start.facedown;
        for word in &start.faceup {
            let drawn = self.draw(side, word, Some(id))?;
            let card = self.view.damage_deck[drawn.index()].clone();
            self.view.ships[id.index()].faceup.push(Faceup { id: drawn, card, fresh: false });
        }
        let mut known = at_most(&start.known_facedown, start.facedown.into())?.iter();
        known.try_for_each(|word| self.draw(side, word, Some(id)).map(drop))
    }

    fn use_up(&mut self, id: ShipId, start: &Start) -> Result<(), Cause> {
        self.view.ships[id.index()].ever_used = self.card_set(id, &start.used_up)?;
        Ok(())
    }

    fn card_set(&self, id: ShipId, words: &[String]) -> Result<CardSet, Cause> {
        at_most(words, MOST_LISTED)?.iter().map(|word| Ok(self.view.card_named(id, word)?.card)).collect()
    }

    fn apply_rules(&mut self, ship: ShipId, start: &Start) -> Result<(), Cause> {
        for applied in at_most(&start.rules_applied, MOST_APPLIED)? {
            let (card, rule) = (self.view.card_named(applied.ship, &applied.card)?, applied.rule.clone());
            let as_card = [Ability::Always { rule: rule.clone(), on: Ships::default(), only: Vec::new() }];
            let fault = ScriptCheck::new(&self.scenario.rules, &self.scenario.cards).abilities(&as_card).pop();
            fault.map_or(Ok(()), |(_, cause)| Err(cause))?;
            self.view.show(&Event::RuleApplied {
                ship,
                card,
                rule,
                last_round: applied.last_round,
                until: applied.until,
            });
        }
        Ok(())
    }

    fn fix_round(&mut self, id: ShipId, start: &Start) -> Result<(), Cause> {
        let round = &start.this_round;
        if *round != ThisRound::default() && !self.is_under_way() {
            return Err(Cause::new("xwing-start-phase"));
        }
        let [acted, used, switched_on, damage] =
            [&round.card_actions, &round.used, &round.switched_on, &round.damage].map(|it| self.card_set(id, it));
        let seconds = self.card_set(id, &round.second_actions)?;
        let (ship, damage) = (&mut self.view.ships[id.index()], damage?);
        (0..ship.upgrades.len() as u8)
            .filter(|&it| seconds.contains(Card::Upgrade(it)))
            .for_each(|it| ship.done.insert_second(it));
        (ship.done.cards, ship.used, ship.switched_on) = (acted?, used?, switched_on?);
        round.actions.iter().for_each(|&action| ship.done.insert(ActionKind::Bar(action)));
        ship.faceup.iter_mut().for_each(|faceup| faceup.fresh = damage.contains(Card::Damage(faceup.id)));
        ship.has_attacked = round.attacked;
        (ship.dropped_bomb, ship.eased) = (round.dropped_bomb, round.eased);
        (ship.attacks_made, ship.defences_made) = (round.attacks, round.defences);
        ship.was_pushed = round.pushed;
        at_most(&round.speeds, MOST_LISTED)?;
        for &speed in &round.speeds {
            let is_a_speed = speed == 0 || crate::Manoeuvre::new(crate::Bearing::Straight, speed).exists();
            is_a_speed.then(|| ship.note_speed(speed)).ok_or(Cause::new("xwing-script-no-template"))?;
        }
        (ship.skill_set, ship.doomed) = (round.skill, round.doomed && ship.pose.is_some());
        Ok(())
    }

    fn fix_dial(&mut self, id: ShipId, start: &Start) -> Result<(), Cause> {
        let is_flown = |it: &crate::UnderWay| it.has_flown && it.active == Some(id);
        let has_flown = self.scenario.positions.under_way.as_ref().is_some_and(is_flown);
        if self.scenario.positions.under_way.as_ref().is_some_and(|it| it.redialling == Some(id)) {
            let is_open = self.view.phase == Phase::Planning && self.view[id].takes_a_dial();
            self.view.redialling = Some(id).filter(|_| is_open);
        }
        let (phase, ship) = (self.view.phase, &mut self.view.ships[id.index()]);
        ship.had_turn = start.has_acted && matches!(phase, Phase::Activation | Phase::Combat);
        if let Some(manoeuvre) = start.dial_set {
            (phase != Phase::Setup && ship.pose.is_some()).then_some(()).ok_or(Cause::new("xwing-start-phase"))?;
            let revealed = phase > Phase::Activation || phase == Phase::Activation && (ship.had_turn || has_flown);
            // A card may have turned a revealed dial to a manoeuvre that is not on it.
            let is_on_dial = ship.kind.dial.colour(manoeuvre).is_some() || revealed && manoeuvre.exists();
            is_on_dial.then_some(()).ok_or(Cause::new("xwing-start-dial"))?;
            (ship.dial, ship.revealed, ship.spied) = (Dial::Known(manoeuvre), revealed, start.dial_seen);
            if revealed && start.this_round.speeds.is_empty() {
                ship.note_speed(manoeuvre.speed);
            }
        }
        (ship.had_turn == start.has_acted).then_some(()).ok_or(Cause::new("xwing-start-phase"))
    }
}
