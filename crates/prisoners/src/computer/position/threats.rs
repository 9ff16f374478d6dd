//! The best attack that each model has, and how likely each is to be eliminated.

use crate::computer::estimate::{MODELS, TableEstimate};
use crate::computer::harm::Harm;
use crate::computer::weights as w;
use crate::{Model, Side};

pub(super) struct Threats([Threat; MODELS]);

#[derive(Clone, Copy, Default)]
pub(super) struct Threat {
    /// What its best attack gains over the riposte, and the conquest points that it is expected to score.
    pub gain: f64,
    pub points: f64,
    /// The chance that it falls if every enemy in reach attacks it in this turn, and in this turn or the next.
    pub peril_now: f64,
    pub peril: f64,
}

impl Threats {
    pub fn new(field: &TableEstimate) -> Self {
        let mut all = [Threat::default(); MODELS];
        for by in Side::BOTH.into_iter().flat_map(|side| field.models(side)) {
            for at in field.models(by.side.other()).filter(|it| it.is_standing()) {
                let Some((harm, gain)) = attack(field, by, at) else { continue };
                let attacker = &mut all[by.id.index()];
                if gain > attacker.gain {
                    (attacker.gain, attacker.points) = (gain, harm.kills * field.ransom(at));
                }
                let (target, now) = (&mut all[at.id.index()], f64::from(by.is_waiting()));
                target.peril_now += (1.0 - target.peril_now) * harm.kills * now;
                target.peril += (1.0 - target.peril) * harm.kills * now.max(field.next_turn);
            }
        }
        Self(all)
    }

    pub fn of(&self, model: &Model) -> Threat {
        self.0[model.id.index()]
    }
}

/// The best blow or shot that one model could aim at another when it next acts, and what it gains over the riposte.
fn attack(field: &TableEstimate, by: &Model, at: &Model) -> Option<(Harm, f64)> {
    let (rules, run) = (&field.view.rules, field.view.run_of(by));
    let blow = |bonus: i32| {
        let harm = field.melee(by, at, bonus);
        (harm, harm.value - w::RIPOSTE * field.melee(at, by, 0).value)
    };
    if !field.contacts(by).is_empty() {
        return field.contacts(by).contains(at.id).then(|| blow(0));
    }
    let gap = by.at.distance(at.at) - by.radius - at.radius;
    let in_range = by.loaded && by.profile.ranged.as_ref().is_some_and(|it| gap <= it.range + by.profile.movement);
    if !in_range && gap > run {
        return None;
    }
    let crossing = field.ground.between(by.at, at.at);
    let shot = in_range.then(|| field.clear_shot(by, at).times(crossing.sight)).map(|harm| (harm, harm.value));
    let blow = match gap + crossing.extra {
        way if way <= by.profile.movement => Some(blow(rules.charge_bonus.into())),
        way => (way <= run).then(|| blow(-i32::from(rules.rush_penalty))),
    };
    shot.into_iter().chain(blow).max_by(|a, b| a.1.total_cmp(&b.1))
}
