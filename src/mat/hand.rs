//! The mouse and keys on the mat: pointing, selecting, carrying, turning and nudging.
//!
//! The hand only proposes. A game reads what is carried or dropped, and accepts a drop by moving the token's rest.

use std::time::Duration;

use bevy::prelude::{Commands, Entity, GlobalTransform, Has, Query, Res, ResMut, Resource};
use bevy_egui::egui::{
    CursorIcon, Event, Id, Key, Modifiers, PointerButton, Pos2, Rect, Response, Sense, Vec2, WidgetInfo, WidgetType,
};
use bevy_rapier2d::prelude::{Collider, RapierContext, ReadRapierContext};
use rangeband_geometry::{Gap, Point, Pose};

use super::formation::{hub, turn, turn_to};
use super::{Footprint, Mat, Movable, Selected, Solid, Token, Tools, slide};
use crate::log::Reason;
use crate::overlay::Frame;
use crate::settings::Control;
use crate::window::{Canvas, focus};
use crate::words::say;

const TURN_STEP: f64 = 15.0;
const HANDLE_RADIUS: f32 = 11.0;
const OBJECTION_SECONDS: f64 = 4.0;

/// Why a token may not be where the player holds it.
#[derive(Clone, Debug)]
pub struct Objection {
    pub token: Entity,
    pub pose: Pose,
    pub reason: Reason,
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
pub struct Hand {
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
    objection: Option<(Objection, f64)>,
    grip: Grip,
    response: Option<Response>,
}

type Tokens<'w, 's> = Query<
    'w,
    's,
    (
        Entity,
        &'static Token,
        &'static Collider,
        Option<&'static Movable>,
        Has<Selected>,
        Has<Solid>,
        &'static GlobalTransform,
    ),
>;

impl Hand {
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
    pub fn object(&mut self, canvas: &Canvas, objection: Objection) {
        let seconds = if self.dropped.is_empty() { 0.0 } else { OBJECTION_SECONDS };
        self.objection = Some((objection, canvas.now() + seconds));
        if seconds > 0.0 {
            canvas.wake_after(Duration::from_secs_f64(seconds));
        }
    }

    pub fn handle(&self) -> Option<Pos2> {
        self.handle.map(|(_, handle)| handle)
    }

