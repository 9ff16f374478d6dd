//! What it is worth to one model to end its activation on a spot.

use rangeband_geometry::{Point, TOLERANCE};

use super::estimate::{CageValue, TableEstimate, gap_to};
use super::harm::{Aim, Harm};
use super::weights as w;
use crate::{Model, ModelId};

pub(super) struct PositionScorer<'a> {
    field: &'a TableEstimate<'a>,
    model: &'a Model,
    pub foes: Vec<Foe<'a>>,
    /// The attack that an engaged model takes for turning its back.
    pub struck: Harm,
    errands: Vec<Errand<'a>>,
    per_run: f64,
    caution: f64,
}

/// What an enemy could do to the model, and the model to it.
pub(super) struct Foe<'a> {
    pub model: &'a Model,
    /// The model's blows by Charge, by Rush and in a melee, and the enemy's.
    pub dealt: [Harm; 3],
    pub taken: [Harm; 3],
    /// The model's shot, and the enemy's.
    pub shots: [Harm; 2],
    /// The widest gap over which either can attack.
    pub farthest: f64,
    /// Whether it is in a melee with someone else.
    pub is_tied: bool,
    /// By Charge, Rush and shot: the widest gap from which it can attack, and what that would cost.
    threats: [(f64, f64); 3],
    /// The model's own attacks, likewise.
    chances: [(f64, f64); 3],
    /// What draws the model towards it from afar.
    pull: f64,
    in_contact: f64,
}

/// A cage to open or to guard.
struct Errand<'a> {
    stake: &'a CageValue<'a>,
    task: Task,
    value: f64,
    /// The gaps of the friends who are nearest to it.
    rivals: [f64; 3],
}

#[derive(Clone, Copy)]
enum Task {
    Guard,
    Rescue,
    /// A rescue from a cage that has a guard.
    Storm,
    /// For a model that can neither guard nor free.
    Escort,
}

impl<'a> PositionScorer<'a> {
    pub fn new(field: &'a TableEstimate<'a>, model: &'a Model) -> Self {
        let foes = field.models(model.side.other()).map(|enemy| Foe::new(field, model, enemy)).collect();
        let errands = field.stakes.iter().map(|stake| Errand::new(field, model, stake)).collect();
        let rank = if model.is_insignificant() { ESCORT_CAUTION } else { 1.0 };
        let caution = if model.freed { w::FREED_CAUTION } else { rank };
        let push = field.view.most_push(model.side.other()).min(1);
        let blows = field.contacts(model).iter().map(|id| field.melee(field.model(id), model, push.into()));
        let struck = blows.max_by(|a, b| a.value.total_cmp(&b.value)).unwrap_or_default();
        Self { field, model, foes, struck, errands, caution, per_run: field.view.run_of(model).recip() }
    }

    pub fn at(&self, spot: Point) -> f64 {
        self.after_blow(spot, self.model.id, 0.0).0
    }

    /// Unless the spot is in contact with an enemy.
    pub fn in_the_open(&self, spot: Point) -> Option<f64> {
        let (value, is_engaged) = self.after_blow(spot, self.model.id, 0.0);
        (!is_engaged).then_some(value)
    }

    /// When an enemy has a chance of being eliminated first. It also tells whether the spot is in contact with any.
    pub fn after_blow(&self, spot: Point, struck: ModelId, kills: f64) -> (f64, bool) {
        let (contact, fade) = (self.field.view.rules.contact + TOLERANCE, w::HUNT_FADE * self.per_run);
        let (mut worst, mut danger, mut hunt, mut melee, mut free) = (0.0, 0.0, 0.0, 0.0, 1.0);
        for foe in &self.foes {
            let lives = if foe.model.id == struck { 1.0 - kills } else { 1.0 };
            let gap = spot.distance(foe.model.at) - foe.model.radius - self.model.radius;
            if gap <= contact && foe.model.is_standing() {
                melee += foe.in_contact * lives;
                free *= 1.0 - lives;
                continue;
            }
            let best = |attacks: [(f64, f64); 3]| {
                let [charge, rush, shot] = attacks.map(|(reach, value)| value * f64::from(gap <= reach));
                larger(larger(charge, rush), shot)
            };
            let threat = best(foe.threats) * lives;
            (worst, danger) = (larger(worst, threat), danger + threat);
            hunt = larger(hunt, (best(foe.chances) + foe.pull / (1.0 + fade * larger(gap, 0.0))) * lives);
        }
        let danger = (worst + w::MORE_DANGER * (danger - worst)) * self.caution;
        (self.errand_at(spot) + melee + hunt * free - danger, free < 1.0)
    }

