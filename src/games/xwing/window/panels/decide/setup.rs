//! Deploying a side, which rearranges freely until it confirms.

use bevy::prelude::*;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Footprint, MatInput, RefusedDrop, Selected};
use rangeband_text::{list, tr, values};
use rangeband_ui::Button;
use rangeband_xwing::{
    Command, Decision, Limit, MarkerId, Piece, Refusal, Role, Setup, ShipId, ShipState, Side, TableEdge, View, XWing,
    Zones,
};

use super::buttons::{self, Pressed, ship_button};
use super::{PanelContext, PanelText, PerDecision, waiting};
use crate::games::xwing::text;
use crate::games::xwing::window::scene::pieces::Shows;
use crate::narration::Narrator;
use crate::table::Undoable;

pub(super) type PieceEntities<'w, 's> = Query<'w, 's, (&'static Shows, &'static Footprint, Has<Selected>)>;

pub type Draft = Undoable<Setup>;

fn with_piece(mut setup: Setup, (piece, pose): (Piece, Pose)) -> Setup {
    setup.place(piece, pose);
    setup
}

/// What the player holds or has just let go, and whether it has let go.
pub(super) fn in_hand(
    view: &View,
    mat_input: &mut MatInput,
    pieces: &PieceEntities,
) -> (Vec<(Entity, Piece, Pose)>, bool) {
    let size = Point::new(view.table.width, view.table.depth);
    let (held, dropped) = mat_input.held_on_table(size, |entity| Some(pieces.get(entity).ok()?.1));
    (held.iter().filter_map(|&(entity, pose)| Some((entity, pieces.get(entity).ok()?.0.0, pose))).collect(), dropped)
}

/// What only just crosses the zone's line stops at it, so that the front line is easy to take and to turn on.
fn ease_into_zone(view: &View, setup: &Setup, mat_input: &mut MatInput, pieces: &PieceEntities) {
    const GIVE: f64 = 20.0;
    let (held, dropped) = in_hand(view, mat_input, pieces);
    let refusals = |by: Point| {
        let moved = held.iter().map(|&(_, piece, pose)| (piece, Pose { x: pose.x + by.x, y: pose.y + by.y, ..pose }));
        let tried = moved.fold(setup.clone(), with_piece);
        Vec::from_iter(held.iter().filter_map(|&(_, piece, _)| view.check_piece(&tried, piece).err()))
    };
    let ways = refusals(Point::new(0.0, 0.0)).into_iter().filter_map(|refusal| match refusal {
        Refusal::OutsideZone { gap, limit, .. } if gap.length < limit + GIVE => {
            Some((gap.to - gap.from) * ((gap.length - limit + 0.01) / gap.length))
        }
        _ => None,
    });
    if let Some(by) = ways.flat_map(|way| [way * -1.0, way]).find(|&by| refusals(by).is_empty()) {
        let group = if dropped { &mut mat_input.dropped } else { &mut mat_input.carried };
        group.iter_mut().for_each(|(_, pose)| (pose.x, pose.y) = (pose.x + by.x, pose.y + by.y));
    }
}

pub(super) fn refused_drop(view: &View, token: Entity, pose: Pose, refusal: &Refusal) -> RefusedDrop {
    let gap = match *refusal {
        Refusal::OutsideZone { gap, .. }
        | Refusal::NearEdge { gap, .. }
        | Refusal::TooClose { gap, .. }
        | Refusal::TooFar { gap, .. } => Some(gap),
        _ => None,
    };
    RefusedDrop { token, pose, reason: XWing::explain(view, refusal), gap }
}

/// A ship that is on its way from the line-up faces into the table from whichever of its edges it is nearest.
fn face_inwards(view: &View, side: Side, piece: Piece, pose: &mut Pose) {
    /// Its own edge wins in a corner.
    const OWN_EDGE_PULL: f64 = 60.0;
    let own = TableEdge::of(side);
    let Some(Limit::Within { edges, by, .. }) = view.limits_on(piece).first() else { return };
    if edges.len() > 1 && edges.iter().chain([&own]).any(|edge| edge.inwards() == pose.heading) {
        let distance = |edge| view.table.inside(pose.centre(), edge) - if edge == own { OWN_EDGE_PULL } else { 0.0 };
        let near = edges.iter().copied().filter(|&edge| distance(edge) < 1.5 * view.mission.amount(by));
        pose.heading = near.min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(own).inwards();
    }
}

