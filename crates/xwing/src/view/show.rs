//! What each event does to the table.

use std::sync::Arc;

use rangeband_geometry::Pose;

use crate::ids::MAX_DECK;
use crate::{
    AsteroidId, Attack, Bomb, CardSet, Container, ContainerId, ContainerState, DamageCard, DamageId, Dial, Dice,
    DiceStep, Event, Faceup, Manoeuvre, Phase, Roll, Ship, ShipId, ShipSet, Source, Token, Tokens, View,
};

/// Far more than the cards of two squads can drop.
const MOST_BOMBS: usize = 250;

impl View {
    /// An event that fits nothing on the table is passed over.
    pub(crate) fn show(&mut self, event: &Event) {
        self.show_on_table(event)
            .or_else(|| self.show_on_ship(event))
            .or_else(|| self.show_damage(event))
            .or_else(|| self.show_dice(event));
    }

    fn show_on_table(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::InitiativeGiven { side } => self.initiative = Some(side),
            Event::AsteroidPlaced { asteroid, pose } => self.put_asteroid(asteroid, pose)?,
            Event::EdgeChosen { ref asteroids, .. } => {
                asteroids.iter().try_for_each(|&(asteroid, pose)| self.put_asteroid(asteroid, pose))?;
            }
            Event::BombDropped { card, kind, pose } if pose.is_finite() && self.bombs.len() < MOST_BOMBS => {
                self.ship_mut(card.ship)?.dropped_bomb = true;
                self.bombs.push(Bomb::new(card, kind, pose));
            }
            Event::BombExploded { card, .. } => {
                self.bombs.remove(self.bombs.iter().position(|bomb| bomb.card == card)?);
            }
            Event::ContainerPlaced { container, centre } => {
                self.put_container(container, Pose::new(centre.x, centre.y, 0.0))?;
            }
            Event::ContainerMoved { container, advance } => self.put_container(container, advance.to)?,
            Event::ContainerEscaped { container } => {
                self.take_container(container, ContainerState::Escaped)?;
                self.score.escaped = self.score.escaped.saturating_add(1);
            }
            Event::EscortRetired => self.loose_escorts = self.loose_escorts.saturating_sub(1),
            Event::PhaseBegan { round, phase } => self.begin_phase(round, phase),
            Event::DialsLocked { side } => self.dials_locked[side.index()] = true,
            Event::Won { side, how } => (self.winner, self.active) = (Some((side, how)), None),
            Event::Drawn { how } => (self.draw, self.active) = (Some(how), None),
            _ => return None,
        }
        Some(())
    }

    fn show_on_ship(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::ShipDeployed { ship, pose } if pose.is_finite() => self.ship_mut(ship)?.pose = Some(pose),
            Event::EscortGiven { ship } => {
                self.ship_mut(ship)?.escort = true;
                self.loose_escorts = self.loose_escorts.saturating_sub(1);
            }
            Event::SmugglerGiven { ship, .. } => {
                self.ship(ship)?;
                for other in &mut self.ships {
                    other.smuggler = other.id == ship;
                    other.tokens.tracking = 0;
                }
            }
            Event::DialSet { ship, manoeuvre, .. } if manoeuvre.is_none_or(Manoeuvre::exists) => {
                self.ship_mut(ship)?.dial = manoeuvre.map_or(Dial::FaceDown, Dial::Known);
            }
            Event::DialSeen { ship, manoeuvre } if manoeuvre.exists() => {
                let ship = self.ship_mut(ship)?;
                (ship.dial, ship.spied) = (Dial::Known(manoeuvre), true);
            }
            Event::DialRevealed { ship, manoeuvre } | Event::DialTurned { ship, manoeuvre } if manoeuvre.exists() => {
                let ship = self.ship_mut(ship)?;
                (ship.dial, ship.revealed) = (Dial::Known(manoeuvre), true);
            }
            Event::DialEased { ship } => self.ship_mut(ship)?.eased = true,
            Event::TurnBegan { ship } => self.active = Some(self.ship(ship)?.id),
            Event::TurnEnded { ship } => {
                self.ship_mut(ship)?.had_turn = true;
                self.active = None;
            }
            Event::Moved { ship, ref flight, .. } if flight.to.is_finite() => {
                self.ship_mut(ship)?.pose = Some(flight.to);
                self.set_touching(ship, flight.touching);
            }
            Event::Acted { ship, action, .. } => self.ship_mut(ship)?.done.insert(action.kind()),
            Event::Tokens { ship, token, now, .. } => {
                let ship = self.ship_mut(ship)?;
                *ship.tokens.pile(token) = now;
                // Only these are named by conditions.
                if matches!(token, Token::Stress | Token::Focus) {
                    ship.refresh();
                }
            }
            Event::Locked { ship, target } => {
                self.ship(target)?;
                self.ship_mut(ship)?.locks = ShipSet::from_iter([target]);
                // A lock that comes back in the middle of an attack is of no use in it.
                if let Some(attack) = self.attack.as_mut().filter(|it| it.shot.attacker == ship && it.result.is_none())
                {
                    attack.used.push(Source::Lock);
                }
            }
            Event::LockAdded { ship, target } => {
                self.ship(target)?;
                self.ship_mut(ship)?.locks.set(target, true);
            }
            Event::LockSpent { ship, target } | Event::LockLost { ship, target } => {
                self.ship_mut(ship)?.locks.set(target, false)
            }
            Event::CardUsed { card, .. } | Event::HangsOn { card } => self.alter(card.ship, |ship| {
                ship.used.insert(card.card);
                ship.ever_used.insert(card.card);
            })?,
            Event::SwitchedOn { card } => self.alter(card.ship, |ship| ship.switched_on.insert(card.card))?,
            Event::SkillSet { ship, skill } => self.alter(ship, |ship| ship.skill_set = Some(skill))?,
            Event::UpgradeDiscarded { ship, upgrade } => {
                let ship = self.ship_mut(ship)?;
                ship.upgrades.get_mut(usize::from(upgrade))?.discarded = true;
                ship.refresh();
            }
            _ => return None,
        }
        Some(())
    }

    fn show_damage(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::DamageDrawn { ref cards, .. } => {
                let known = cards.iter().take(MAX_DECK).filter(|id| id.index() < self.damage_deck.len());
                self.turned_up = known.copied().collect();
            }
            Event::DamageDiscarded { .. } => self.turned_up.clear(),
            Event::FacedownDiscarded { ship } => {
                self.alter(ship, |ship| ship.facedown = ship.facedown.saturating_sub(1))?;
            }
            Event::TurnedFaceup { ship, card: id } => {
                let card = self.card_for(ship, id)?;
                self.alter(ship, |ship| {
                    ship.facedown = ship.facedown.saturating_sub(1);
                    ship.faceup.push(Faceup { id, card, fresh: true });
                })?;
            }
            Event::ShieldLost { ship, left } | Event::ShieldRegained { ship, left } => {
                self.alter(ship, |ship| ship.shields = left)?;
            }
            Event::DamageDealt { ship, card: None, .. } => {
                self.turned_up.clear();
                self.alter(ship, |ship| ship.facedown = ship.facedown.saturating_add(1))?;
            }
            Event::DamageDealt { ship, card: Some(id), .. } => {
                self.turned_up.clear();
                let card = self.card_for(ship, id)?;
                self.alter(ship, |ship| ship.faceup.push(Faceup { id, card, fresh: true }))?;
            }
            Event::Repaired { ship, card } => {
                let ship = self.ship_mut(ship)?;
                ship.faceup.remove(ship.faceup.iter().position(|faceup| faceup.id == card)?);
                ship.facedown = ship.facedown.saturating_add(1);
                ship.refresh();
            }
            Event::Doomed { ship } => self.ship_mut(ship)?.doomed = true,
            Event::Destroyed { ship, .. } => self.remove_ship(ship)?,
            _ => return None,
        }
        Some(())
    }

    fn show_dice(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::DieRolled { ship, why, face } => {
                self.last_roll = Some(Roll::Die { ship: self.ship(ship)?.id, why, face });
            }
            Event::CardRolled { ship, card, defence, ref dice } => {
                self.last_roll = Some(Roll::Card { ship: self.ship(ship)?.id, card, defence, dice: dice.clone() });
            }
            Event::StealRolled { ship, container, ref attack, ref defence, tracking, stolen } => {
                self.ship(ship)?;
                if stolen {
                    self.take_container(container, ContainerState::Stolen)?;
                    self.score.stolen = self.score.stolen.saturating_add(1);
                }
                let (attack, defence) = (attack.clone(), defence.clone());
                self.last_roll = Some(Roll::Steal { ship, container, attack, defence, tracking, stolen });
            }
            Event::AttackDeclared { shot } => {
                self.ship(shot.attacker).and(self.ship(shot.target))?;
                let (attack, defence) = (Dice::default(), Dice::default());
                self.attack = Some(Attack { shot, attack, defence, used: Vec::new(), result: None, crits_taken: 0 });
                self.last_roll = None;
            }
            Event::AttackDieAdded => {
                let shot = &mut self.attack.as_mut()?.shot;
                shot.attack_dice = shot.attack_dice.saturating_add(1);
            }
            Event::CritTaken { .. } => {
                let attack = self.attack.as_mut()?;
                attack.crits_taken = attack.crits_taken.saturating_add(1);
            }
            Event::AttackRolled { ref dice } => self.attack.as_mut()?.attack = dice.clone(),
            Event::DefenceRolled { ref dice } => {
                let attack = self.attack.as_mut()?;
                attack.defence = dice.clone();
                attack.used.clear();
            }
            Event::DiceModified { step, source, ref after, .. } => {
                let attack = self.attack.as_mut()?;
                *(if step == DiceStep::Defence { &mut attack.defence } else { &mut attack.attack }) = after.clone();
                attack.used.push(source);
            }
            Event::AttackResolved { hits, crits, .. } => self.attack.as_mut()?.result = Some((hits, crits)),
            Event::AttackEnded => self.last_roll = Some(Roll::Attack(self.attack.take()?)),
            _ => return None,
        }
        Some(())
    }

    /// A ship cannot hold more than its whole deck.
    fn card_for(&self, ship: ShipId, card: DamageId) -> Option<Arc<DamageCard>> {
        (self.ship(ship)?.faceup.len() < MAX_DECK).then(|| self.damage_deck.get(card.index()).cloned())?
    }

    fn ship_mut(&mut self, id: ShipId) -> Option<&mut Ship> {
        self.ships.get_mut(id.index())
    }

    fn alter(&mut self, id: ShipId, change: impl FnOnce(&mut Ship)) -> Option<()> {
        let ship = self.ship_mut(id)?;
        change(ship);
        ship.refresh();
        Some(())
    }

    fn put_asteroid(&mut self, id: AsteroidId, pose: Pose) -> Option<()> {
        let asteroid = self.asteroids.get_mut(id.index()).filter(|_| pose.is_finite())?;
        asteroid.pose = Some(pose);
        asteroid.outline = Some(Arc::new(asteroid.shape.placed(pose)));
        Some(())
    }

    fn put_container(&mut self, id: ContainerId, pose: Pose) -> Option<()> {
        let container = self.containers.get_mut(id.index()).filter(|_| pose.is_finite())?;
        *container = Container { id, pose: Some(pose), state: ContainerState::OnTable };
        Some(())
    }

    fn take_container(&mut self, id: ContainerId, state: ContainerState) -> Option<()> {
        *self.containers.get_mut(id.index())? = Container { id, pose: None, state };
        Some(())
    }

    fn begin_phase(&mut self, round: u16, phase: Phase) {
        (self.round, self.phase, self.active) = (round, phase, None);
        if phase == Phase::Planning {
            self.dials_locked = [false; 2];
        }
        for ship in &mut self.ships {
            (ship.had_turn, ship.eased) = (false, false);
            let mut changed = ship.skill_set.take().is_some();
            if phase == Phase::Planning {
                changed |= !ship.faceup.is_empty() || [ship.switched_on, ship.used] != [CardSet::default(); 2];
                (ship.dial, ship.revealed, ship.spied) = (Dial::Unset, false, false);
                (ship.switched_on, ship.used, ship.done, ship.dropped_bomb) = Default::default();
                ship.faceup.iter_mut().for_each(|faceup| faceup.fresh = false);
            }
            if changed {
                ship.refresh();
            }
        }
    }

    fn set_touching(&mut self, id: ShipId, touching: ShipSet) {
        for other in &mut self.ships {
            other.touching.set(id, other.id != id && touching.contains(other.id));
        }
        self.ships[id.index()].touching =
            self.ships.iter().filter(|other| other.touching.contains(id)).map(|other| other.id).collect();
    }

    fn remove_ship(&mut self, id: ShipId) -> Option<()> {
        let ship = self.ship_mut(id)?;
        let was_escort = ship.escort;
        (ship.destroyed, ship.pose, ship.dial) = (true, None, Dial::Unset);
        (ship.escort, ship.smuggler, ship.doomed) = (false, false, false);
        (ship.tokens, ship.locks) = (Tokens::default(), ShipSet::default());
        // Its cards are discarded, and a full count of facedown ones keeps its hull at nothing.
        ship.faceup.clear();
        ship.facedown = ship.max_hull;
        ship.refresh();
        self.loose_escorts = self.loose_escorts.saturating_add(was_escort.into());
        self.set_touching(id, ShipSet::default());
        self.ships.iter_mut().for_each(|other| other.locks.set(id, false));
        Some(())
    }
}
