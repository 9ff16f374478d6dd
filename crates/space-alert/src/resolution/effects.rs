//! What the X, Y and Z actions of the threat cards do.

use super::{DOOM, Delay, Flow, Listener, Loss, Report, Resolver, Ship, Squad, ThreatActionResult, Tiles};
use crate::{Amount, Effect, Element, MemberId, Set, Station, Store, ThreatId, Victims, Way, Zone, Zones};

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    #[inline(always)]
    pub(super) fn carry_out(&mut self, threat: ThreatId, effect: &Effect) -> Flow {
        match *effect {
            Effect::Attack(strength) => self.attack(threat, Zones::Own, strength),
            _ => self.scheme(threat, effect),
        }
    }

    /// Anything but the plain attack, which is by far the commonest.
    #[inline(never)]
    fn scheme(&mut self, threat: ThreatId, effect: &Effect) -> Flow {
        let (own, damage) = (self.zone(threat), self.threat(threat).damage);
        match *effect {
            Effect::AttackOn(zones, amount) => self.attack(threat, zones, self.amount(threat, amount))?,
            Effect::Damage(strength) if self.card(threat).is_internal() => {
                for station in self.threat(threat).stations.iter() {
                    self.strike(threat, station.zone(), strength, None)?;
                }
            }
            Effect::Damage(strength) => self.strike(threat, own, strength, None)?,
            Effect::DamageOn(zones, amount) => {
                let strength = self.amount(threat, amount);
                for zone in zones.seen_from(own).iter().filter(|_| strength > 0) {
                    self.strike(threat, zone, strength, None)?;
                }
            }
            Effect::Suffer(damage) => {
                self.tell(Report::Suffered { threat, damage, by: threat });
                self.hurt(threat, damage);
            }
            Effect::Urge => {
                self.tell(Report::Threatened(threat, ThreatActionResult::Urged));
                for other in self.state.outside.without(Set::only(threat)).iter() {
                    self.advance(other, 1)?;
                }
            }
            Effect::Drain(store, zones, most) => {
                zones.seen_from(own).iter().for_each(|zone| _ = self.drain(threat, store, zone, most));
            }
            Effect::Empty(store, zones) => self.carry_out(threat, &Effect::Drain(store, zones, u8::MAX))?,
            Effect::Sabotage => {
                if self.drain(threat, Store::Reactor, own, 1) == 0 {
                    self.strike(threat, own, 1, None)?;
                }
            }
            Effect::Leak(store, zones) => {
                for zone in zones.seen_from(own).iter() {
                    if let cubes @ 1.. = self.drain(threat, store, zone, u8::MAX) {
                        self.strike(threat, zone, cubes, None)?;
                    }
                }
            }
            Effect::Delay(victims) | Effect::KnockOut(victims) => {
                for member in self.state.members() {
                    match effect {
                        _ if !self.is_victim(threat, victims, member) => {}
                        Effect::Delay(_) => self.delay(member, Delay::Threat(threat)),
                        _ => self.knock_out(member, Some(threat)),
                    }
                }
            }
            Effect::DestroyRocket if self.state.ship.rockets > 0 => {
                self.state.ship.rockets -= 1;
                self.tell(Report::Threatened(threat, ThreatActionResult::DestroyedRocket));
                self.state.inside.iter().for_each(|warheads| _ = self.destroy_if_beaten(warheads));
            }
            Effect::Doom(doom) => self.lose(Loss::Doom(threat, doom), DOOM)?,
            Effect::IfDamaged(ref effect) if damage > 0 => self.carry_out(threat, effect)?,
            Effect::IfDamageUnder(limit, ref effect) if damage < limit => self.carry_out(threat, effect)?,
            _ => {
                if let Some(threat_result) = self.change(threat, effect) {
                    self.tell(Report::Threatened(threat, threat_result));
                }
            }
        }
        Ok(())
    }

    /// The effects that change one thing and lead to nothing more.
    fn change(&mut self, threat: ThreatId, effect: &Effect) -> Option<ThreatActionResult> {
        let (zone, mut me) = (self.zone(threat), *self.threat(threat));
        let threat_result = match *effect {
            Effect::Heal(most) => ThreatActionResult::Healed(me.damage.min(most)),
            Effect::HealHalf => ThreatActionResult::Healed(me.damage / 2),
            Effect::SpeedUp(more) => ThreatActionResult::Speed(me.speed.saturating_add(more)),
            Effect::ShieldUp(more) => ThreatActionResult::Shield(me.shield.saturating_add(more)),
            Effect::ShieldBecomes(shield) => ThreatActionResult::Shield(shield),
            Effect::Wake => ThreatActionResult::Woke,
            Effect::Start(aura) => ThreatActionResult::Started(aura),
            Effect::Go(way) => ThreatActionResult::Went(me.stations.first()?.towards(way)?),
            Effect::Seek => ThreatActionResult::Went(self.busiest_beside(me.stations.first()?)?),
            Effect::Spread(way) => {
                let next: Set<_> = me.stations.iter().filter_map(|station| station.towards(way)).collect();
                ThreatActionResult::Spread(Some(next.without(self.slimed())).filter(|new| !new.is_empty())?)
            }
            Effect::ChargeShield => {
                let ship = &mut self.state.ship;
                let cubes =
                    ship.capacity(Store::Shield, zone).saturating_sub(ship.shield[zone]).min(ship.reactor[zone]);
                ship.reactor[zone] -= cubes;
                ship.shield[zone] += cubes;
                ThreatActionResult::ChargedShield { zone, cubes }
            }
            Effect::DestroyFuel => {
                self.state.ship.fuel = self.state.ship.fuel.checked_sub(1)?;
                ThreatActionResult::DestroyedFuel
            }
            Effect::DisableStoredSquad => {
                let stored = &mut self.state.ship.stored[Ship::locker(self.card(threat).stations.first()?)?];
                (*stored == Squad::Active).then(|| *stored = Squad::Disabled)?;
                ThreatActionResult::DisabledStoredSquad
            }
            _ => return None,
        };
        match threat_result {
            ThreatActionResult::Healed(damage) => me.damage -= damage,
            ThreatActionResult::Speed(speed) => me.speed = speed,
            ThreatActionResult::Shield(shield) => me.shield = shield,
            ThreatActionResult::Woke => me.awake = true,
            ThreatActionResult::Started(aura) => _ = me.auras.insert(aura),
            ThreatActionResult::Went(station) => me.stations = Set::only(station),
            ThreatActionResult::Spread(stations) => me.stations = me.stations.or(stations),
            _ => {}
        }
        *self.threat(threat) = me;
        Some(threat_result)
    }

    fn amount(&self, threat: ThreatId, amount: Amount) -> u8 {
        match amount {
            Amount::Flat(amount) => amount,
            Amount::PerHitPointLeft(each) => self.state.hit_points_left(threat, self.card(threat)).saturating_mul(each),
            Amount::PerCrewHere => self.state.threats[threat.index()].stations.iter().map(|at| self.crew_in(at)).sum(),
            Amount::PerReactorCube => self.state.ship.reactor[self.zone(threat)],
        }
    }

    fn drain(&mut self, threat: ThreatId, store: Store, zone: Zone, most: u8) -> u8 {
        let cubes = self.state.ship.cubes(store, zone).min(most);
        *self.state.ship.cubes_mut(store, zone) -= cubes;
        self.tell(Report::Threatened(threat, ThreatActionResult::Drained { store, zone, cubes }));
        cubes
    }

    fn crew_in(&self, station: Station) -> u8 {
        self.state.crew.iter().filter(|member| member.station == Some(station)).count() as u8
    }

    /// The neighbouring station with the most crew, where the Seeker goes (S-T24). `None` for a tie.
    fn busiest_beside(&self, station: Station) -> Option<Station> {
        let beside = Way::ALL.iter().filter_map(|&way| station.towards(way));
        let most = beside.clone().map(|station| self.crew_in(station)).max()?;
        let mut busiest = beside.filter(|&station| self.crew_in(station) == most);
        busiest.next().filter(|_| busiest.next().is_none())
    }

    fn is_victim(&self, threat: ThreatId, victims: Victims, member: MemberId) -> bool {
        let member = &self.state.crew[member.index()];
        let Some(station) = member.station else { return false };
        let here = self.state.threats[threat.index()].stations.has(station);
        match victims {
            Victims::Here => here,
            Victims::HereWithoutSquad => here && member.squad != Squad::Active,
            Victims::OwnZone => station.zone() == self.zone(threat),
            Victims::Ship => true,
            Victims::OffBridge => station != Station::BRIDGE,
            Victims::SquadLeaders => member.squad == Squad::Active,
        }
    }
}
