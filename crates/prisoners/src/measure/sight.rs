//! Sight, cover and the choice of a target (P-37 to P-39).

use rangeband_geometry::{Circle, Gap, Point, TOLERANCE};

use crate::{Blocker, Model, ModelId, Refusal, Trait, View};

/// One enemy, as a shooter would see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub model: ModelId,
    pub gap: Gap,
    pub sight: Sight,
    pub barred: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// To the target's centre, and then to its two sides.
    pub lines: [SightLine; 3],
    pub visible: bool,
    pub cover: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SightLine {
    pub from: Point,
    pub to: Point,
    /// The first thing in the way, and where the line meets it.
    pub blocked: Option<(Blocker, Point)>,
}

impl View {
    /// Every enemy on the table itself, nearest first, for a shot from this spot.
    ///
    /// It takes the shooter's weapon to be ready. With no ranged weapon there are no targets.
    pub fn targets(&self, shooter: ModelId, from: Point) -> Vec<Target> {
        let Some(shooter) = self.model(shooter) else { return Vec::new() };
        let Some(range) = shooter.profile.ranged.as_ref().map(|weapon| weapon.range) else { return Vec::new() };
        let target = |enemy: &Model| {
            let (gap, sight) = (shooter.base_at(from).gap(enemy.base()), self.sight(shooter, from, enemy));
            let barred = match sight.lines[0].blocked {
                _ if gap.length > range + TOLERANCE => Some(Refusal::OutOfRange { target: enemy.id, gap, range }),
                Some((behind, _)) if !sight.visible => Some(Refusal::OutOfSight { target: enemy.id, behind }),
                _ => None,
            };
            Target { model: enemy.id, gap, sight, barred }
        };
        let mut targets: Vec<Target> = self.enemies_of(shooter).map(target).collect();
        targets.sort_by(|a, b| a.gap.length.total_cmp(&b.gap.length));

        if let Some(&nearest) = targets.iter().find(|it| it.barred.is_none() && !self.may_pass_over(it)) {
            for target in targets.iter_mut().filter(|it| it.gap.length > nearest.gap.length + TOLERANCE) {
                let nearer = Refusal::NearerTarget { target: target.model, nearer: nearest.model, gap: nearest.gap };
                target.barred.get_or_insert(nearer);
            }
        }
        targets
    }

    pub(crate) fn sight(&self, shooter: &Model, from: Point, target: &Model) -> Sight {
        let aside = (target.at - from).direction().right() * target.radius;
        let is_third = |&(thing, _): &(Blocker, Circle)| ![shooter.id, target.id].map(Blocker::Model).contains(&thing);
        let lines = [target.at, target.at - aside, target.at + aside].map(|to| {
            let meets = |(thing, circle): (Blocker, Circle)| Some((thing, circle.chord(from, to)?.0));
            let first = self.obstacles(Trait::Opaque).filter_map(|it| meets(it).filter(|_| is_third(&it)));
            let first = first.min_by(|a, b| a.1.total_cmp(&b.1));
            SightLine { from, to, blocked: first.map(|(thing, share)| (thing, from.lerp(to, share))) }
        });
        let blocked = lines.iter().filter(|line| line.blocked.is_some()).count();
        let mut shelter = self.terrain.iter().filter(|it| it.kind.is(Trait::Cover) && !it.circle.contains(from));
        let visible = blocked < lines.len();
        let cover = visible && (blocked > 0 || shelter.any(|piece| piece.circle.chord(from, target.at).is_some()));
        Sight { lines, visible, cover }
    }

    fn may_pass_over(&self, target: &Target) -> bool {
        let own = self.models[target.model.index()].profile.protection;
        (target.sight.cover && self.rules.cover_protection >= own) || self.is_engaged(target.model)
    }
}