/// Fills in the pieces that are missing, and moves the player's own only if they leave no room.
fn completed(view: &View, side: Side, draft: &Setup, due: &[Piece]) -> Option<Setup> {
    let mut setup = view.with_the_rest(draft).or_else(|| view.suggest_setup(side))?;
    setup.pieces.retain(|(piece, _)| due.contains(piece));
    Some(Setup { markers: draft.markers.clone(), ..setup })
}

fn words(view: &View, due: &[Piece], roles: &[(MarkerId, u8)], missing: &[Piece]) -> PanelText {
    let ships = || due.iter().filter_map(|piece| piece.ship()).map(|ship| &view[ship]);
    let (lowest, highest) =
        (ships().map(|it| it.skill).min().unwrap_or(0), ships().map(|it| it.skill).max().unwrap_or(0));
    let is_call = ships().any(|ship| ship.role == Role::Reinforcement);
    let (title, text) = match *roles {
        _ if is_call => (tr!("xw-reinforcement-title"), tr!("xw-reinforcement-help")),
        [(marker, count)] => (
            text::about_marker(view, "xw-deploy-role", marker, values!(count = count)),
            text::marker_help(view, marker),
        ),
        [_, ..] => (tr!("xw-deploy-roles"), String::new()),
        [] if view.mission.deploys_by_skill() && ships().count() > 0 => (
            tr!("xw-deploy-group-title", lowest = lowest, highest = highest, span = highest - lowest),
            tr!("xw-deploy-group-help"),
        ),
        [] => (tr!("xw-step-deployment"), tr!("xw-deploy-help")),
    };
    let names =
        list(missing.iter().take(2).map(|&piece| {
            piece.ship().map_or_else(|| text::piece_name(view, piece), |ship| text::toned_ship(view, ship))
        }));
    let prompt = match missing.is_empty() {
        true => tr!("xw-deploy-done"),
        false => tr!(
            if missing.iter().all(|piece| piece.ship().is_some()) { "xw-deploy-ships" } else { "xw-deploy-pieces" },
            names = names,
            count = missing.len()
        ),
    };
    PanelText { prompt: Some(prompt), hint: tr!("xw-deploy-hint"), title, ship: None, text }
}

/// The first piece's zones, with the room that the others have.
fn all_zones(view: &View, setup: &Setup, pieces: &[Piece]) -> Option<Zones> {
    let (&first, others) = pieces.split_first()?;
    let mut zones = view.zones(setup, first);
    for Zones { allowed, special, .. } in others.iter().map(|&piece| view.zones(setup, piece)) {
        zones.allowed.extend(Vec::from_iter(allowed.into_iter().filter(|it| !zones.allowed.contains(it))));
        zones.special.extend(Vec::from_iter(special.into_iter().filter(|it| !zones.special.contains(it))));
    }
    Some(zones)
}

/// Gives a ship a role. The token that was given first is the one that moves.
fn with_role(mut setup: Setup, given: (MarkerId, ShipId)) -> Setup {
    let place = |is_it: &dyn Fn(&(MarkerId, ShipId)) -> bool| setup.markers.iter().position(is_it);
    if let Some(place) = place(&|it| *it == given).or_else(|| place(&|it| it.0 == given.0)) {
        setup.markers.remove(place);
    }
    setup.markers.push(given);
    setup
}

fn show_roles(ui: &mut Ui, view: &View, offers: &[(MarkerId, ShipId)], setup: &Setup) -> Pressed {
    let has_several = offers.iter().any(|offer| offer.0 != offers[0].0);
    let button = |offer @ &(marker, ship): &(MarkerId, ShipId)| {
        let note = if has_several { text::marker_name(&view.mission, marker) } else { String::new() };
        ship_button(view, ship).note(note).chosen(setup.markers.contains(offer))
    };
    buttons::grid(ui, offers.iter().map(button))
}