    pub(super) fn objection(&self) -> Option<&Objection> {
        self.objection.as_ref().map(|(objection, _)| objection)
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

pub fn feel_mat(canvas: Res<Canvas>, frame: Res<Frame>, mut mat: ResMut<Mat>, mut hand: ResMut<Hand>) {
    mat.rect = frame.mat;
    let response =
        focus::offer(canvas.ui("mat").interact(mat.rect, Id::new("mat-surface"), Sense::CLICK | Sense::DRAG));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, say!("mat")));
    // A press on something that lies over the mat may be on the objection's own rule number.
    let is_covered = response.contains_pointer() && !response.hovered();
    let pressed = canvas.ctx.input(|input| input.pointer.any_pressed() && !is_covered || input.key_pressed(Key::Enter));
    hand.objection.take_if(|(_, until)| pressed || canvas.now() > *until);
    hand.dropped.clear();
    hand.response = Some(response);
}

pub fn move_hand(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    tools: Res<Tools>,
    physics: ReadRapierContext,
    mut hand: ResMut<Hand>,
    tokens: Tokens,
    footprints: Query<&Footprint>,
) {
    let (Ok(physics), Some(response)) = (physics.single(), hand.response.clone()) else { return };
    let (modifiers, pressed_at) = canvas.ctx.input(|input| (input.modifiers, input.pointer.press_origin()));
    // egui ends a drag when any button is let go, but a game may have a use for a right-click in the middle of one.
    let carrying = matches!(hand.grip, Grip::Carry(_));
    let still_held =
        canvas.ctx.input(|input| input.pointer.latest_pos().filter(|_| carrying && input.pointer.primary_down()));
    let pointer = still_held.or(response.interact_pointer_pos()).or(response.hover_pos());
    let pick = |at: Pos2| {
        let found = slide::tokens_at(&physics, mat.table(at)).into_iter().filter_map(|entity| tokens.get(entity).ok());
        found
            .max_by_key(|(_, _, _, movable, _, _, place)| (movable.is_some(), (place.translation().z * 4096.0) as i32))
            .map(|token| token.0)
    };
    hand.pointer = pointer.map(|at| mat.table(at));
    hand.hovered = pointer.filter(|_| hand.grip == Grip::Open).and_then(pick);
    hand.clicked = hand.hovered.filter(|_| response.clicked() && !tools.ruler);
    let is_movable = |entity| tokens.get(entity).is_ok_and(|token| token.3.is_some());
    let turns = |entity| tokens.get(entity).is_ok_and(|token| token.3.is_some_and(|movable| movable.turns));
    let is_selected = |entity| tokens.get(entity).is_ok_and(|token| token.4);
    let selection = Vec::from_iter(
        tokens.iter().filter(|token| token.4 && token.3.is_some()).map(|token| (token.0, token.1.rest())),
    );
    let mut select = |wanted: &dyn Fn(Entity) -> bool| {
        for (entity, ..) in &tokens {
            match (is_selected(entity), wanted(entity)) {
                (false, true) => drop(commands.entity(entity).try_insert(Selected)),
                (true, false) => drop(commands.entity(entity).try_remove::<Selected>()),
                _ => {}
            }
        }
        canvas.animate();
    };
    let on_handle = |hand: &Hand, at: Pos2| hand.handle.is_some_and(|(_, handle)| handle.distance(at) <= HANDLE_RADIUS);

    if response.clicked() && !tools.ruler && !pointer.is_some_and(|at| on_handle(&hand, at)) {
        select(&|entity| (Some(entity) == hand.clicked) != (modifiers.shift && is_selected(entity)));
    }
    if let Some(at) = pressed_at.filter(|_| response.drag_started() && !carrying) {
        let picked = pick(at).filter(|&entity| is_movable(entity));
        hand.grip = if !response.dragged_by(PointerButton::Primary) || tools.pan {
            Grip::Pan(mat.table(at))
        } else if tools.ruler {
            Grip::Open
        } else if on_handle(&hand, at) {
            hand.carried.clone_from(&selection);
            Grip::Turn
        } else if let Some((entity, token, ..)) = picked.and_then(|entity| tokens.get(entity).ok()) {
            let with_others = is_selected(entity) || modifiers.shift;
            let others = selection.iter().filter(|(other, _)| with_others && *other != entity);
            hand.carried = [(entity, token.rest())].into_iter().chain(others.copied()).collect();
            select(&|entity| hand.carries(entity).is_some());
            Grip::Carry(mat.table(at) - token.pose().centre())
        } else if tokens.iter().any(|token| token.3.is_some_and(|movable| movable.turns || token.5)) {
            Grip::Box(at)
        } else if mat.is_fitted() {
            Grip::Open
        } else {
            Grip::Pan(mat.table(at))
        };
    }
    hand.carried.retain(|&(entity, _)| is_movable(entity));

    match (hand.grip, hand.pointer, hand.carried.first().copied()) {
        (Grip::Carry(offset), Some(pointer), Some((_, first))) => {
            shift(&physics, &tokens, &mut hand.carried, pointer - offset - first.centre());
        }
        (Grip::Turn, Some(pointer), _) => {
            hand.carried.clone_from(&selection);
            if let Some(hub) = hub(&selection, turns) {
                let heading = (pointer.x - hub.x).atan2(pointer.y - hub.y).to_degrees();
                let step = if modifiers.alt { 0.1 } else { TURN_STEP };
                turn_to(&mut hand.carried, (heading / step).round() * step, turns);
            }
        }
        _ => {}
    }
    for press in key_presses(&canvas) {
        let holding = !hand.carried.is_empty();
        let group = if holding { &mut hand.carried } else { &mut hand.dropped };
        if group.is_empty() {
            group.clone_from(&selection);
        }
        match press {
            Press::Turn(degrees) => turn(group, degrees, turns),
            Press::Nudge(by) => {
                let by = mat.table(mat.rect.center() + by * mat.scale()) - mat.table(mat.rect.center());
                shift(&physics, &tokens, group, Point::new(by.x.round(), by.y.round()) * mat.surface.nudge());
            }
        }
        hand.objection = None;
        canvas.animate();
    }

    if hand.grip != Grip::Open && canvas.pressed(Modifiers::NONE, Key::Escape) {
        (hand.grip, hand.carried) = (Grip::Open, Vec::new());
    }
    if hand.grip != Grip::Open && !response.dragged() && still_held.is_none() {
        if let Some(area) = hand.selection_box() {
            let inside =
                |entity| tokens.get(entity).is_ok_and(|token| area.contains(mat.screen(token.1.pose().centre())));
            select(&|entity| is_movable(entity) && inside(entity) || modifiers.shift && is_selected(entity));
        }
        hand.dropped = std::mem::take(&mut hand.carried);
        hand.grip = Grip::Open;
        canvas.animate();
    }

    let shown = if hand.grip == Grip::Turn { &hand.carried } else { &selection };
    hand.handle = hub(shown, turns).filter(|_| !matches!(hand.grip, Grip::Carry(_))).map(|hub| {
        let reach = |&(entity, pose): &(Entity, Pose)| {
            Some(hub.to_local(pose.centre()).y + footprints.get(entity).ok().filter(|_| turns(entity))?.radius())
        };
        let ahead = shown.iter().filter_map(reach).fold(0.0, f64::max) + f64::from(18.0 / mat.scale());
        let at = mat.screen(hub.to_table(Point::new(0.0, ahead)));
        (mat.screen(hub.centre()), mat.rect.shrink(HANDLE_RADIUS).clamp(at))
    });
    let can_grab = tools.pan || hand.hovered.is_some_and(is_movable) || pointer.is_some_and(|at| on_handle(&hand, at));
    match hand.grip {
        _ if pointer.is_none() => {}
        Grip::Carry(_) | Grip::Turn | Grip::Pan(_) => canvas.ctx.set_cursor_icon(CursorIcon::Grabbing),
        _ if tools.ruler => canvas.ctx.set_cursor_icon(CursorIcon::Crosshair),
        Grip::Open if can_grab => canvas.ctx.set_cursor_icon(CursorIcon::Grab),
        _ => {}
    }
}

fn shift(physics: &RapierContext, tokens: &Tokens, group: &mut [(Entity, Pose)], wanted: Point) {
    let solid = |entity| tokens.get(entity).ok().filter(|token| token.5);
    let bases = Vec::from_iter(group.iter().filter_map(|&(entity, pose)| Some((pose, solid(entity)?.2))));
    let blocks = |entity| solid(entity).is_some() && group.iter().all(|(held, _)| *held != entity);
    let by = slide::slide(physics, &bases, wanted, blocks);
    for (_, pose) in group {
        (pose.x, pose.y) = (pose.x + by.x, pose.y + by.y);
    }
}

enum Press {
    Turn(f64),
    /// In nudges, along the screen's axes.
    Nudge(Vec2),
}

fn key_presses(canvas: &Canvas) -> Vec<Press> {
    let press = |event: &Event| {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
        let (degrees, units) = (if modifiers.alt { 1.0 } else { TURN_STEP }, if modifiers.shift { 10.0 } else { 1.0 });
        Some(match key {
            _ if Control::TurnLeft.is(key, modifiers) => Press::Turn(-degrees),
            _ if Control::TurnRight.is(key, modifiers) => Press::Turn(degrees),
            _ if modifiers.command => return None,
            Key::ArrowLeft => Press::Nudge(Vec2::LEFT * units),
            Key::ArrowRight => Press::Nudge(Vec2::RIGHT * units),
            Key::ArrowUp => Press::Nudge(Vec2::UP * units),
            Key::ArrowDown => Press::Nudge(Vec2::DOWN * units),
            _ => return None,
        })
    };
    if canvas.has_keys() {
        canvas.ctx.input(|input| input.events.iter().filter_map(press).collect())
    } else {
        Vec::new()
    }
}
