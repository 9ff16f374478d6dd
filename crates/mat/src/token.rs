//! What lies on the mat.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Outline, Point, Pose};
use rangeband_ui::focus;
use rangeband_ui::theme::ease_out;

use crate::{Canvas, Mat, MatInput, RangeBand};

const GLIDE_SECONDS: f32 = 0.2;

/// It goes when the mat is cleared.
#[derive(Component, Default)]
pub struct OnMat;

/// A piece. Its game says where it rests; the player may carry it elsewhere, and it glides back when let go.
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility, RangeBand, OnMat)]
pub struct Token {
    rest: Pose,
    shown: Pose,
    /// Where its glide set out from, and when.
    glide: Option<(Pose, f64)>,
}

impl Token {
    pub fn at(pose: Pose) -> Self {
        Self { rest: pose, shown: pose, glide: None }
    }

    pub fn rest(&self) -> Pose {
        self.rest
    }

    /// Where it is drawn just now.
    pub fn pose(&self) -> Pose {
        self.shown
    }

    pub fn glide_to(&mut self, pose: Pose) {
        if self.rest != pose {
            (self.rest, self.glide) = (pose, None);
        }
    }

    /// For a game that animates the move itself.
    pub fn jump_to(&mut self, pose: Pose) {
        *self = Self::at(pose);
    }
}

/// The outline that is highlighted and measured from, round the token's own origin.
#[derive(Component, Clone, Debug)]
pub struct Footprint(pub Vec<Point>);

impl Footprint {
    pub fn rectangle(width: f64, length: f64) -> Self {
        let corner = |(x, y): (f64, f64)| Point::new(x * width / 2.0, y * length / 2.0);
        Self([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).into())
    }

    pub fn circle(radius: f64) -> Self {
        let point = |step: u8| Pose::new(0.0, 0.0, f64::from(step) * 7.5).to_table(Point::new(0.0, radius));
        Self((0..48).map(point).collect())
    }

    pub fn at(&self, pose: Pose) -> impl Iterator<Item = Point> {
        self.spaced_at(pose, 1)
    }

    /// At most 16 of its corners, for a piece that is drawn small.
    pub(crate) fn roughly_at(&self, pose: Pose) -> impl Iterator<Item = Point> {
        self.spaced_at(pose, 1 + self.0.len() / 16)
    }

    fn spaced_at(&self, pose: Pose, step: usize) -> impl Iterator<Item = Point> {
        // One sine and cosine serve every corner.
        let ahead = Pose::new(0.0, 0.0, pose.heading).to_table(Point::new(0.0, 1.0));
        self.0.iter().step_by(step).map(move |&point| pose.centre() + ahead.right() * point.x + ahead * point.y)
    }

    pub fn outline(&self, pose: Pose) -> Option<Outline> {
        Outline::new(self.at(pose).collect())
    }

    /// How far it reaches from its origin.
    pub fn radius(&self) -> f64 {
        self.0.iter().map(|point| point.length()).fold(0.0, f64::max)
    }
}

/// The player may pick it up just now.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Movable {
    pub turns: bool,
}

/// One solid token slides round another.
#[derive(Component)]
pub struct Solid;

#[derive(Component)]
pub struct Selected;

/// Its game shows that it is pointed at or selected, so the mat draws no outline round it.
#[derive(Component)]
pub struct OwnHighlight;

pub fn position(pose: Pose) -> Vec2 {
    Vec2::new(pose.x as f32, pose.y as f32)
}

/// Headings turn clockwise, and Bevy's angles the other way.
pub fn angle(pose: Pose) -> f32 {
    -pose.heading.to_radians() as f32
}

pub fn between(from: Pose, to: Pose, share: f64) -> Pose {
    let at = from.centre().lerp(to.centre(), share);
    let shorter_way = (to.heading - from.heading + 180.0).rem_euclid(360.0) - 180.0;
    Pose::new(at.x, at.y, from.heading + shorter_way * share)
}

/// Where pieces of these widths wait to be set up, in rows of nine round a spot. `space.x` is the gap between two, and
/// is negative if the row runs towards lower x. `space.y` is the step to the next row.
pub fn line_up(middle: Pose, widths: &[f64], space: Point) -> impl Iterator<Item = Pose> {
    widths.chunks(9).zip(0..).flat_map(move |(row, index)| {
        let steps = row.iter().map(move |width| width.copysign(space.x) + space.x);
        let mut x = middle.x - steps.clone().sum::<f64>() / 2.0;
        steps.map(move |step| {
            x += step;
            Pose::new(x - step / 2.0, middle.y + space.y * f64::from(index), middle.heading)
        })
    })
}

pub fn place_tokens(
    canvas: Res<Canvas>,
    mat_input: Res<MatInput>,
    mut tokens: Query<(Entity, &mut Token, &mut Transform)>,
) {
    let carried = EntityHashMap::from_iter(mat_input.carried.iter().copied());
    for (entity, mut token, mut transform) in &mut tokens {
        if let Some(&pose) = carried.get(&entity) {
            (token.shown, token.glide) = (pose, None);
        } else if token.shown != token.rest {
            let (from, started) = token.glide.unwrap_or((token.shown, canvas.now()));
            let progress = canvas.progress(started, GLIDE_SECONDS);
            token.shown =
                if progress < 1.0 { between(from, token.rest, ease_out(progress).into()) } else { token.rest };
            token.glide = (progress < 1.0).then_some((from, started));
        }
        let place = Transform::from_translation(position(token.shown).extend(transform.translation.z));
        transform.set_if_neq(place.with_rotation(Quat::from_rotation_z(angle(token.shown))));
    }
}

/// The keyboard visits the pieces in sight from left to right, and first those that can be moved.
pub fn offer_pieces(canvas: Res<Canvas>, mat: Res<Mat>, tokens: Query<(&Token, Has<Movable>), With<Collider>>) {
    let pieces = tokens.iter().map(|(token, is_movable)| (!is_movable, mat.screen(token.rest.centre())));
    let mut pieces = Vec::from_iter(pieces.filter(|&(_, at)| mat.clear.contains(at)));
    pieces.sort_by_cached_key(|&(is_fixed, at)| (is_fixed, at.x as i16, at.y as i16));
    focus::offer_mat(&canvas.ctx, crate::input::mat_id(), pieces.into_iter().map(|(_, at)| at).collect());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glide_turns_the_shorter_way() {
        let halfway = between(Pose::new(0.0, 0.0, 350.0), Pose::new(10.0, 0.0, 30.0), 0.5);
        assert_eq!((halfway.x, halfway.heading.rem_euclid(360.0)), (5.0, 10.0));
    }
}
