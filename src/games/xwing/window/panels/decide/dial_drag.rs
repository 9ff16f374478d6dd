//! Flying by hand. The ship stays where it is, and its ghost goes with the pointer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Query, Res, With};
use egui::{CursorIcon, Key, Modifiers, Pos2, Vec2};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat, MatInput, Tools};
use rangeband_text::{Tone, tr};
use rangeband_xwing::{Decision, Refusal, ShipId};

use super::PanelContext;
use crate::games::xwing::window::planning::fan::MoveFan;
use crate::games::xwing::window::preview::DialPointer;
use crate::games::xwing::window::scene::ghost::GhostOf;

#[derive(SystemParam)]
pub struct OnTheMat<'w, 's> {
    pub mat: Res<'w, Mat>,
    input: Res<'w, MatInput>,
    tools: Res<'w, Tools>,
    ghosts: Query<'w, 's, (), With<GhostOf>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    None,
    /// The pointer is on the mat, and on no ship.
    Over(Point),
    Clicked(Point),
    Held(Point),
    Dropped(Point),
    Cancelled,
}

impl OnTheMat<'_, '_> {
    fn is_pressed(&self, canvas: &Canvas) -> bool {
        self.input.hovered.is_some()
            && !self.tools.has_the_mouse()
            && canvas.ctx.input(|it| it.pointer.primary_pressed())
    }

    /// The ship on which the main button went down in this frame.
    pub(super) fn pressed_ship(&self, context: &PanelContext) -> Option<ShipId> {
        context.pointer.hovered_ship().filter(|_| self.is_pressed(&context.canvas))
    }

    pub fn on_fan(&self, canvas: &Canvas, fan: &MoveFan, gesture: Gesture) -> DialPointer {
        let down = self.mat.table(Pos2::ZERO + Vec2::DOWN * self.mat.scale()) - self.mat.table(Pos2::ZERO);
        let hovered = match gesture {
            Gesture::Over(at) | Gesture::Clicked(at) => fan.under(at, down),
            Gesture::Held(at) | Gesture::Dropped(at) => fan.nearest(at, down),
            Gesture::None | Gesture::Cancelled => None,
        };
        if hovered.is_some() && matches!(gesture, Gesture::Over(_)) {
            canvas.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        let is_chosen = matches!(gesture, Gesture::Clicked(_) | Gesture::Dropped(_));
        DialPointer { hovered, clicked: hovered.filter(|_| is_chosen) }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Open,
    Pressed,
    Dragging,
}

#[derive(Default)]
pub struct Hand {
    grip: Grip,
    /// A pointer that lies where the last drop left it has chosen nothing, whatever comes to be under it.
    rest: Option<(ShipId, Option<Pos2>)>,
}

impl Hand {
    pub fn is_dragging(&self) -> bool {
        self.grip == Grip::Dragging
    }

    pub(super) fn follow(
        &mut self,
        context: &PanelContext,
        on_mat: &OnTheMat,
        shown: ShipId,
        can_fly: impl Fn(ShipId) -> bool,
    ) -> Gesture {
        let (canvas, on_ship) = (&context.canvas, context.pointer.hovered_ship());
        let (at, is_down, has_left) = canvas.ctx.input(|input| {
            (input.pointer.latest_pos(), input.pointer.primary_down(), input.pointer.is_decidedly_dragging())
        });
        let is_on_ghost = on_mat.input.hovered.is_some_and(|it| on_mat.ghosts.contains(it));
        if on_mat.is_pressed(canvas) && (is_on_ghost || on_ship == Some(shown)) {
            self.grip = Grip::Pressed;
        } else if self.grip == Grip::Pressed && has_left {
            self.grip = Grip::Dragging;
        }
        if self.grip != Grip::Open && canvas.pressed(Modifiers::NONE, Key::Escape) {
            *self = Self::default();
            return Gesture::Cancelled;
        }
        let was_dragging = self.is_dragging();
        self.grip = if is_down { self.grip } else { Grip::Open };
        self.rest = match self.rest {
            Some((ship, rest)) if ship == shown => Some((ship, rest.filter(|&rest| Some(rest) == at))),
            _ => Some((shown, at)),
        };
        if was_dragging {
            canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);
            let gesture = if is_down { Gesture::Held } else { Gesture::Dropped };
            return at.map_or(Gesture::Cancelled, |at| gesture(on_mat.mat.table(at)));
        }
        let Some(spot) = on_mat.input.pointer.filter(|_| !on_mat.tools.has_the_mouse()) else { return Gesture::None };
        if on_ship.is_some_and(can_fly) {
            canvas.ctx.set_cursor_icon(CursorIcon::Grab);
        }
        match () {
            _ if on_ship.is_some() => Gesture::None,
            _ if on_mat.input.clicked_mat() => Gesture::Clicked(spot),
            _ if has_left || self.rest.is_some_and(|(_, rest)| rest.is_some()) => Gesture::None,
            _ => Gesture::Over(spot),
        }
    }
}

/// Says why a ship does not follow the hand that drags it.
pub fn explain_drag(mut context: PanelContext, on_mat: OnTheMat, mut pressed: Local<Option<ShipId>>) {
    let (is_down, has_left) =
        context.canvas.ctx.input(|it| (it.pointer.primary_down(), it.pointer.is_decidedly_dragging()));
    *pressed = on_mat.pressed_ship(&context).or(*pressed).filter(|_| is_down);
    let Some(ship) = pressed.take_if(|_| has_left).filter(|_| on_mat.input.carried.is_empty()) else { return };
    let (Some((seat, decision)), Some(dragged)) = (context.table.decision(), context.view().ship(ship)) else { return };
    let why = match *decision {
        Decision::Plan { ref dials } if dials.iter().any(|dial| dial.ship == ship) => return,
        Decision::Act { ship: active, .. } | Decision::Attack { ship: active, .. } if active == ship => return,
        _ if dragged.side.seat() != seat => "xw-drag-enemy",
        _ if !dragged.has_a_dial() => "xw-drag-no-dial",
        Decision::Plan { .. } => return context.refuse(&Refusal::Ionised { ship }),
        _ => "xw-drag-not-now",
    };
    context.toast.show(&context.canvas, Tone::Plain, tr!(why));
}
