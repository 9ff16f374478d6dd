//! What the player takes hold of, and where it is carried.

use bevy::ecs::query::QueryData;
use bevy::prelude::{Commands, Entity, GlobalTransform, Has, Query, Res, ResMut};
use bevy_rapier2d::prelude::{Collider, RapierContext, ReadRapierContext};
use egui::{CursorIcon, Key, Modifiers, PointerButton, Pos2};
use rangeband_geometry::{Point, Pose};

use super::formation::{hub, turn, turn_to};
use super::keys::{Press, key_presses};
use super::{Grip, MatInput, TURN_STEP, slide};
use crate::{Canvas, Footprint, Mat, Movable, Selected, Solid, Token, Tools};

const HANDLE_RADIUS: f32 = 11.0;

/// A token that can be pointed at.
#[derive(QueryData)]
pub struct WithinReach {
    entity: Entity,
    token: &'static Token,
    collider: &'static Collider,
    movable: Option<&'static Movable>,
    is_selected: Has<Selected>,
    is_solid: Has<Solid>,
    place: &'static GlobalTransform,
}

type Tokens<'w, 's> = Query<'w, 's, WithinReach>;

pub fn move_tokens(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    tools: Res<Tools>,
    physics: ReadRapierContext,
    mut mat_input: ResMut<MatInput>,
    tokens: Tokens,
    footprints: Query<&Footprint>,
) {
    let (Ok(physics), Some(response)) = (physics.single(), mat_input.response.clone()) else { return };
    let is_fine = std::mem::take(&mut mat_input.turns_finely);
    let (modifiers, pressed_at) = canvas.ctx.input(|input| (input.modifiers, input.pointer.press_origin()));
    // egui ends a drag when any button is let go, but a game may have a use for a right-click in the middle of one.
    let carrying = matches!(mat_input.grip, Grip::Carry(_));
    let still_held =
        canvas.ctx.input(|input| input.pointer.latest_pos().filter(|_| carrying && input.pointer.primary_down()));
    let pointer = still_held.or(response.interact_pointer_pos()).or(response.hover_pos());
    let pick = |at: Pos2| {
        let found = slide::tokens_at(&physics, mat.table(at)).into_iter().filter_map(|entity| tokens.get(entity).ok());
        found.max_by_key(|it| (it.movable.is_some(), (it.place.translation().z * 4096.0) as i32)).map(|it| it.entity)
    };
    mat_input.pointer = pointer.map(|at| mat.table(at));
    mat_input.hovered = pointer.filter(|_| mat_input.grip == Grip::Open).and_then(pick);
    mat_input.clicked = mat_input.hovered.filter(|_| response.clicked() && !tools.ruler);
    let is_movable = |entity| tokens.get(entity).is_ok_and(|it| it.movable.is_some());
    let turns = |entity| tokens.get(entity).is_ok_and(|it| it.movable.is_some_and(|movable| movable.turns));
    let is_selected = |entity| tokens.get(entity).is_ok_and(|it| it.is_selected);
    let selection = Vec::from_iter(
        tokens.iter().filter(|it| it.is_selected && it.movable.is_some()).map(|it| (it.entity, it.token.rest())),
    );
    let mut select = |wanted: &dyn Fn(Entity) -> bool| {
        for entity in tokens.iter().map(|it| it.entity) {
            match (is_selected(entity), wanted(entity)) {
                (false, true) => drop(commands.entity(entity).try_insert(Selected)),
                (true, false) => drop(commands.entity(entity).try_remove::<Selected>()),
                _ => {}
            }
        }
        canvas.animate();
    };
    let on_handle = |mat_input: &MatInput, at: Pos2| {
        mat_input.handle.is_some_and(|(_, handle)| handle.distance(at) <= HANDLE_RADIUS)
    };

    if response.clicked() && !tools.ruler && !pointer.is_some_and(|at| on_handle(&mat_input, at)) {
        select(&|entity| (Some(entity) == mat_input.clicked) != (modifiers.shift && is_selected(entity)));
    }
    if let Some(at) = pressed_at.filter(|_| response.drag_started() && !carrying) {
        let picked = pick(at).filter(|&entity| is_movable(entity));
        mat_input.grip = if !response.dragged_by(PointerButton::Primary) {
            Grip::Pan(mat.table(at))
        } else if tools.ruler {
            Grip::Open
        } else if on_handle(&mat_input, at) {
            mat_input.carried.clone_from(&selection);
            Grip::Turn
        } else if let Some(WithinReachItem { entity, token, .. }) = picked.and_then(|entity| tokens.get(entity).ok()) {
            let with_others = is_selected(entity) || modifiers.shift;
            let others = selection.iter().filter(|(other, _)| with_others && *other != entity);
            mat_input.carried = [(entity, token.rest())].into_iter().chain(others.copied()).collect();
            select(&|entity| mat_input.carries(entity).is_some());
            Grip::Carry(mat.table(at) - token.pose().centre())
        } else if tokens.iter().any(|it| it.movable.is_some_and(|movable| movable.turns || it.is_solid)) {
            Grip::Box(at)
        } else if pick(at).is_some() || mat.is_fitted() && mat.surface.ruler.is_none() {
            Grip::Open
        } else {
            Grip::Pan(mat.table(at))
        };
    }
    mat_input.carried.retain(|&(entity, _)| is_movable(entity));

    match (mat_input.grip, mat_input.pointer, mat_input.carried.first().copied()) {
        (Grip::Carry(offset), Some(pointer), Some((_, first))) => {
            shift(&physics, &tokens, &mut mat_input.carried, pointer - offset - first.centre());
        }
        (Grip::Turn, Some(pointer), _) => {
            mat_input.carried.clone_from(&selection);
            if let Some(hub) = hub(&selection, turns) {
                let heading = (pointer.x - hub.x).atan2(pointer.y - hub.y).to_degrees();
                let heading = if is_fine { heading + 180.0 } else { heading };
                // The eight headings that templates keep to are easy to hit.
                let is_nearly_square = (heading - (heading / 45.0).round() * 45.0).abs() < 3.0;
                let step = match (modifiers.alt, is_fine) {
                    (true, _) => 0.1,
                    (false, true) if !is_nearly_square => 1.0,
                    (false, _) => TURN_STEP,
                };
                turn_to(&mut mat_input.carried, (heading / step).round() * step, turns);
            }
        }
        _ => {}
    }
    for press in key_presses(&canvas) {
        let holding = !mat_input.carried.is_empty();
        let group = if holding { &mut mat_input.carried } else { &mut mat_input.dropped };
        if group.is_empty() {
            group.clone_from(&selection);
        }
        match press {
            Press::Turn(degrees) => turn(group, degrees, turns),
            Press::Nudge(by) => {
                shift(&physics, &tokens, group, mat.bottom().on_table(by) * mat.surface.nudge());
            }
        }
        mat_input.refused_drop = None;
        canvas.animate();
    }

    if mat_input.grip != Grip::Open && canvas.pressed(Modifiers::NONE, Key::Escape) {
        (mat_input.grip, mat_input.carried) = (Grip::Open, Vec::new());
    }
    if mat_input.grip != Grip::Open && !response.dragged() && still_held.is_none() {
        if let Some(area) = mat_input.selection_box() {
            let inside =
                |entity| tokens.get(entity).is_ok_and(|it| area.contains(mat.screen(it.token.pose().centre())));
            select(&|entity| is_movable(entity) && inside(entity) || modifiers.shift && is_selected(entity));
        }
        mat_input.dropped = std::mem::take(&mut mat_input.carried);
        mat_input.grip = Grip::Open;
        canvas.animate();
    }

    let shown = if mat_input.grip == Grip::Turn { &mat_input.carried } else { &selection };
    mat_input.handle = hub(shown, turns).filter(|_| !matches!(mat_input.grip, Grip::Carry(_))).map(|hub| {
        let way = if is_fine { -1.0 } else { 1.0 };
        let reach = |&(entity, pose): &(Entity, Pose)| {
            Some(way * hub.to_local(pose.centre()).y + footprints.get(entity).ok().filter(|_| turns(entity))?.radius())
        };
        let ahead = shown.iter().filter_map(reach).fold(0.0, f64::max)
            + f64::from(if is_fine { 30.0 } else { 18.0 } / mat.scale());
        let at = mat.screen(hub.to_table(Point::new(0.0, way * ahead)));
        (mat.screen(hub.centre()), mat.clear.shrink(HANDLE_RADIUS).clamp(at))
    });
    let can_grab = mat_input.hovered.is_some_and(is_movable) || pointer.is_some_and(|at| on_handle(&mat_input, at));
    match mat_input.grip {
        _ if pointer.is_none() => {}
        Grip::Carry(_) | Grip::Turn | Grip::Pan(_) => canvas.ctx.set_cursor_icon(CursorIcon::Grabbing),
        _ if tools.ruler => canvas.ctx.set_cursor_icon(CursorIcon::Crosshair),
        Grip::Open if can_grab => canvas.ctx.set_cursor_icon(CursorIcon::Grab),
        _ => {}
    }
}

fn shift(physics: &RapierContext, tokens: &Tokens, group: &mut [(Entity, Pose)], wanted: Point) {
    let solid = |entity| tokens.get(entity).ok().filter(|it| it.is_solid);
    let bases = Vec::from_iter(group.iter().filter_map(|&(entity, pose)| Some((pose, solid(entity)?.collider))));
    let blocks = |entity| solid(entity).is_some() && group.iter().all(|(held, _)| *held != entity);
    let by = slide::slide(physics, &bases, wanted, blocks);
    for (_, pose) in group {
        (pose.x, pose.y) = (pose.x + by.x, pose.y + by.y);
    }
}