    /// What the model stands to lose where it is, before it acts.
    pub fn peril(&self) -> f64 {
        let (field, model) = (self.field, self.model);
        let waiting = field.contacts(model).iter().map(|id| field.model(id)).filter(|enemy| enemy.is_waiting());
        waiting.map(|enemy| field.melee(enemy, model, 0).kills).sum()
    }

    fn errand_at(&self, spot: Point) -> f64 {
        let (field, model) = (self.field, self.model);
        let value = |errand: &Errand| {
            let gap = larger(gap_to(model, spot, errand.stake.cage), 0.0);
            let runs = gap * self.per_run;
            let nearer = f64::from(errand.rivals.iter().map(|&rival| u8::from(rival < gap + RIVAL_LEAD)).sum::<u8>());
            match errand.task {
                Task::Escort => errand.value / (1.0 + larger(runs, ESCORT_RUNS)),
                Task::Guard if gap <= field.view.rules.contact => errand.value,
                Task::Guard => {
                    let in_reach = if runs <= 1.0 { w::NEAR_GUARD } else { w::FAR_GUARD };
                    errand.value * in_reach * field.next_turn / (1.0 + w::GUARD_FADE * runs + w::GUARD_CROWD * nearer)
                }
                Task::Rescue => {
                    let actions = field.actions_to_open(model, gap);
                    let delay = w::RESCUE_DELAY * f64::from(actions - 1) + w::RESCUE_FADE * runs;
                    errand.value * field.chance_of_turns(actions) / ((1.0 + delay) * (1.0 + w::RESCUE_CROWD * nearer))
                }
                Task::Storm => {
                    let actions = field.actions_to_open(model, gap);
                    let delay = w::STORM_DELAY * f64::from(actions - 1) + w::STORM_FADE * runs;
                    let time = field.chance_of_turns(actions) + field.chance_of_turns(actions + 1);
                    errand.value * time / 2.0 / ((1.0 + delay) * (1.0 + w::STORM_CROWD * nearer))
                }
            }
        };
        self.errands.iter().map(value).fold(0.0, larger)
    }
}

/// It is a good deal quicker than `f64::max`, which has to mind NaN.
pub(super) fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// An Insignificant model keeps about this many Runs from a cage, to be at hand for a fight.
const ESCORT_RUNS: f64 = 0.6;
/// The share of the prize that this is worth to it.
const ESCORT: f64 = 0.15;
/// It has no other use, so it minds danger less than the rest.
const ESCORT_CAUTION: f64 = 0.4;
/// A friend counts as nearer to a cage unless the model leads it by this much.
const RIVAL_LEAD: f64 = 1.0;

