//! How threats appear, move, strike the ship and leave (S-44 to S-49, S-52).

use super::{Fate, Flow, Listener, Loss, Report, Resolver, ThreatState, Tiles};
use crate::{Aura, Body, Element, Mark, Set, Station, Store, ThreatId, Tile, Trait, Trajectory, Zone, Zones};

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    pub(super) fn appear(&mut self) {
        while let Some(next) = self.mission.threats().get(self.state.threats.len())
            && next.turn <= self.turn()
        {
            let (threat, card) = (ThreatId::ALL[self.state.threats.len()], &*next.card);
            self.state.threats.push(ThreatState {
                square: self.mission.trajectory(next.lane).length(),
                speed: card.speed,
                shield: card.shield,
                cryoshield: card.traits.has(Trait::Cryoshield),
                stations: card.stations,
                ..ThreatState::default()
            });
            if card.is_internal() { &mut self.state.inside } else { &mut self.state.outside }.insert(threat);
            self.tell(Report::Appeared(threat));
            self.destroy_if_beaten(threat);
        }
    }

    pub(super) fn trajectory(&self, threat: ThreatId) -> Trajectory {
        self.mission.trajectory(self.mission.threats()[threat.index()].lane)
    }

    pub(super) fn zone(&self, threat: ThreatId) -> Zone {
        let inside = || self.state.threats[threat.index()].stations.first().map_or(Zone::White, Station::zone);
        self.mission.threats()[threat.index()].lane.zone().unwrap_or_else(inside)
    }

    pub(super) fn advance(&mut self, threat: ThreatId, squares: u8) -> Flow {
        let ThreatState { fate: Fate::Active, square: from, .. } = *self.threat(threat) else { return Ok(()) };
        let trajectory = self.trajectory(threat);
        self.tell(Report::Advanced { threat, from, to: from.saturating_sub(squares).max(1) });
        for _ in 0..squares {
            self.threat(threat).square -= 1;
            let Some(mark) = trajectory.mark(self.threat(threat).square) else { continue };
            self.tell(Report::Reached(threat, mark));
            for effect in self.card(threat).effects(mark) {
                self.carry_out(threat, effect)?;
                if self.threat(threat).fate != Fate::Active {
                    return Ok(());
                }
            }
            if mark == Mark::Z {
                self.survive(threat);
                break;
            }
        }
        Ok(())
    }

    fn survive(&mut self, threat: ThreatId) {
        let (card, stations, ship) = (self.card(threat), self.threat(threat).stations, &mut self.state.ship);
        let remains = match card.body {
            Body::Malfunction(system) => Some(&mut ship.ruined[system.index()]),
            _ if card.traits.has(Trait::Slime) => Some(&mut ship.slimed),
            _ if card.traits.has(Trait::Contaminates) => Some(&mut ship.deadly),
            _ => None,
        };
        if let Some(remains) = remains {
            *remains = remains.or(stations);
        }
        self.leave(threat, Fate::Survived);
        self.tell(Report::Survived(threat));
    }

    fn leave(&mut self, threat: ThreatId, fate: Fate) {
        self.threat(threat).fate = fate;
        self.state.outside.remove(threat);
        self.state.inside.remove(threat);
    }

    pub(super) fn add_damage(&mut self, threat: ThreatId, damage: u8) {
        let total = &mut self.threat(threat).damage;
        *total = total.saturating_add(damage);
    }

    /// Deals damage that counts at once. Whether it destroyed the threat.
    pub(super) fn hurt(&mut self, threat: ThreatId, damage: u8) -> bool {
        self.add_damage(threat, damage);
        self.destroy_if_beaten(threat)
    }

    pub(super) fn destroy_if_beaten(&mut self, threat: ThreatId) -> bool {
        let beaten = self.state.hit_points_left(threat, self.card(threat)) == 0;
        if beaten {
            self.threat(threat).auras = Set::NONE;
            self.leave(threat, Fate::Destroyed);
            self.tell(Report::Destroyed(threat));
        }
        beaten
    }

    /// S-47.
    pub(super) fn attack(&mut self, threat: ThreatId, zones: Zones, strength: u8) -> Flow {
        let bonus = self.state.sources_of(Aura::StrongerAttacks).without(Set::only(threat)).len();
        let strength = strength.saturating_add(bonus);
        for zone in zones.seen_from(self.zone(threat)).iter() {
            let absorbed = strength.min(self.state.ship.shield[zone]);
            self.state.ship.shield[zone] -= absorbed;
            self.strike(threat, zone, strength, Some(absorbed))?;
        }
        Ok(())
    }

    /// Draws tiles for what the shield did not absorb.
    pub(super) fn strike(&mut self, threat: ThreatId, zone: Zone, strength: u8, absorbed: Option<u8>) -> Flow {
        let mut damage = strength - absorbed.unwrap_or(0);
        for doubled in [self.card(threat).traits.has(Trait::DoubleDamage), self.is_fissured(zone)] {
            damage = damage.saturating_mul(1 + u8::from(doubled));
        }
        self.tell(Report::Struck { threat, zone, strength, absorbed, damage });
        let pile = Set::ALL.without(self.state.ship.tiles[zone]);
        if damage > 0 {
            for tile in self.tiles.draw(zone, pile, damage.min(pile.len())) {
                self.take_tile(zone, tile);
            }
        }
        if damage > pile.len() { self.lose(Loss::SeventhTile(threat, zone)) } else { Ok(()) }
    }

    fn is_fissured(&self, zone: Zone) -> bool {
        self.state.inside.iter().any(|threat| {
            let auras = self.state.threats[threat.index()].auras;
            auras.has(Aura::DoubleAllZones) || auras.has(Aura::DoubleOwnZone) && self.zone(threat) == zone
        })
    }

    /// S-6.
    fn take_tile(&mut self, zone: Zone, tile: Tile) {
        self.tell(Report::Drew(zone, tile));
        let ship = &mut self.state.ship;
        ship.tiles[zone].insert(tile);
        let store = match tile {
            Tile::Shield => Store::Shield,
            Tile::Reactor => Store::Reactor,
            _ => return,
        };
        *ship.cubes_mut(store, zone) = ship.cubes(store, zone).min(ship.capacity(store, zone));
    }
}
