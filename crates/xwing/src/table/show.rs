//! What each event does to the table.

use std::sync::Arc;

use rangeband_geometry::Pose;

use crate::ids::{MAX_DECK, MAX_SHIPS};
use crate::{
    ActionKind, Advance, AsteroidId, BombState, CardRef, CardSet, DamageCard, DamageId, Dial, Event, Faceup, Manoeuvre,
    MoveKind, ObjectId, ObjectState, Phase, Role, Ship, ShipId, ShipSet, ShipState, Side, Token, Treated, Until, View,
};

/// Far more than the cards of two squads can apply to one ship.
const MOST_APPLIED: usize = 40;

impl View {
    /// An event that fits nothing on the table is passed over.
    pub(crate) fn show(&mut self, event: &Event) {
        // Every viewer has to come to the same table, so this is never cut short.
        let work = self.work.overdraw();
        self.show_on_table(event)
            .or_else(|| self.show_on_ship(event))
            .or_else(|| self.show_dice(event))
            .or_else(|| self.show_on_cards(event))
            .or_else(|| self.show_on_upgrades(event))
            .or_else(|| self.show_on_conditions(event))
            .or_else(|| self.show_bombs(event))
            .or_else(|| self.show_mission(event))
            .or_else(|| self.show_moves(event));
        self.refresh_what_varies();
        self.work.settle(work);
    }