impl<'a> Foe<'a> {
    fn new(field: &TableEstimate, model: &Model, enemy: &'a Model) -> Self {
        let (rules, next_turn) = (&field.view.rules, field.next_turn);
        let (charge, rush) = (i32::from(rules.charge_bonus), -i32::from(rules.rush_penalty));
        let blows = |by: &Model, at: &Model| {
            let dice = field.melee_dice(by, at);
            [charge, rush, 0].map(|bonus| field.harm(Aim::melee(by, at, dice + bonus), 0))
        };
        let (dealt, taken) = (blows(model, enemy), blows(enemy, model));
        let (ours, theirs) = (dealt.map(|harm| harm.value), taken.map(|harm| harm.value));
        let shots = [field.clear_shot(model, enemy), field.clear_shot(enemy, model)];
        let attacks = |by: &Model, blows: [f64; 3], riposte: f64, shot: f64| {
            let walk = by.profile.movement;
            let range = by.profile.ranged.as_ref().map_or(0.0, |weapon| weapon.range + walk);

            let net = |blow: f64| (blow - w::RIPOSTE * riposte).max(0.0);
            [(walk, net(blows[0])), (field.view.run_of(by), net(blows[1])), (range, shot)]
        };

        let is_tied = !field.contacts(enemy).without(model.id).is_empty();
        let soon = if enemy.is_waiting() { w::DANGER_NOW } else { w::DANGER_NEXT * next_turn };
        let heed = if is_tied { w::TIED_DANGER * next_turn } else { soon };
        // It has one action, and may have other uses for it.
        let is_keyholder = field.stakes.iter().any(|it| it.guards.len() == 1 && it.guards.contains(enemy.id));
        let other_targets = field.in_reach(enemy).without(model.id).len() as f64;
        let heed = heed / (1.0 + w::OTHER_TARGET * other_targets + w::OTHER_DUTY * f64::from(is_keyholder));
        let threats = attacks(enemy, theirs, ours[2], shots[1].value * w::SHOT_DANGER)
            .map(|(reach, value)| (reach, value * heed));
        let mut chances = attacks(model, ours, theirs[2], shots[0].value);
        let pull =
            (w::HUNT * chances[0].1.max(chances[2].1) + w::EAGERNESS) * field.chance_of_turns(2).max(next_turn / 2.0);
        for ((_, value), weight) in chances.iter_mut().zip([w::NEXT_CHARGE, w::NEXT_RUSH, w::NEXT_SHOT]) {
            *value *= weight * next_turn;
        }
        let (edge, blows_left) = (ours[2] - theirs[2], next_turn + f64::from(enemy.is_waiting()));
        let fights = if edge > 0.0 { edge * w::UPPER_HAND * next_turn } else { edge * w::PINNED * blows_left };
        let silenced = if enemy.profile.ranged.is_some() { w::SILENCING } else { 0.0 };
        let pinning = if is_tied { 0.0 } else { (w::PINNING + silenced) * field.might(enemy) * blows_left };
        let farthest = threats.iter().chain(&chances).map(|&(reach, _)| reach).fold(0.0, larger);
        Self {
            model: enemy,
            dealt,
            taken,
            shots,
            farthest,
            is_tied,
            threats,
            chances,
            pull,
            in_contact: fights + pinning,
        }
    }
}

impl<'a> Errand<'a> {
    fn new(field: &TableEstimate, model: &Model, stake: &'a CageValue<'a>) -> Self {
        let is_able = |it: &&Model| it.id != model.id && !it.is_insignificant();
        let mut rivals = [f64::INFINITY; 3];
        for friend in field.models(model.side).filter(is_able) {
            let mut gap = gap_to(friend, friend.at, stake.cage);
            for rival in &mut rivals {
                (*rival, gap) = (rival.min(gap), rival.max(gap));
            }
        }

        let others = stake.guards.without(model.id);
        let (task, share) = match (stake.cage.holds == model.side, others.is_empty()) {
            _ if model.is_insignificant() => (Task::Escort, ESCORT * field.next_turn),
            (false, true) => {
                let share = w::GUARD + w::STURDY_GUARD * field.vigour(model);
                (Task::Guard, stake.menace * share + w::IDLE_GUARD * field.next_turn)
            }
            (false, false) => {
                let held: f64 = others.iter().map(|guard| field.vigour(field.model(guard))).sum();
                (Task::Guard, stake.menace * w::SECOND_GUARD / (0.5 + held))
            }
            (true, true) if !stake.watchers.is_empty() => (Task::Rescue, w::FORESTALLED),
            (true, true) => (Task::Rescue, w::RESCUE),
            (true, false) => {
                let held: f64 = others.iter().map(|guard| field.vigour(field.model(guard))).sum();
                let odds = field.vigour(model) / (field.vigour(model) + held + TOLERANCE);
                (Task::Storm, w::STORM + w::STORM_ODDS * odds)
            }
        };
        Self { stake, task, value: stake.prize * share, rivals }
    }
}
