//! How threats appear, move, strike the ship and leave (S-44 to S-49, S-52).

use std::hint::select_unpredictable;

use super::{Fate, Flow, Listener, Loss, Report, Resolver, ThreatState, Tiles};
use crate::{Aura, Body, Element, Set, Station, Store, ThreatId, Tile, Trait, Trajectory, Zone, Zones};

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    #[inline(always)]
    pub(super) fn appear(&mut self) {
        while self.mission.roster.tokens[self.state.threats.len()].is_some_and(|token| token <= self.turn()) {
            let threat = ThreatId::at(self.state.threats.len());
            let card = self.card(threat);
            self.state.threats.push(ThreatState {
                square: self.trajectory(threat).length(),
                speed: card.speed,
                shield: card.shield,
                cryoshield: card.traits.has(Trait::Cryoshield),
                stations: card.stations,
                ..ThreatState::default()
            });
            self.state.inside.insert_if(card.is_internal(), threat);
            self.state.outside.insert_if(!card.is_internal(), threat);
            self.tell(Report::Appeared(threat));
            self.destroy_if_beaten(threat);
        }
    }

    #[inline(always)]
    pub(super) fn trajectory(&self, threat: ThreatId) -> Trajectory {
        self.mission.trajectories[usize::from(self.mission.roster.lane[threat.index()])]
    }

    #[inline(always)]
    pub(super) fn zone(&self, threat: ThreatId) -> Zone {
        let inside = || self.state.threats[threat.index()].stations.first().map_or(Zone::White, Station::zone);
        Zone::ALL.get(usize::from(self.mission.roster.lane[threat.index()])).copied().unwrap_or_else(inside)
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, threat: ThreatId, squares: u8) -> Flow {
        let ThreatState { fate: Fate::Active, square: from, .. } = *self.threat(threat) else { return Ok(()) };
        let to = from.saturating_sub(squares);
        self.tell(Report::Advanced { threat, from, to: to.max(1) });
        if to > self.trajectory(threat).next_marked(from) {
            self.threat(threat).square = to;
            return Ok(());
        }
        self.pass_marks(threat, squares)
    }

    #[inline(never)]
    fn pass_marks(&mut self, threat: ThreatId, mut squares: u8) -> Flow {
        let trajectory = self.trajectory(threat);
        loop {
            let square = &mut self.threat(threat).square;
            let marked = trajectory.next_marked(*square);
            let Some(left) = squares.checked_sub(*square - marked) else {
                *square -= squares;
                return Ok(());
            };
            (*square, squares) = (marked, left);
            let mark = trajectory.mark_of(marked);
            self.tell(Report::Reached(threat, mark));
            for effect in self.card(threat).effects(mark) {
                self.carry_out(threat, effect)?;
                if self.threat(threat).fate != Fate::Active {
                    return Ok(());
                }
            }
            if marked <= 1 {
                self.survive(threat);
                return Ok(());
            }
        }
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

    #[inline(always)]
    pub(super) fn destroy_if_beaten(&mut self, threat: ThreatId) -> bool {
        let beaten = self.state.hit_points_left(threat, self.card(threat)) == 0;
        if beaten {
            self.threat(threat).auras = Set::NONE;
            self.leave(threat, Fate::Destroyed);
            self.tell(Report::Destroyed(threat));
        }
        beaten
    }

    /// Each zone's shield spends a cube for each point that it stops, and the rest is damage (S-47).
    #[inline(always)]
    pub(super) fn attack(&mut self, threat: ThreatId, zones: Zones, strength: u8) -> Flow {
        let bonus = self.sources(Aura::StrongerAttacks, Set::ALL.without(Set::only(threat)));
        let strength = strength.saturating_add(bonus);
        for zone in zones.seen_from(self.zone(threat)).iter() {
            let shield = &mut self.state.ship.shield[zone];
            let absorbed = strength.min(*shield);
            *shield -= absorbed;
            self.strike(threat, zone, strength, Some(absorbed))?;
        }
        Ok(())
    }

    /// Draws tiles for what the shield did not absorb.
    #[inline(always)]
    pub(super) fn strike(&mut self, threat: ThreatId, zone: Zone, strength: u8, absorbed: Option<u8>) -> Flow {
        let doublings = u8::from(self.has(threat, Trait::DoubleDamage))
            + u8::from(self.is_fissured(zone))
            + u8::from(self.mission.carries(zone, Tile::Structure));
        let damage = (strength - absorbed.unwrap_or(0)).saturating_mul(1 << doublings);
        self.tell(Report::Struck { threat, zone, strength, absorbed, damage });
        if damage > 0 { self.take_tiles(threat, zone, damage) } else { Ok(()) }
    }

    #[inline(always)]
    fn is_fissured(&self, zone: Zone) -> bool {
        self.state.inside.and(self.mission.roster.radiant).iter().any(|threat| {
            let auras = self.state.threats[threat.index()].auras;
            auras.has(Aura::DoubleAllZones) || auras.has(Aura::DoubleOwnZone) && self.zone(threat) == zone
        })
    }

    /// Each point of damage draws one of the zone's six tiles, which takes effect at once (S-6).
    #[inline(never)]
    fn take_tiles(&mut self, threat: ThreatId, zone: Zone, damage: u8) -> Flow {
        let (pile, mut drawn) = (Set::ALL.without(self.state.ship.tiles[zone]), Set::NONE);
        let left = pile.len();
        for &tile in &self.tiles.draw(zone, pile, damage.min(left)) {
            self.tell(Report::Drew(zone, tile));
            drawn.insert(tile);
        }
        let ship = &mut self.state.ship;
        ship.tiles[zone] = ship.tiles[zone].or(drawn);
        for (store, tile) in [(Store::Shield, Tile::Shield), (Store::Reactor, Tile::Reactor)] {
            let most = select_unpredictable(drawn.has(tile), ship.capacity(store, zone), u8::MAX);
            *ship.cubes_mut(store, zone) = ship.cubes(store, zone).min(most);
        }
        if damage > left { self.lose(Loss::SeventhTile(threat, zone), damage - left) } else { Ok(()) }
    }
}
