//! The mouse and keys on the mat: pointing, selecting, carrying, turning and nudging.
//!
//! It only proposes. A game reads what is carried or dropped, and accepts a drop by moving the token's rest.

mod formation;
mod grip;
mod keys;
mod slide;

use std::time::Duration;

use bevy::prelude::{Entity, Res, ResMut, Resource};
use egui::{Id, Key, Pos2, Rect, Response, WidgetInfo, WidgetType};
use rangeband_geometry::{Gap, Point, Pose};
use rangeband_text::{Explanation, tr};
use rangeband_ui::focus;

pub use self::grip::move_tokens;
use crate::{Canvas, Footprint, Mat};

const TURN_STEP: f64 = 15.0;
const REFUSED_DROP_SECONDS: f64 = 4.0;

/// Why a token may not be where the player holds it.
#[derive(Clone, Debug)]
pub struct RefusedDrop {
    pub token: Entity,
    pub pose: Pose,
    pub reason: Explanation,
    /// The measurement that decides it.
    pub gap: Option<Gap>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Grip {
    #[default]
    Open,
    /// Holds the first carried token this far from its centre.
    Carry(Point),
    Turn,
    Box(Pos2),
    /// Holds the mat by this spot.
    Pan(Point),
}

#[derive(Resource, Default)]
pub struct MatInput {
    /// Where on the table the pointer is.
    pub pointer: Option<Point>,
    pub hovered: Option<Entity>,
    /// The token that was clicked in this frame.
    pub clicked: Option<Entity>,
    /// A game may move these onto a guide before they are drawn.
    pub carried: Vec<(Entity, Pose)>,
    /// What was let go, nudged or turned in this frame.
    pub dropped: Vec<(Entity, Pose)>,
    /// What the selection turns round, and where its turning handle is.
    pub(super) handle: Option<(Pos2, Pos2)>,
    /// Whether the handle is behind the piece, and turns it by single degrees. It lasts for one frame.
    pub(super) turns_finely: bool,
    refused_drop: Option<(RefusedDrop, f64)>,
    grip: Grip,
    response: Option<Response>,
}

impl MatInput {
    pub fn carries(&self, token: Entity) -> Option<Pose> {
        self.carried.iter().find(|(entity, _)| *entity == token).map(|&(_, pose)| pose)
    }

    /// What is carried or was just let go, and whether it was let go. It is stopped at the table's edge, so that
    /// pushing a base against that is a sure way into a narrow zone.
    pub fn held_on_table<'a>(
        &mut self,
        size: Point,
        footprint: impl Fn(Entity) -> Option<&'a Footprint>,
    ) -> (&[(Entity, Pose)], bool) {
        let dropped = !self.dropped.is_empty();
        let held = if dropped { &mut self.dropped } else { &mut self.carried };
        let corners =
            Vec::from_iter(held.iter().filter_map(|&(entity, pose)| Some(footprint(entity)?.at(pose))).flatten());
        let back = |axis: fn(&Point) -> f64| {
            let overhangs = corners.iter().map(|corner| axis(corner).clamp(0.0, axis(&size)) - axis(corner));
            overhangs.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
        };
        let (across, along) = (back(|corner| corner.x), back(|corner| corner.y));
        held.iter_mut().for_each(|(_, pose)| (pose.x, pose.y) = (pose.x + across, pose.y + along));
        (held, dropped)
    }

    /// Whether the mat itself was clicked in this frame, on a token or not.
    pub fn clicked_mat(&self) -> bool {
        self.response.as_ref().is_some_and(Response::clicked)
    }

    /// Whether the pointer is on the mat, and not on a panel that lies over it.
    pub fn is_pointed_at(&self) -> bool {
        self.response.as_ref().is_some_and(Response::contains_pointer)
    }

    /// Whether the main button went down on the mat in this frame.
    pub(super) fn pressed_mat(&self) -> bool {
        self.response.as_ref().is_some_and(|it| it.hovered() && it.ctx.input(|input| input.pointer.primary_pressed()))
    }

    /// Whether the mat was clicked with the other button, which also counts while something is carried.
    pub fn right_clicked_mat(&self) -> bool {
        self.response.as_ref().is_some_and(|response| match self.grip {
            Grip::Carry(_) => response.ctx.input(|input| input.pointer.secondary_pressed()),
            _ => response.secondary_clicked(),
        })
    }

    /// Shows why what is carried may not be put down. The reason for a refused drop stays a while, to be read.
    pub fn object(&mut self, canvas: &Canvas, refused_drop: RefusedDrop) {
        let seconds = if self.dropped.is_empty() { 0.0 } else { REFUSED_DROP_SECONDS };
        self.refused_drop = Some((refused_drop, canvas.now() + seconds));
        if seconds > 0.0 {
            canvas.wake_after(Duration::from_secs_f64(seconds));
        }
    }

    pub(super) fn is_turning(&self) -> bool {
        self.grip == Grip::Turn
    }

    pub fn handle(&self) -> Option<Pos2> {
        self.handle.map(|(_, handle)| handle)
    }

    pub(super) fn refused_drop(&self) -> Option<&RefusedDrop> {
        self.refused_drop.as_ref().map(|(refused_drop, _)| refused_drop)
    }

    pub(super) fn over_mat(&self) -> Option<Pos2> {
        self.response.as_ref().and_then(Response::hover_pos)
    }

    /// The spot that the mat is held by, and where the pointer has taken it.
    pub(super) fn panning(&self) -> Option<(Point, Pos2)> {
        let Grip::Pan(spot) = self.grip else { return None };
        Some((spot, self.response.as_ref()?.interact_pointer_pos()?))
    }

    pub(super) fn selection_box(&self) -> Option<Rect> {
        let Grip::Box(corner) = self.grip else { return None };
        Some(Rect::from_two_pos(corner, self.response.as_ref()?.interact_pointer_pos()?))
    }
}

pub(crate) fn mat_id() -> Id {
    Id::new("mat-surface")
}

pub fn read_mat_response(canvas: Res<Canvas>, mat: Res<Mat>, mut mat_input: ResMut<MatInput>) {
    let response = focus::interact(&canvas.ui("mat"), mat.rect, mat_id());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("mat")));
    // A press on something that lies over the mat may be on the objection's own rule number.
    let is_covered = response.contains_pointer() && !response.hovered();
    let pressed = canvas.ctx.input(|input| input.pointer.any_pressed() && !is_covered || input.key_pressed(Key::Enter));
    mat_input.refused_drop.take_if(|(_, until)| pressed || canvas.now() > *until);
    mat_input.dropped.clear();
    mat_input.response = Some(response);
}
