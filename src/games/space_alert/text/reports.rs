//! Each step of the resolution, in sentences.

use rangeband_space_alert::{
    ActionResult, Delay, Element, Idle, Mark, MemberId, Mode, Report, Step, Store, ThreatActionResult, ThreatId, Turn,
    Weapon,
};
use rangeband_text::{self as text, Log, Tone, tr};

use super::names::{Names, action, cannon, station, store, tile, turn, zone};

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
                Report::Reached(_, mark) if idle_mark => Some(tr!("sa-reached-idly", mark = mark_letter(mark))),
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
                    Some(from) => tr!("sa-appeared", threat = self.foe(threat), zone = zone(from)),
                    None => {
                        let stations = text::list(this.card.stations.iter().map(station));
                        tr!("sa-appeared-inside", threat = self.foe(threat), stations = stations)
                    }
                }
            }
            Report::Did(member, result) => self.result(self.who(member), result),
            Report::Idled(member, played, why) => {
                tr!("sa-idled", who = self.who(member), action = action(played), why = idle(why))
            }
            Report::Delayed { member, slot, slide, why } => {
                let (who, why) = (self.who(member), self.delay(why));
                let delayed = tr!("sa-delayed", who = who, why = why, cards = slide.cards, slot = slot);
                match slide.lost {
                    Some(lost) => tr!("sa-delayed-and-lost", delayed = delayed, action = action(lost)),
                    None => delayed,
                }
            }
            Report::KnockedOut { member, by: Some(by) } => {
                tr!("sa-knocked-out", who = self.who(member), threat = self.foe(by))
            }
            Report::KnockedOut { member, by: None } => tr!("sa-contaminated", who = self.who(member)),
            Report::SquadDisabled { by, .. } => tr!("sa-squad-disabled", threat = self.foe(by)),
            Report::Aimed { weapon: with, threat, strength } => {
                tr!("sa-aimed", weapon = weapon(with), threat = self.foe(threat), strength = strength)
            }
            Report::Missed(with) => tr!("sa-missed", weapon = weapon(with)),
            Report::Hit { threat, strength, shield, damage } => {
                let capped = damage < strength.saturating_sub_signed(shield);
                let id = if capped { "sa-hit-capped" } else { "sa-hit" };
                tr!(id, threat = self.foe(threat), strength = strength, shield = shield, damage = damage)
            }
            Report::CryoshieldBroke(threat) => tr!("sa-cryoshield", threat = self.foe(threat)),
            Report::Suffered { threat, damage, by } if by == threat => tr!("sa-suffered", damage = damage),
            Report::Suffered { threat, damage, .. } => tr!("sa-blasted", threat = self.foe(threat), damage = damage),
            Report::Destroyed(threat) => tr!("sa-destroyed", threat = Tone::Good.on(self.threat(threat))),
            Report::Advanced { threat, from, to } => {
                tr!("sa-advanced", threat = self.foe(threat), squares = from.saturating_sub(to))
            }
            Report::Reached(_, mark) => tr!("sa-reached", mark = mark_letter(mark)),
            Report::Threatened(threat, threat_result) => self.threat_result(threat, threat_result),
            Report::Struck { zone: hit, strength, absorbed, damage, .. } => {
                let doubled = u8::from(damage > strength.saturating_sub(absorbed.unwrap_or(0)));
                let id = if absorbed.is_some() { "sa-attacked" } else { "sa-damaged" };
                let absorbed = absorbed.unwrap_or(0);
                tr!(id, zone = zone(hit), strength = strength, absorbed = absorbed, damage = damage, doubled = doubled)
            }
            Report::Drew(..) if self.mission.mode == Mode::TestRun => return None,
            Report::Drew(hit, drawn) => tr!("sa-drew", effect = tile(drawn, hit)),
            Report::Survived(threat) => tr!("sa-survived", threat = self.foe(threat)),
            Report::Checked { passed } => tr!(if passed { "sa-check-passed" } else { "sa-check-failed" }),
            Report::Jumped => tr!("sa-jumped"),
            Report::Lost(loss) => self.loss(loss),
        })
    }

    fn result(&self, who: String, result: ActionResult) -> String {
        match result {
            ActionResult::Moved(to) => tr!("sa-moved", who = who, station = station(to)),
            ActionResult::Fired(from) => tr!("sa-fired", who = who, cannon = cannon(from)),
            ActionResult::Filled { store: kind, zone, cubes } => {
                tr!("sa-filled", who = who, store = store(kind, zone), cubes = cubes)
            }
            ActionResult::Refuelled { cubes } => tr!("sa-refuelled", who = who, cubes = cubes),
            ActionResult::LaunchedRocket => tr!("sa-launched", who = who),
            ActionResult::Maintained => tr!("sa-maintained", who = who),
            ActionResult::TookSquad { active } => {
                tr!(if active { "sa-took-squad" } else { "sa-took-broken-squad" }, who = who)
            }
            ActionResult::RepairedSquad => tr!("sa-repaired-squad", who = who),
            ActionResult::Looked { together } => tr!("sa-looked", who = who, together = together),
            ActionResult::TookOff => tr!("sa-took-off", who = who),
            ActionResult::StayedOut => tr!("sa-stayed-out", who = who),
            ActionResult::Landed => tr!("sa-landed", who = who),
            ActionResult::Fought(threat) => tr!("sa-fought", who = who, threat = self.foe(threat)),
            ActionResult::Repaired { threat, damage } => {
                tr!("sa-repaired", who = who, threat = self.foe(threat), damage = damage)
            }
            ActionResult::Helped { threat, together } => {
                tr!("sa-helped", who = who, threat = self.foe(threat), together = together)
            }
        }
    }

    fn delay(&self, why: Delay) -> String {
        match why {
            Delay::LiftTaken(lift) => tr!("sa-delay-lift-taken", zone = zone(lift)),
            Delay::LiftDamaged(lift) => tr!("sa-delay-lift-damaged", zone = zone(lift)),
            Delay::Computer => tr!("sa-delay-computer"),
            Delay::Slime => tr!("sa-delay-slime"),
            Delay::Tripped => tr!("sa-delay-tripped"),
            Delay::InSpace => tr!("sa-delay-in-space"),
            Delay::Threat(threat) => tr!("sa-delay-threat", threat = self.foe(threat)),
        }
    }

    fn threat_result(&self, threat: ThreatId, threat_result: ThreatActionResult) -> String {
        match threat_result {
            ThreatActionResult::Healed(damage) => tr!("sa-healed", damage = damage),
            ThreatActionResult::Speed(speed) => tr!("sa-sped", speed = speed),
            ThreatActionResult::Shield(shield) => tr!("sa-shielded", shield = shield, threat = self.foe(threat)),
            ThreatActionResult::Woke => {
                let this = self.mission.threats().get(threat.index());
                tr!(if this.is_some_and(|this| this.card.is_internal()) { "sa-matured" } else { "sa-uncloaked" })
            }
            ThreatActionResult::Started(aura) => tr!("sa-aura", aura = format!("{aura:?}")),
            ThreatActionResult::Urged => tr!("sa-urged"),
            ThreatActionResult::Drained { store: kind, zone, cubes } => {
                tr!("sa-drained", store = store(kind, zone), cubes = cubes)
            }
            ThreatActionResult::ChargedShield { zone: of, cubes } => tr!("sa-charged", zone = zone(of), cubes = cubes),
            ThreatActionResult::Went(to) => tr!("sa-went", station = station(to)),
            ThreatActionResult::Spread(to) => tr!("sa-spread", stations = text::list(to.iter().map(station))),
            ThreatActionResult::DestroyedRocket => tr!("sa-rocket-lost"),
            ThreatActionResult::DestroyedFuel => tr!("sa-fuel-lost"),
            ThreatActionResult::DisabledStoredSquad => tr!("sa-stored-squad-disabled"),
            ThreatActionResult::Debris => tr!("sa-debris", threat = self.foe(threat)),
            ThreatActionResult::Retaliated => tr!("sa-retaliated", threat = self.foe(threat)),
        }
    }
}

fn mark_letter(mark: Mark) -> String {
    Tone::Strong.on(format!("{mark:?}"))
}

fn weapon(weapon: Weapon) -> String {
    match weapon {
        Weapon::Cannon(from) => cannon(from),
        Weapon::Rocket => tr!("sa-rocket"),
        Weapon::Interceptors => tr!("sa-interceptors"),
    }
}

fn idle(why: Idle) -> String {
    match why {
        Idle::NoEnergy(of) => tr!("sa-idle-no-energy", store = store(Store::Reactor, of)),
        Idle::Full(kind, of) => tr!("sa-idle-full", store = store(kind, of)),
        _ => tr!("sa-idle", why = format!("{why:?}")),
    }
}
