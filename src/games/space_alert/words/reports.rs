//! Each step of the resolution, in sentences.

use rangeband_space_alert::{
    Deed, Delay, Element, Idle, Mark, MemberId, Menace, Mode, Report, Step, Store, ThreatId, Turn, Weapon,
};

use super::names::{Names, action, cannon, station, store, tile, turn, zone};
use crate::log::Log;
use crate::words::{self, Tone, say};

impl Names<'_> {
    /// Adds a step to the log, under a new heading if the step before was of another turn.
    pub fn log_step(&self, log: &mut Log, turn_before: Option<Turn>, step: &Step) {
        if turn_before != Some(step.moment.turn) {
            log.heading(turn(step.moment.turn));
        }
        log.line(Tone::Plain, self.step(step));
    }

    pub fn step(&self, step: &Step) -> String {
        let mut sentences = Vec::new();
        for (index, &report) in step.reports.iter().enumerate() {
            let idle_mark = matches!(report, Report::Reached(..))
                && matches!(step.reports.get(index + 1), None | Some(Report::Reached(..) | Report::Advanced { .. }));
            sentences.extend(match report {
                Report::Reached(_, mark) if idle_mark => Some(say!("sa-reached-idly", mark = mark_letter(mark))),
                // The failed check has said it for everyone.
                Report::Delayed { slide, why: Delay::Computer, .. } if slide.lost.is_none() => None,
                _ => self.report(report),
            });
        }
        sentences.join(" ")
    }

    fn who(&self, member: MemberId) -> String {
        Tone::Strong.on(self.member(member))
    }

    fn foe(&self, threat: ThreatId) -> String {
        Tone::Danger.on(self.threat(threat))
    }

    pub fn report(&self, report: Report) -> Option<String> {
        Some(match report {
            Report::Appeared(threat) => {
                let this = self.mission.threats().get(threat.index())?;
                match this.lane.zone() {
                    Some(from) => say!("sa-appeared", threat = self.foe(threat), zone = zone(from)),
                    None => {
                        let stations = words::list(this.card.stations.iter().map(station));
                        say!("sa-appeared-inside", threat = self.foe(threat), stations = stations)
                    }
                }
            }
            Report::Did(member, deed) => self.deed(self.who(member), deed),
            Report::Idled(member, played, why) => {
                say!("sa-idled", who = self.who(member), action = action(played), why = idle(why))
            }
            Report::Delayed { member, slot, slide, why } => {
                let (who, why) = (self.who(member), self.delay(why));
                let delayed = say!("sa-delayed", who = who, why = why, cards = slide.cards, slot = slot);
                match slide.lost {
                    Some(lost) => say!("sa-delayed-and-lost", delayed = delayed, action = action(lost)),
                    None => delayed,
                }
            }
            Report::KnockedOut { member, by: Some(by) } => {
                say!("sa-knocked-out", who = self.who(member), threat = self.foe(by))
            }
            Report::KnockedOut { member, by: None } => say!("sa-contaminated", who = self.who(member)),
            Report::SquadDisabled { by, .. } => say!("sa-squad-disabled", threat = self.foe(by)),
            Report::Aimed { weapon: with, threat, strength } => {
                say!("sa-aimed", weapon = weapon(with), threat = self.foe(threat), strength = strength)
            }
            Report::Missed(with) => say!("sa-missed", weapon = weapon(with)),
            Report::Hit { threat, strength, shield, damage } => {
                let capped = damage < strength.saturating_sub_signed(shield);
                let id = if capped { "sa-hit-capped" } else { "sa-hit" };
                say!(id, threat = self.foe(threat), strength = strength, shield = shield, damage = damage)
            }
            Report::CryoshieldBroke(threat) => say!("sa-cryoshield", threat = self.foe(threat)),
            Report::Suffered { threat, damage, by } if by == threat => say!("sa-suffered", damage = damage),
            Report::Suffered { threat, damage, .. } => say!("sa-blasted", threat = self.foe(threat), damage = damage),
            Report::Destroyed(threat) => say!("sa-destroyed", threat = Tone::Good.on(self.threat(threat))),
            Report::Advanced { threat, from, to } => {
                say!("sa-advanced", threat = self.foe(threat), squares = from.saturating_sub(to))
            }
            Report::Reached(_, mark) => say!("sa-reached", mark = mark_letter(mark)),
            Report::Threatened(threat, menace) => self.menace(threat, menace),
            Report::Struck { zone: hit, strength, absorbed, damage, .. } => {
                let doubled = u8::from(damage > strength.saturating_sub(absorbed.unwrap_or(0)));
                let id = if absorbed.is_some() { "sa-attacked" } else { "sa-damaged" };
                let absorbed = absorbed.unwrap_or(0);
                say!(id, zone = zone(hit), strength = strength, absorbed = absorbed, damage = damage, doubled = doubled)
            }
            Report::Drew(..) if self.mission.mode == Mode::TestRun => return None,
            Report::Drew(hit, drawn) => say!("sa-drew", effect = tile(drawn, hit)),
            Report::Survived(threat) => say!("sa-survived", threat = self.foe(threat)),
            Report::Checked { passed } => say!(if passed { "sa-check-passed" } else { "sa-check-failed" }),
            Report::Jumped => say!("sa-jumped"),
            Report::Lost(loss) => self.loss(loss),
        })
    }

    fn deed(&self, who: String, deed: Deed) -> String {
        match deed {
            Deed::Moved(to) => say!("sa-moved", who = who, station = station(to)),
            Deed::Fired(from) => say!("sa-fired", who = who, cannon = cannon(from)),
            Deed::Filled { store: kind, zone, cubes } => {
                say!("sa-filled", who = who, store = store(kind, zone), cubes = cubes)
            }
            Deed::Refuelled { cubes } => say!("sa-refuelled", who = who, cubes = cubes),
            Deed::LaunchedRocket => say!("sa-launched", who = who),
            Deed::Maintained => say!("sa-maintained", who = who),
            Deed::TookSquad { active } => {
                say!(if active { "sa-took-squad" } else { "sa-took-broken-squad" }, who = who)
            }
            Deed::RepairedSquad => say!("sa-repaired-squad", who = who),
            Deed::Looked { together } => say!("sa-looked", who = who, together = together),
            Deed::TookOff => say!("sa-took-off", who = who),
            Deed::StayedOut => say!("sa-stayed-out", who = who),
            Deed::Landed => say!("sa-landed", who = who),
            Deed::Fought(threat) => say!("sa-fought", who = who, threat = self.foe(threat)),
            Deed::Repaired { threat, damage } => {
                say!("sa-repaired", who = who, threat = self.foe(threat), damage = damage)
            }
            Deed::Helped { threat, together } => {
                say!("sa-helped", who = who, threat = self.foe(threat), together = together)
            }
        }
    }

    fn delay(&self, why: Delay) -> String {
        match why {
            Delay::LiftTaken(lift) => say!("sa-delay-lift-taken", zone = zone(lift)),
            Delay::LiftDamaged(lift) => say!("sa-delay-lift-damaged", zone = zone(lift)),
            Delay::Computer => say!("sa-delay-computer"),
            Delay::Slime => say!("sa-delay-slime"),
            Delay::Tripped => say!("sa-delay-tripped"),
            Delay::InSpace => say!("sa-delay-in-space"),
            Delay::Threat(threat) => say!("sa-delay-threat", threat = self.foe(threat)),
        }
    }

    fn menace(&self, threat: ThreatId, menace: Menace) -> String {
        match menace {
            Menace::Healed(damage) => say!("sa-healed", damage = damage),
            Menace::Speed(speed) => say!("sa-sped", speed = speed),
            Menace::Shield(shield) => say!("sa-shielded", shield = shield, threat = self.foe(threat)),
            Menace::Woke => {
                let this = self.mission.threats().get(threat.index());
                say!(if this.is_some_and(|this| this.card.is_internal()) { "sa-matured" } else { "sa-uncloaked" })
            }
            Menace::Started(aura) => say!("sa-aura", aura = format!("{aura:?}")),
            Menace::Urged => say!("sa-urged"),
            Menace::Drained { store: kind, zone, cubes } => {
                say!("sa-drained", store = store(kind, zone), cubes = cubes)
            }
            Menace::ChargedShield { zone: of, cubes } => say!("sa-charged", zone = zone(of), cubes = cubes),
            Menace::Went(to) => say!("sa-went", station = station(to)),
            Menace::Spread(to) => say!("sa-spread", stations = words::list(to.iter().map(station))),
            Menace::DestroyedRocket => say!("sa-rocket-lost"),
            Menace::DestroyedFuel => say!("sa-fuel-lost"),
            Menace::DisabledStoredSquad => say!("sa-stored-squad-disabled"),
            Menace::Debris => say!("sa-debris", threat = self.foe(threat)),
            Menace::Retaliated => say!("sa-retaliated", threat = self.foe(threat)),
        }
    }
}

fn mark_letter(mark: Mark) -> String {
    Tone::Strong.on(format!("{mark:?}"))
}

fn weapon(weapon: Weapon) -> String {
    match weapon {
        Weapon::Cannon(from) => cannon(from),
        Weapon::Rocket => say!("sa-rocket"),
        Weapon::Interceptors => say!("sa-interceptors"),
    }
}

fn idle(why: Idle) -> String {
    match why {
        Idle::NoEnergy(of) => say!("sa-idle-no-energy", store = store(Store::Reactor, of)),
        Idle::Full(kind, of) => say!("sa-idle-full", store = store(kind, of)),
        _ => say!("sa-idle", why = format!("{why:?}")),
    }
}
