//! Rapier's part in dragging: what is under the pointer, and how far a base can slide.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{Collider, QueryFilter, RapierContext, ShapeCastOptions};
use rangeband_geometry::{Point, Pose};

use crate::token::{angle, position};

/// Rapier is coarser than the rules, so a base stops this far short, and the rules never see an overlap.
const SKIN: f32 = 0.05;
const SLIDES: usize = 4;

pub fn tokens_at(physics: &RapierContext, point: Point) -> Vec<Entity> {
    let mut found = Vec::new();
    physics.intersect_point(Vec2::new(point.x as f32, point.y as f32), QueryFilter::new(), |entity| {
        found.push(entity);
        true
    });
    found
}

/// How much of a wanted move a group of bases can make. They are lifted to a free spot, and slide towards a taken one.
pub fn slide(
    physics: &RapierContext,
    bases: &[(Pose, &Collider)],
    wanted: Point,
    blocks: impl Fn(Entity) -> bool,
) -> Point {
    let filter = QueryFilter::new().predicate(&blocks);
    let goal = Vec2::new(wanted.x as f32, wanted.y as f32);
    let mut taken = false;
    for &(pose, collider) in bases {
        physics.intersect_shape(position(pose) + goal, angle(pose), &*collider.raw, filter, |_| {
            taken = true;
            false
        });
    }
    if !taken {
        return wanted;
    }
    let options = ShapeCastOptions {
        max_time_of_impact: 1.0,
        target_distance: SKIN,
        stop_at_penetration: false,
        compute_impact_geometry_on_penetration: true,
    };
    let (mut moved, mut left) = (Vec2::ZERO, goal);
    for _ in 0..SLIDES {
        let hits = bases.iter().filter_map(|&(pose, collider)| {
            physics.cast_shape(position(pose) + moved, angle(pose), left, &*collider.raw, options, filter)
        });
        let Some((_, hit)) = hits.min_by(|(_, a), (_, b)| a.time_of_impact.total_cmp(&b.time_of_impact)) else {
            moved += left;
            break;
        };
        moved += left * hit.time_of_impact;
        let Some(normal) = hit.details.map(|details| details.normal1) else { break };
        // A hair's lift keeps the next cast from catching on the same edge.
        left = (left * (1.0 - hit.time_of_impact)).reject_from_normalized(normal) + normal * SKIN / 2.0;
    }
    // A round base would tremble against another, and keep the window awake.
    if goal.distance(moved) > goal.length() - SKIN / 50.0 {
        moved = Vec2::ZERO;
    }
    Point::new(moved.x.into(), moved.y.into())
}