    fn show_on_table(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::InitiativeGiven { side } => self.initiative = Some(side),
            Event::AsteroidPlaced { asteroid, pose } => self.put_asteroid(asteroid, pose)?,
            Event::EdgeChosen { ref asteroids, .. } => {
                self.edges_are_open = false;
                asteroids.iter().try_for_each(|&(asteroid, pose)| self.put_asteroid(asteroid, pose))?;
            }
            Event::PhaseBegan { round, phase } => self.begin_phase(round, phase),
            Event::TimeCalled => self.is_time_called = true,
            Event::ShipSummoned { carrier, reserve } => self.show_summoned(carrier, reserve)?,
            Event::DialsLocked { side } => (self.dials_locked[side.index()], self.redialling) = (true, None),
            Event::Won { side, how } => (self.winner, self.active) = (Some((side, how)), None),
            Event::Drawn { how } => (self.draw, self.active) = (Some(how), None),
            _ => return None,
        }
        Some(())
    }

    fn show_on_ship(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::ShipDeployed { ship, pose } | Event::Undocked { ship, pose } if pose.is_finite() => {
                // A ship that flies out does not activate again in that phase (X-L45).
                let has_flown = self.phase == Phase::Activation;
                self.alter(ship, |ship| {
                    (ship.pose, ship.state, ship.had_turn) = (Some(pose), ShipState::OnTable, has_flown)
                })?;
            }
            Event::Docked { ship, carrier } if self.ship(carrier).is_some() => {
                self.alter(ship, |ship| (ship.pose, ship.state) = (None, ShipState::Docked(carrier)))?;
            }
            Event::DialSet { ship, manoeuvre, .. } if manoeuvre.is_none_or(Manoeuvre::exists) => {
                let ship = self.ship_mut(ship)?;
                (ship.dial, ship.spied) = (manoeuvre.map_or(Dial::FaceDown, Dial::Known), false);
            }
            Event::DialSeen { ship, manoeuvre } if manoeuvre.exists() => {
                let ship = self.ship_mut(ship)?;
                (ship.dial, ship.spied) = (Dial::Known(manoeuvre), true);
            }
            Event::DialRevealed { ship, manoeuvre } | Event::DialTurned { ship, manoeuvre } if manoeuvre.exists() => {
                let ship = self.ship_mut(ship)?;
                (ship.dial, ship.revealed) = (Dial::Known(manoeuvre), true);
                ship.treated = ship.treated.filter(|it| it.is_fixed).map(|it| Treated { manoeuvre, ..it });
            }
            Event::DialEased { ship } => {
                let ship = self.ship_mut(ship)?;
                ship.eased = ship.coming_move();
            }
            Event::TurnBegan { ship } => self.active = Some(self.ship(ship)?.id),
            Event::TurnEnded { ship } => {
                self.ship_mut(ship)?.had_turn = true;
                self.active = None;
            }
            Event::Moved { ship, how, ref flight } if flight.to.is_finite() => {
                let moved = self.ship_mut(ship)?;
                *moved.pose.as_mut()? = flight.to;
                if let MoveKind::Manoeuvre { manoeuvre, .. } = how {
                    moved.treated = None;
                    moved.note_speed(manoeuvre.speed);
                }
                (self.decloaking, self.pushed) = (None, None);
                self.set_touching(ship, flight.touching);
            }
            Event::DecloakOffered { ship } => self.decloaking = Some(self.ship(ship)?.id),
            Event::DecloakDeclined { .. } => self.decloaking = None,
            Event::ArcRotated { ship, to } => self.ship_mut(ship)?.mobile_arc = to,
            Event::Acted { ship, action: crate::Action::Second(upgrade), .. } => {
                self.ship_mut(ship)?.done.insert_second(upgrade)
            }
            Event::Acted { ship, action, .. } => {
                let kind = self.same_action(self.ship(ship)?, action.kind());
                self.ship_mut(ship)?.done.insert(kind);
            }
            Event::Tokens { ship, token, now, why, .. } => {
                self.ship_mut(ship)?.tokens[token] = now;
                self.note_spending(ship, token, why);
                if !token.rules().is_empty() {
                    self.refresh(ship);
                }
            }
            Event::Locked { ship, target } if self.ship(target).is_some() => {
                let ship = self.ship_mut(ship)?;
                (ship.locks, ship.locked_twice) = (ShipSet::from_iter([target]), None);
            }
            Event::LockAdded { ship, target } if self.ship(target).is_some() => {
                let ship = self.ship_mut(ship)?;
                ship.locked_twice = Some(target).filter(|&it| ship.locks.contains(it)).or(ship.locked_twice);
                ship.locks.set(target, true);
            }
            Event::LockSpent { ship, target } | Event::LockLost { ship, target } => {
                let ship = self.ship_mut(ship)?;
                if ship.locked_twice.take_if(|it| *it == target).is_none() {
                    ship.locks.set(target, false);
                }
            }
            Event::ShieldLost { ship, left } | Event::ShieldRegained { ship, left } => {
                let ship = self.ship_mut(ship)?;
                ship.shields = left.min(ship.max_shields);
            }
            Event::Doomed { ship } => self.ship_mut(ship)?.doomed = true,
            Event::Destroyed { ship, .. } => self.remove_ship(ship, ShipState::Destroyed)?,
            _ => return None,
        }
        Some(())
    }

    fn show_on_cards(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::CardUsed { card, .. } | Event::HangsOn { card } => self.note_use(card)?,
            Event::SwitchedOn { card } => self.alter(card.ship, |ship| ship.switched_on.insert(card.card))?,
            Event::SkillSet { ship, skill } => self.alter(ship, |ship| ship.skill_set = Some(skill))?,
            Event::RuleApplied { ship, card, ref rule, last_round, until }
                if self.ship(ship)?.applied.len() < MOST_APPLIED && self.ship(card.ship).is_some() =>
            {
                self.alter(ship, |ship| ship.applied.push((card, rule.clone(), last_round, until)))?;
            }
            Event::DamageCleared { ship } => {
                self.alter(ship, |ship| (ship.faceup, ship.facedown) = Default::default())?
            }
            Event::DamageDrawn { ref cards, .. } => {
                let known = cards.iter().take(MAX_DECK).filter(|id| id.index() < self.damage_deck.len());
                self.turned_up = known.copied().collect();
            }
            Event::DamageDiscarded { .. } => self.turned_up.clear(),
            Event::FacedownDiscarded { ship } => {
                self.alter(ship, |ship| ship.facedown = ship.facedown.saturating_sub(1))?
            }
            Event::TurnedFaceup { ship, card: id } => {
                let card = self.card_for(ship, id)?;
                self.alter(ship, |ship| {
                    ship.facedown = ship.facedown.saturating_sub(1);
                    ship.faceup.push(Faceup { id, card, fresh: true });
                })?;
            }
            Event::DamageDealt { ship, card: None, .. } => {
                self.turned_up.clear();
                self.ship_mut(ship)?.facedown = self.ship(ship)?.facedown.saturating_add(1);
                self.work_out_figures(ship);
            }
            Event::DamageDealt { ship, card: Some(id), .. } => {
                self.turned_up.clear();
                let card = self.card_for(ship, id)?;
                self.alter(ship, |ship| ship.faceup.push(Faceup { id, card, fresh: true }))?;
            }
            Event::Repaired { ship, card } => {
                let place = self.ship(ship)?.faceup.iter().position(|faceup| faceup.id == card)?;
                self.alter(ship, |ship| {
                    ship.faceup.remove(place);
                    ship.facedown = ship.facedown.saturating_add(1);
                })?;
            }
            _ => return None,
        }
        Some(())
    }

    fn show_mission(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::ObjectPlaced { object, pose } | Event::ObjectMoved { object, advance: Advance { to: pose, .. } }
                if pose.is_finite() =>
            {
                self.put_object(object, Some(pose), ObjectState::OnTable)?;
            }
            Event::ObjectTaken { object, .. } => self.put_object(object, None, ObjectState::Taken)?,
            Event::ObjectEscaped { object } => self.put_object(object, None, ObjectState::Escaped)?,
            Event::RolePassed { marker, from, to } => {
                let (mission, from) = (self.mission.clone(), from.and_then(|from| self.ship_mut(from)));
                mission.markers.get(marker.index())?;
                if let Some(from) = from {
                    mission.markers_with(marker).chain([marker]).for_each(|it| from.markers[it.index()] = 0);
                }
                self.ship_mut(to?)?.markers[marker.index()] = 1;
            }
            Event::Marked { ship, marker, now } if marker.index() < self.mission.markers.len() => {
                self.ship_mut(ship)?.markers[marker.index()] = now
            }
            Event::Counted { counter, now } => *self.counters.get_mut(usize::from(counter))? = now,
            Event::ShipCalled { ship, side } if self.is_free_place(ship, side) => {
                let mut called = Ship::new(ship, side, Role::Reinforcement, self.recruits[side.index()].clone()?, []);
                called.forerunners =
                    self.ship(ship).map_or(0, |it| it.forerunners.saturating_add(it.is_destroyed().into()));
                self.add_ship(called);
                self.calls[side.index()] = self.calls[side.index()].saturating_sub(1);
            }
            Event::CallDeclined { ship } if self.ship(ship)?.state == ShipState::Waiting => {
                self.ship_mut(ship)?.state = ShipState::Declined
            }
            Event::Escaped { ship } => self.remove_ship(ship, ShipState::Escaped)?,
            _ => return None,
        }
        Some(())
    }

    /// Whether a new reinforcement of this side could have this id. A wreck that has markers keeps its own.
    pub(crate) fn is_free_place(&self, id: ShipId, side: Side) -> bool {
        let is_gone = |ship: &Ship| {
            (ship.side, ship.role) == (side, Role::Reinforcement)
                && matches!(ship.state, ShipState::Destroyed | ShipState::Declined)
                && ship.markers.iter().all(|&count| count == 0)
        };
        self.ship(id).map_or(id.index() == self.ships.len() && id.index() < MAX_SHIPS, is_gone)
    }

    /// Two copies of a card have the same action.
    pub(crate) fn same_action(&self, ship: &Ship, action: ActionKind) -> ActionKind {
        if let ActionKind::Card(card) = action { ActionKind::Card(self.first_copy(ship, card)) } else { action }
    }

    pub(super) fn note_use(&mut self, CardRef { ship, card }: CardRef) -> Option<()> {
        if let Some(attack) = self.attack.as_mut().filter(|it| it.shot.attacker == ship) {
            attack.cards_used.insert(card);
        }
        let ship = self.ship_mut(ship)?;
        ship.used.insert(card);
        ship.ever_used.insert(card);
        Some(())
    }

    /// A ship cannot hold more than its whole deck.
    fn card_for(&self, ship: ShipId, card: DamageId) -> Option<Arc<DamageCard>> {
        (self.ship(ship)?.faceup.len() < MAX_DECK).then(|| self.damage_deck.get(card.index()).cloned())?
    }

    fn ship_mut(&mut self, id: ShipId) -> Option<&mut Ship> {
        self.ships.get_mut(id.index())
    }

    fn put_asteroid(&mut self, id: AsteroidId, pose: Pose) -> Option<()> {
        let asteroid = self.asteroids.get_mut(id.index()).filter(|_| pose.is_finite())?;
        asteroid.pose = Some(pose);
        asteroid.outline = Some(Arc::new(asteroid.shape.placed(pose)));
        Some(())
    }

    fn set_touching(&mut self, id: ShipId, touching: ShipSet) {
        for other in &mut self.ships {
            other.touching.set(id, other.id != id && touching.contains(other.id));
        }
        self.ships[id.index()].touching =
            self.ships.iter().filter(|other| other.touching.contains(id)).map(|other| other.id).collect();
    }

    fn alter(&mut self, id: ShipId, change: impl FnOnce(&mut Ship)) -> Option<()> {
        change(self.ship_mut(id)?);
        self.refresh(id);
        Some(())
    }

    fn put_object(&mut self, id: ObjectId, pose: Option<Pose>, state: ObjectState) -> Option<()> {
        let object = self.objects.get_mut(id.index())?;
        (object.pose, object.state) = (pose, state);
        Some(())
    }

    fn begin_phase(&mut self, round: u16, phase: Phase) {
        (self.round, self.phase, self.active) = (round, phase, None);
        self.bombs.iter_mut().for_each(|bomb| bomb.state = BombState::Armed);
        if phase == Phase::Planning {
            (self.dials_locked, self.calls, self.edges_are_open) = Default::default();
        }
        for id in (0..self.ships.len() as u8).map(ShipId) {
            let ship = &mut self.ships[id.index()];
            (ship.had_turn, ship.eased, ship.treated) = (false, None, None);
            ship.has_attacked = false;
            let mut changed = ship.skill_set.take().is_some() || ship.tokens[Token::Tractor] > 0;
            let goes_on = |until| until == Until::EndOfCombat && matches!(phase, Phase::Activation | Phase::Combat);
            changed |= ship.applied.extract_if(.., |it| !it.3.is_none_or(goes_on)).count() > 0;
            if phase == Phase::Planning {
                changed |= ship.faceup.iter().any(|it| it.fresh)
                    || ship.switched_on != CardSet::default()
                    || !ship.applied.is_empty();
                (ship.dial, ship.revealed, ship.spied, ship.speeds) = (Dial::Unset, false, false, 0);
                ship.was_pushed = false;
                (ship.attacks_made, ship.defences_made) = (0, 0);
                (ship.switched_on, ship.used, ship.done, ship.dropped_bomb) = Default::default();
                ship.faceup.iter_mut().for_each(|faceup| faceup.fresh = false);
                ship.applied.retain(|&(_, _, last_round, _)| round <= last_round);
            }
            if changed {
                self.refresh(id);
            }
        }
    }

    pub(super) fn end_rules_of_attack(&mut self) {
        for id in (0..self.ships.len() as u8).map(ShipId) {
            if self.ships[id.index()].applied.extract_if(.., |it| it.3 == Some(Until::EndOfAttack)).count() > 0 {
                self.refresh(id);
            }
        }
    }

    /// Its markers stay with it, for the mission to count.
    fn remove_ship(&mut self, id: ShipId, state: ShipState) -> Option<()> {
        let ship = self.ship_mut(id).filter(|ship| ship.is_in_play())?;
        (ship.state, ship.pose, ship.dial, ship.doomed) = (state, None, Dial::Unset, false);
        (ship.tokens, ship.locks, ship.locked_twice, ship.applied) = Default::default();
        if state == ShipState::Destroyed {
            ship.faceup.clear();
            ship.conditions.retain(|it| it.holds.is_none());
            let (side, cost, is_token) = (ship.side.index(), ship.cost(), matches!(ship.role, Role::Token(_)));
            self.losses[side] = self.losses[side].saturating_add(cost);
            self.calls[side] = self.calls[side].saturating_add((!is_token).into());
        }
        self.gather_lent(id);
        self.refresh(id);
        self.set_touching(id, ShipSet::default());
        for other in &mut self.ships {
            other.locks.set(id, false);
            other.locked_twice.take_if(|it| *it == id);
        }
        Some(())
    }
}