pub fn deploy(
    mut context: PanelContext,
    mut mat_input: ResMut<MatInput>,
    mut draft: ResMut<PerDecision<Draft>>,
    pieces: PieceEntities,
) {
    let Some((side, Decision::Deploy { pieces: all, roles, optional })) = context.side_due() else { return };
    let view = context.view().clone();
    let draft = draft.get(&context.table, |_| {
        let roles = || Setup { pieces: Vec::new(), markers: view.suggest_roles(side) };
        Draft::new(if let Some(Command::Deploy(setup)) = context.table.unconfirmed() { setup.clone() } else { roles() })
    });
    draft.serve_and_save(&mut context.table, |setup| Some(Command::Deploy(setup.clone())));
    if let Some(Command::Deploy(offered)) = context.table.draft.offered.take() {
        draft.change(offered);
    }
    context.table.draft.setup = Some(Command::Deploy(draft.setup.clone()));
    if let [(entity, pose)] = &mut mat_input.carried[..]
        && let Ok((&Shows(piece @ Piece::Ship(_)), ..)) = pieces.get(*entity)
        && draft.setup.pose(piece).is_none()
    {
        face_inwards(&view, side, piece, pose);
    }
    let MatInput { carried, dropped, .. } = &mut *mat_input;
    for (entity, pose) in carried.iter_mut().chain(dropped) {
        *pose = pieces.get(*entity).map_or(*pose, |piece| view.snapped(piece.0.0, *pose));
    }
    ease_into_zone(&view, &draft.setup, &mut mat_input, &pieces);
    let (held, dropped) = in_hand(&view, &mut mat_input, &pieces);
    let tried = held.iter().map(|&(_, piece, pose)| (piece, pose)).fold(draft.setup.clone(), with_piece);
    match held.iter().find_map(|&(entity, piece, pose)| {
        Some(refused_drop(&view, entity, pose, &view.check_piece(&tried, piece).err()?))
    }) {
        Some(refused_drop) => mat_input.object(&context.canvas, refused_drop),
        None if dropped => draft.change(tried.clone()),
        None => {}
    }

    let unplaced = Vec::from_iter(all.iter().copied().filter(|&piece| draft.setup.pose(piece).is_none()));
    let missing = unplaced.len();
    let offers = Vec::from_iter(
        roles.iter().flat_map(|&(marker, _)| view.role_takers(&all).iter().map(move |ship| (marker, ship))),
    );
    let mut words = words(&view, &all, &roles, &unplaced);
    // Only a card that is in force is worth the room.
    if let Some(zone) = all.iter().find_map(|&piece| view.special_zones(&tried, piece).pop()) {
        words.text =
            tr!("xw-detail", name = text::card_name(&view, zone.card), text = text::card_text(&view, zone.card));
    }
    if let Some(index) = context.ask_among(side, words, |ui| show_roles(ui, &view, &offers, &draft.setup)).clicked {
        draft.change(with_role(draft.setup.clone(), offers[index]));
    }

    let is_last_group = view
        .ships
        .iter()
        .all(|it| it.side != side || it.state != ShipState::Waiting || all.contains(&Piece::Ship(it.id)));
    let other = match optional {
        true => Button::new(context.label(&Command::Pass)),
        false => Button::new(tr!("xw-deploy-clear")).help(tr!("xw-deploy-clear-help")).enabled(missing < all.len()),
    };
    let primary = match missing {
        0 if context.table.plays_on_confirming() && is_last_group => Button::primary(tr!("lab-play")).icon(icon::PLAY),
        0 => Button::primary(context.label(&Command::Deploy(Setup::default()))).icon(icon::CHECK),
        _ => {
            context.table.completing_button(tr!(if missing == all.len() { "xw-deploy-auto" } else { "xw-deploy-rest" }))
        }
    };
    match context.layout.actions(other, primary.enabled(mat_input.carried.is_empty())) {
        (true, _) if optional => context.play(Command::Pass),
        (true, _) => draft.change(Setup { pieces: Vec::new(), ..draft.setup.clone() }),
        (_, true) if missing > 0 => {
            let is_untouched = missing == all.len() && draft.setup.markers == view.suggest_roles(side);
            if let Some(Command::Deploy(setup)) = context.table.lesson_example() {
                draft.change(setup);
            } else if !context.table.complete_setup(&context.canvas, is_untouched)
                && let Some(setup) = completed(&view, side, &draft.setup, &all)
            {
                draft.change(setup);
            }
        }
        (_, true) => context.play(Command::Deploy(draft.setup.clone())),
        _ => {}
    }

    let waiting = waiting::line_up(&view, &all, side);
    let placed = |piece| draft.setup.pose(piece);
    context.preview.drafted = all
        .iter()
        .zip(waiting)
        .map(|(&piece, spot)| (piece, placed(piece).unwrap_or(spot), placed(piece).is_some()))
        .collect();
    context.preview.drafted_roles.clone_from(&draft.setup.markers);
    let selected = pieces.iter().filter(|piece| piece.2).map(|piece| piece.0.0);
    let in_mind =
        held.iter().map(|held| held.1).chain(context.pointer.hovered).chain(selected).find(|piece| all.contains(piece));
    context.preview.zones = match in_mind {
        Some(piece) => Some(view.zones(&tried, piece)),
        None => all_zones(&view, &tried, if unplaced.is_empty() { &all } else { &unplaced }),
    };
    context.preview.focus = in_mind.and_then(Piece::ship);
}
