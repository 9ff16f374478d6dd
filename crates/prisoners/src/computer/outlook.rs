//! What it is worth to one model to end its activation on a spot.

use rangeband_geometry::Point;

use super::field::{Field, Stake, chance_of_turns, gap_to};
use super::weights as w;
use crate::{Model, ModelId};

pub(super) struct Outlook<'a> {
    field: &'a Field<'a>,
    model: &'a Model,
    foes: Vec<Foe<'a>>,
    errands: Vec<Errand<'a>>,
}

/// What an enemy could do to the model, and the model to it.
struct Foe<'a> {
    model: &'a Model,
    /// By Charge, Rush and shot: the widest gap from which it can attack, and what that would cost.
    threats: [(f64, f64); 3],
    /// The model's own attacks, likewise.
    chances: [(f64, f64); 3],
    in_contact: f64,
}

/// A cage to open or to guard.
struct Errand<'a> {
    stake: &'a Stake<'a>,
    value: f64,
    /// The gaps of the friends who are nearest to it.
    rivals: [f64; 3],
}

impl<'a> Outlook<'a> {
    pub fn new(field: &'a Field<'a>, model: &'a Model) -> Self {
        let foes = field.models(model.side.other()).map(|enemy| Foe::new(field, model, enemy)).collect();
        let stakes = field.stakes.iter().filter(|_| !model.is_insignificant());
        Self { field, model, foes, errands: stakes.map(|stake| Errand::new(field, model, stake)).collect() }
    }

    pub fn at(&self, spot: Point) -> f64 {
        self.after_blow(spot, None)
    }

    /// With an enemy that has this chance of being eliminated first.
    pub fn after_blow(&self, spot: Point, struck: Option<(ModelId, f64)>) -> f64 {
        let (contact, run) = (self.field.view.rules.contact, self.field.view.run_of(self.model));
        let (mut worst, mut danger, mut hunt, mut melee, mut free) = (0.0_f64, 0.0, 0.0_f64, 0.0, 1.0);
        for foe in &self.foes {
            let lives = 1.0 - struck.filter(|&(id, _)| id == foe.model.id).map_or(0.0, |(_, kills)| kills);
            let gap = spot.distance(foe.model.at) - foe.model.radius - self.model.radius;
            if gap <= contact + 1e-5 && foe.model.is_standing() {
                melee += foe.in_contact * lives;
                free *= 1.0 - lives;
                continue;
            }
            let within = |&(reach, value): &(f64, f64)| if gap <= reach { value } else { 0.0 };
            let threat = foe.threats.iter().map(within).fold(0.0, f64::max) * lives;
            (worst, danger) = (worst.max(threat), danger + threat);
            let [charge, rush, shot] = foe.chances;
            let later = (charge.1 + w::EAGERNESS * self.field.next_turn) / (2.0 + w::HUNT_FADE * gap / run);
            let ready = within(&charge).max(within(&rush)).max(within(&shot));
            hunt = hunt.max((ready + later) * lives);
        }
        let caution = if self.model.freed { w::FREED_CAUTION } else { 1.0 };
        let danger = (worst + w::MORE_DANGER * (danger - worst)) * caution;
        self.errand_at(spot) + melee + hunt * free - danger
    }

    /// What the model stands to lose where it is, before it acts.
    pub fn peril(&self) -> f64 {
        let (field, model) = (self.field, self.model);
        let waiting = field.contacts(model).iter().map(|id| field.model(id)).filter(|enemy| enemy.is_waiting());
        waiting.map(|enemy| field.melee(enemy, model, field.melee_dice(enemy, model)).kills).sum()
    }

