//! The compute damage step (S-41 to S-43).

use super::{Flow, Listener, Menace, Report, Resolver, Tiles, Weapon};
use crate::{Element, Lane, MOST_THREATS, Set, Station, ThreatId, Trait, Zones, distance};

const ROCKET_STRENGTH: u8 = 3;

/// What is aimed at each threat.
#[derive(Default)]
struct Volley {
    strength: [u8; MOST_THREATS],
    targets: Set<ThreatId>,
    pulsed: Set<ThreatId>,
    rocketed: Option<ThreatId>,
}

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    pub(super) fn compute_damage(&mut self) -> Flow {
        let (used, rocket) = (self.state.used, std::mem::take(&mut self.state.ship.rocket_armed));
        if used.weapons.is_empty() && !rocket && used.interceptors.is_none() {
            return Ok(());
        }
        let visible: Set<_> = self.state.outside.iter().filter(|&threat| self.can_be_targeted(threat)).collect();
        let mut volley = Volley::default();
        for station in used.weapons.iter() {
            let strength = self.state.ship.strength(station) + u8::from(used.heroic_weapons.has(station));
            let targets = if station == Station::LowerWhite {
                volley.pulsed = self.within(visible, self.state.ship.pulse_reach());
                volley.pulsed
            } else {
                self.laser_target(visible, station).into_iter().collect()
            };
            self.aim(&mut volley, Weapon::Cannon(station), targets, strength);
        }
        if rocket {
            let target = self.rocket_target(visible);
            let wasted = target.is_some_and(|threat| self.has(threat, Trait::RocketsPassThrough));
            volley.rocketed = target;
            self.aim(
                &mut volley,
                Weapon::Rocket,
                target.into_iter().collect(),
                if wasted { 0 } else { ROCKET_STRENGTH },
            );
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
        let wounded = volley.targets.iter().filter(|&threat| self.take_hit(threat, &volley)).collect();
        self.settle(wounded)
    }

    fn has(&self, threat: ThreatId, rule: Trait) -> bool {
        self.card(threat).traits.has(rule)
    }

    fn square(&self, threat: ThreatId) -> u8 {
        self.state.threats[threat.index()].square
    }

    fn can_be_targeted(&self, threat: ThreatId) -> bool {
        let cloaked = self.has(threat, Trait::Cloaked) && !self.state.threats[threat.index()].awake;
        !(cloaked || self.has(threat, Trait::HiddenAtDistance3) && distance(self.square(threat)) == 3)
    }

    fn within(&self, threats: Set<ThreatId>, reach: u8) -> Set<ThreatId> {
        threats.iter().filter(|&threat| distance(self.square(threat)) <= reach).collect()
    }

    /// Of equally near threats, the first has the lowest time token.
    fn nearest(&self, threats: impl Iterator<Item = ThreatId>) -> Option<ThreatId> {
        threats.min_by_key(|&threat| self.square(threat))
    }

    fn laser_target(&self, visible: Set<ThreatId>, station: Station) -> Option<ThreatId> {
        let in_zone = |threat: &ThreatId| self.mission.threats()[threat.index()].lane == Lane::from(station.zone());
        let evades = |threat| station.is_upper() && self.has(threat, Trait::NoHeavyLasers);
        self.nearest(visible.iter().filter(in_zone).filter(|&threat| !evades(threat)))
    }

    fn rocket_target(&self, visible: Set<ThreatId>) -> Option<ThreatId> {
        let magnet = self.nearest(visible.iter().filter(|&threat| self.has(threat, Trait::DrawsRockets)));
        magnet.or_else(|| self.nearest(self.within(visible, 2).iter().filter(|&at| !self.has(at, Trait::NoRockets))))
    }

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
    fn take_hit(&mut self, threat: ThreatId, volley: &Volley) -> bool {
        let mut damage = 0;
        if std::mem::take(&mut self.threat(threat).cryoshield) {
            self.tell(Report::CryoshieldBroke(threat));
        } else {
            let stripped = volley.pulsed.has(threat) && self.has(threat, Trait::PulseStripsShield);
            let shield = if stripped { 0 } else { self.state.shield_of(threat) };
            let strength = volley.strength[threat.index()];
            damage = strength.saturating_sub_signed(shield);
            if self.has(threat, Trait::OneDamageATurn) {
                damage = damage.min(1);
            }
            self.add_damage(threat, damage);
            self.tell(Report::Hit { threat, strength, shield, damage });
        }
        if volley.rocketed == Some(threat) && self.has(threat, Trait::DrawsRockets) {
            let shield = self.threat(threat).shield.saturating_add(1);
            self.threat(threat).shield = shield;
            self.tell(Report::Threatened(threat, Menace::Shield(shield)));
        }
        damage > 0
    }

    /// S-43: destruction, then blasts, debris and replies.
    fn settle(&mut self, mut wounded: Set<ThreatId>) -> Flow {
        let before = self.state.outside;
        let mut fallen: Set<_> = wounded.iter().filter(|&threat| self.destroy_if_beaten(threat)).collect();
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
                    self.tell(Report::Threatened(wreck, Menace::Debris));
                    self.attack(wreck, Zones::Own, debris.saturating_mul(passed))?;
                }
            }
        }
        for threat in wounded.iter() {
            if self.has(threat, Trait::Retaliates) {
                self.tell(Report::Threatened(threat, Menace::Retaliated));
                self.attack(threat, Zones::All, 1)?;
            }
        }
        Ok(())
    }
}
