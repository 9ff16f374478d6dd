//! The compute damage step (S-41 to S-43).

use std::hint::select_unpredictable;

use super::{Flow, Listener, Report, Resolver, ThreatActionResult, Tiles, Weapon};
use crate::{Aura, Element, Lane, MOST_THREATS, Set, Station, ThreatId, Trait, Zones, distance};

const ROCKET_STRENGTH: u8 = 3;

/// What is aimed at each threat.
#[derive(Default)]
struct Volley {
    strength: [u8; MOST_THREATS],
    targets: Set<ThreatId>,
    pulsed: Set<ThreatId>,
    rocketed: Set<ThreatId>,
}

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    #[inline(always)]
    pub(super) fn compute_damage(&mut self) -> Flow {
        let (used, rocket) = (&self.state.used, std::mem::take(&mut self.state.ship.rocket_armed));
        let fired = !used.weapons.is_empty() | rocket | used.interceptors.is_some();
        if fired & (L::LISTENS | !self.state.outside.is_empty()) { self.shoot(rocket) } else { Ok(()) }
    }

    #[inline(never)]
    fn shoot(&mut self, rocket: bool) -> Flow {
        let (used, visible, mut volley) = (self.state.used, self.visible(), Volley::default());
        for station in used.weapons.iter() {
            let strength = self.state.ship.strength(station) + u8::from(used.heroic_weapons.has(station));
            let targets = if station == Station::LowerWhite {
                volley.pulsed = self.within(visible, self.state.ship.pulse_reach());
                volley.pulsed
            } else {
                self.laser_target(visible, station)
            };
            self.aim(&mut volley, Weapon::Cannon(station), targets, strength);
        }
        if rocket {
            let target = self.rocket_target(visible);
            let wasted = !target.and(self.mission.roster.with(Trait::RocketsPassThrough)).is_empty();
            volley.rocketed = target;
            self.aim(&mut volley, Weapon::Rocket, target, if wasted { 0 } else { ROCKET_STRENGTH });
        }
        if let Some((pilot, heroic)) = used.interceptors {
            let targets = self.within(visible, 1);
            let lone = targets.first().filter(|_| targets.len() == 1);
            let rammed = lone.filter(|&threat| self.has(threat, Trait::Rammed));
            let strength = if rammed.is_some() { 9 } else { lone.map_or(1, |_| 3) };
            self.aim(&mut volley, Weapon::Interceptors, targets, strength + u8::from(heroic));
            if rammed.is_some() {
                self.knock_out(pilot, rammed);
            }
        }
        let mut wounded = Set::NONE;
        for threat in volley.targets.iter() {
            wounded.insert_if(self.take_hit(threat, &volley), threat);
        }
        let (before, mut fallen) = (self.state.outside, Set::NONE);
        for threat in wounded.iter() {
            fallen.insert_if(self.destroy_if_beaten(threat), threat);
        }
        if wounded.and(self.mission.roster.vengeful).is_empty() { Ok(()) } else { self.settle(before, wounded, fallen) }
    }

    fn square(&self, threat: ThreatId) -> u8 {
        self.state.threats[threat.index()].square
    }

    /// Those outside that can be targeted.
    #[inline(always)]
    fn visible(&self) -> Set<ThreatId> {
        let (roster, outside, mut unseen) = (&self.mission.roster, self.state.outside, Set::NONE);
        for threat in outside.and(roster.with(Trait::Cloaked).or(roster.with(Trait::HiddenAtDistance3))).iter() {
            let cloaked = self.has(threat, Trait::Cloaked) & !self.state.threats[threat.index()].awake;
            unseen.insert_if(
                cloaked | self.has(threat, Trait::HiddenAtDistance3) & (distance(self.square(threat)) == 3),
                threat,
            );
        }
        outside.without(unseen)
    }

    #[inline(always)]
    fn within(&self, threats: Set<ThreatId>, reach: u8) -> Set<ThreatId> {
        let mut near = Set::NONE;
        threats.iter().for_each(|threat| near.insert_if(distance(self.square(threat)) <= reach, threat));
        near
    }

    /// One threat or none. Of equally near threats, the first has the lowest time token.
    #[inline(always)]
    fn nearest(&self, threats: Set<ThreatId>) -> Set<ThreatId> {
        if !threats.has_several() {
            return threats;
        }
        threats.iter().min_by_key(|&threat| self.square(threat)).into_iter().collect()
    }

    #[inline(always)]
    fn laser_target(&self, visible: Set<ThreatId>, station: Station) -> Set<ThreatId> {
        let roster = &self.mission.roster;
        let evading = select_unpredictable(station.is_upper(), roster.with(Trait::NoHeavyLasers), Set::NONE);
        self.nearest(visible.and(roster.on(Lane::from(station.zone()))).without(evading))
    }

    fn rocket_target(&self, visible: Set<ThreatId>) -> Set<ThreatId> {
        let roster = &self.mission.roster;
        let magnets = visible.and(roster.with(Trait::DrawsRockets));
        self.nearest(if magnets.is_empty() {
            self.within(visible.without(roster.with(Trait::NoRockets)), 2)
        } else {
            magnets
        })
    }

    #[inline(always)]
    fn aim(&mut self, volley: &mut Volley, weapon: Weapon, targets: Set<ThreatId>, strength: u8) {
        if targets.is_empty() {
            self.tell(Report::Missed(weapon));
        }
        for threat in targets.iter() {
            volley.strength[threat.index()] += strength;
            self.tell(Report::Aimed { weapon, threat, strength });
        }
        volley.targets = volley.targets.or(targets);
    }

    /// Whether the threat took damage.
    #[inline(always)]
    fn take_hit(&mut self, threat: ThreatId, volley: &Volley) -> bool {
        let mut damage = 0;
        if std::mem::take(&mut self.threat(threat).cryoshield) {
            self.tell(Report::CryoshieldBroke(threat));
        } else {
            let stripped = volley.pulsed.and(self.mission.roster.with(Trait::PulseStripsShield)).has(threat);
            let bonus = self.sources(Aura::StrongerShields, Set::ALL);
            let shield = if stripped { 0 } else { self.threat(threat).shield.saturating_add_unsigned(bonus) };
            let strength = volley.strength[threat.index()];
            damage = strength.saturating_sub_signed(shield);
            if self.has(threat, Trait::OneDamageATurn) {
                damage = damage.min(1);
            }
            self.add_damage(threat, damage);
            self.tell(Report::Hit { threat, strength, shield, damage });
        }
        if volley.rocketed.and(self.mission.roster.with(Trait::DrawsRockets)).has(threat) {
            let shield = self.threat(threat).shield.saturating_add(1);
            self.threat(threat).shield = shield;
            self.tell(Report::Threatened(threat, ThreatActionResult::Shield(shield)));
        }
        damage > 0
    }

    /// After the destruction come blasts, debris and replies (S-43).
    #[inline(never)]
    fn settle(&mut self, before: Set<ThreatId>, mut wounded: Set<ThreatId>, mut fallen: Set<ThreatId>) -> Flow {
        while let Some(wreck) = fallen.first() {
            fallen.remove(wreck);
            if self.has(wreck, Trait::Explodes) {
                for threat in self.state.outside.iter() {
                    wounded.insert(threat);
                    self.tell(Report::Suffered { threat, damage: 1, by: wreck });
                    if self.hurt(threat, 1) {
                        fallen.insert(threat);
                    }
                }
            }
        }
        for wreck in before.without(self.state.outside).iter() {
            let debris = self.card(wreck).debris;
            if debris > 0 {
                let passed = self.trajectory(wreck).marks_passed(self.square(wreck));
                if passed > 0 {
                    self.tell(Report::Threatened(wreck, ThreatActionResult::Debris));
                    self.attack(wreck, Zones::Own, debris.saturating_mul(passed))?;
                }
            }
        }
        for threat in wounded.iter() {
            if self.has(threat, Trait::Retaliates) {
                self.tell(Report::Threatened(threat, ThreatActionResult::Retaliated));
                self.attack(threat, Zones::All, 1)?;
            }
        }
        Ok(())
    }
}