    fn errand_at(&self, spot: Point) -> f64 {
        let (field, model) = (self.field, self.model);
        let run = field.view.run_of(model);
        let value = |errand: &Errand| {
            let gap = gap_to(model, spot, errand.stake.cage);
            let nearer = errand.rivals.iter().filter(|&&rival| rival < gap + RIVAL_LEAD).count() as f64;
            if errand.stake.cage.holds != model.side {
                let is_there = gap <= field.view.rules.contact;
                let on_the_way = w::NEAR_GUARD * field.next_turn / (1.0 + w::GUARD_FADE * gap / run + nearer);
                return errand.value * if is_there { 1.0 } else { on_the_way };
            }
            let is_guarded = !errand.stake.guards.is_empty();
            let actions = field.actions_to_open(model, gap);
            let crowd = if is_guarded { w::STORM_CROWD } else { w::RESCUE_CROWD };
            let delay = w::RESCUE_DELAY * f64::from(actions - 1) + w::RESCUE_FADE * gap / run;
            errand.value * chance_of_turns(field.view, actions) / ((1.0 + delay) * (1.0 + crowd * nearer))
        };
        self.errands.iter().map(value).fold(0.0, f64::max)
    }
}

/// A friend counts as nearer to a cage unless the model leads it by this much.
const RIVAL_LEAD: f64 = 1.0;

impl<'a> Foe<'a> {
    fn new(field: &Field, model: &Model, enemy: &'a Model) -> Self {
        let (rules, next_turn) = (&field.view.rules, field.next_turn);
        let (charge, rush) = (i32::from(rules.charge_bonus), -i32::from(rules.rush_penalty));
        let blows = |by: &Model, at: &Model| {
            let dice = field.melee_dice(by, at);
            [charge, rush, 0].map(|bonus| field.melee(by, at, dice + bonus).value)
        };
        let (ours, theirs) = (blows(model, enemy), blows(enemy, model));
        let attacks = |by: &Model, at: &Model, blows: [f64; 3], riposte: f64| {
            let walk = by.profile.movement;
            let range = by.profile.ranged.as_ref().map_or(0.0, |weapon| weapon.range + walk);
            let shot = if by.loaded { field.shot(by, at, false, 0).value } else { 0.0 };
            let net = |blow: f64| (blow - w::RIPOSTE * riposte).max(0.0);
            [(walk, net(blows[0])), (field.view.run_of(by), net(blows[1])), (range, shot)]
        };

        let is_tied = !field.contacts(enemy).without(model.id).is_empty();
        let soon = if enemy.is_waiting() { w::DANGER_NOW } else { w::DANGER_NEXT * next_turn };
        let heed = if is_tied { 0.0 } else { soon };
        let threats = attacks(enemy, model, theirs, ours[2]).map(|(reach, value)| (reach, value * heed));
        let mut chances = attacks(model, enemy, ours, theirs[2]);
        for ((_, value), weight) in chances.iter_mut().zip([w::NEXT_CHARGE, w::NEXT_RUSH, w::NEXT_SHOT]) {
            *value *= weight * next_turn;
        }
        let (edge, blows_left) = (ours[2] - theirs[2], next_turn + f64::from(enemy.is_waiting()));
        let fights = if edge > 0.0 { edge * w::UPPER_HAND * next_turn } else { edge * w::PINNED * blows_left };
        let pinning = if is_tied { 0.0 } else { w::PINNING * field.might(enemy) * blows_left };
        Self { model: enemy, threats, chances, in_contact: fights + pinning }
    }
}

impl<'a> Errand<'a> {
    fn new(field: &Field, model: &Model, stake: &'a Stake<'a>) -> Self {
        let is_able = |it: &&Model| it.id != model.id && !it.is_insignificant();
        let mut rivals = [f64::INFINITY; 3];
        for friend in field.models(model.side).filter(is_able) {
            let mut gap = gap_to(friend, friend.at, stake.cage);
            for rival in &mut rivals {
                (*rival, gap) = (rival.min(gap), rival.max(gap));
            }
        }
        let share = if stake.cage.holds != model.side {
            stake.menace * if stake.guards.without(model.id).is_empty() { w::GUARD } else { w::SECOND_GUARD }
        } else if stake.guards.is_empty() {
            let could_guard = |it: &Model| {
                let is_free = it.is_waiting() && field.contacts(it).is_empty() && !it.is_insignificant();
                is_free && gap_to(it, it.at, stake.cage) <= field.view.run_of(it)
            };
            w::RESCUE * if field.models(model.side.other()).any(could_guard) { w::FORESTALLED } else { 1.0 }
        } else {
            w::STORM
        };
        Self { stake, value: stake.prize * share, rivals }
    }
}
