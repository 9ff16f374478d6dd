//! Deploying a side, which rearranges freely until it confirms.

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{self as mat, Footprint, MatInput, RefusedDrop, Selected};
use rangeband_text::{list, tr};
use rangeband_ui::Button;
use rangeband_xwing::{
    CONTAINER_WIDTH, Command, ContainerId, Decision, Piece, Refusal, Setup, ShipId, ShipSet, Side, View, XWing,
};

use super::{PanelContext, PanelText, PerDecision, clicked, grid_height, ship_button};
use crate::games::xwing::text;
use crate::games::xwing::window::scene::pieces::Shows;
use crate::narration::Narrator;
use crate::table::Undoable;

pub(super) type Pieces<'w, 's> = Query<'w, 's, (&'static Shows, &'static Footprint, Has<Selected>)>;

pub type Draft = Undoable<Setup>;

fn with_piece(mut setup: Setup, (piece, pose): (Piece, Pose)) -> Setup {
    setup.place(piece, pose);
    setup
}

pub(super) fn line_up(view: &View, widths: &[f64], y: f64, heading: f64) -> Vec<Pose> {
    mat::line_up(Pose::new(view.table.width / 2.0, y, heading), widths, Point::new(-34.0, 110.0)).collect()
}

/// What the player holds or has just let go, and whether it has let go.
pub(super) fn in_hand(view: &View, mat_input: &mut MatInput, pieces: &Pieces) -> (Vec<(Entity, Piece, Pose)>, bool) {
    let size = Point::new(view.table.width, view.table.depth);
    let (held, dropped) = mat_input.held_on_table(size, |entity| Some(pieces.get(entity).ok()?.1));
    (held.iter().filter_map(|&(entity, pose)| Some((entity, pieces.get(entity).ok()?.0.0, pose))).collect(), dropped)
}

/// What only just crosses the zone's line stops at it, so that the front line is easy to take and to turn on.
fn ease_into_zone(view: &View, setup: &Setup, mat_input: &mut MatInput, pieces: &Pieces) {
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
        | Refusal::NearNeutralEdge { gap, .. }
        | Refusal::ContainersTooClose { gap, .. }
        | Refusal::NearContainer { gap, .. }
        | Refusal::AsteroidNearEdge { gap, .. }
        | Refusal::AsteroidsTooClose { gap, .. } => Some(gap),
        _ => None,
    };
    RefusedDrop { token, pose, reason: XWing::explain(view, refusal), gap }
}

/// A Rebel ship that is on its way from the line-up faces into the table from whichever edge it is nearest.
fn face_inwards(view: &View, pose: &mut Pose) {
    let edges = [(view.table.depth - pose.y - 60.0, 180.0), (pose.x, 90.0), (view.table.width - pose.x, 270.0)];
    if edges.iter().any(|&(_, heading)| heading == pose.heading) {
        let near = edges.into_iter().filter(|&(distance, _)| distance < 1.5 * view.mission.rebel_depth);
        pose.heading = near.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(180.0, |(_, heading)| heading);
    }
}

/// Fills in the pieces that are missing, and moves the player's own only if they leave no room.
fn completed(view: &View, side: Side, draft: &Setup, all: &[Piece]) -> Option<Setup> {
    let suggested = Setup { escorts: draft.escorts.clone(), smuggler: draft.smuggler, ..view.suggest_setup(side)? };
    let mixed = all.iter().try_fold(draft.clone(), |setup, &piece| {
        if setup.pose(piece).is_some() {
            return Some(setup);
        }
        let wanted = suggested.pose(piece)?;
        let sideways = (0..400).map(|step| f64::from(step / 2 * 5 * if step % 2 == 0 { 1 } else { -1 }));
        let mut tries = sideways.map(|by| with_piece(setup.clone(), (piece, Pose { x: wanted.x + by, ..wanted })));
        tries.find(|setup| view.check_piece(setup, piece).is_ok())
    });
    mixed.or(Some(suggested))
}

/// The words for a dogfight, in which a side deploys a few ships at a time.
fn group_ask(view: &View, ships: ShipSet, missing: usize) -> PanelText {
    let skills = || ships.iter().map(|ship| view[ship].skill);
    let (lowest, highest) = (skills().min().unwrap_or(0), skills().max().unwrap_or(0));
    let names = list(ships.iter().map(|ship| text::toned_ship(view, ship)));
    PanelText {
        prompt: Some(if missing > 0 {
            tr!("xw-deploy-group", ships = names, count = ships.len())
        } else {
            tr!("xw-deploy-done")
        }),
        hint: tr!("xw-deploy-hint"),
        title: tr!("xw-deploy-group-title", lowest = lowest, highest = highest, span = highest - lowest),
        ship: None,
        text: tr!("xw-deploy-group-help"),
    }
}

pub fn deploy(
    mut context: PanelContext,
    mut mat_input: ResMut<MatInput>,
    mut draft: ResMut<PerDecision<Draft>>,
    pieces: Pieces,
) {
    let Some((side, Decision::Deploy { ships, containers, escorts })) = context.side_due() else { return };
    let view = context.view().clone();
    let draft = draft.get(&context.table, |_| {
        let roles =
            || Setup { ships: Vec::new(), containers: Vec::new(), ..view.suggest_setup(side).unwrap_or_default() };
        Draft::new(if let Some(Command::Deploy(setup)) = context.table.unconfirmed() { setup.clone() } else { roles() })
    });
    draft.serve_and_save(&mut context.table, |setup| Some(Command::Deploy(setup.clone())));
    if let Some(Command::Deploy(offered)) = context.table.draft.offered.take() {
        draft.change(offered);
    }
    context.table.draft.setup = Some(Command::Deploy(draft.setup.clone()));
    let all = Vec::from_iter(
        ships.iter().map(Piece::Ship).chain((0..containers).map(|id| Piece::Container(ContainerId(id)))),
    );

    if let ([(entity, pose)], Side::Rebel, None) = (&mut mat_input.carried[..], side, view.dogfight)
        && pieces.get(*entity).is_ok_and(|piece| draft.setup.pose(piece.0.0).is_none())
    {
        face_inwards(&view, pose);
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

    let missing = all.iter().filter(|&&piece| draft.setup.pose(piece).is_none()).count();
    let id = if side == Side::Rebel { "xw-deploy-rebel" } else { "xw-deploy-imperial" };
    let ask = PanelText {
        prompt: Some(tr!(if missing > 0 { id } else { "xw-deploy-done" })),
        hint: tr!("xw-deploy-hint"),
        title: tr!(&format!("{id}-role"), escorts = escorts),
        ship: None,
        text: tr!(&format!("{id}-role-help")),
    };
    // A dogfight has no roles to hand out.
    let (ask, ships_with_roles) = match view.dogfight {
        Some(_) => (group_ask(&view, ships, missing), ShipSet::default()),
        None => (ask, ships),
    };
    let mut panel = context.open_panel(side, ask, grid_height(ships_with_roles.len(), 2));
    let has_role = |ship: ShipId| draft.setup.escorts.contains(&ship) || draft.setup.smuggler == Some(ship);
    let presses = panel.grid(2, ships_with_roles.iter().map(|ship| ship_button(&view, ship).chosen(has_role(ship))));
    if let Some(ship) = clicked(&presses).and_then(|index| ships.iter().nth(index)) {
        let mut setup = draft.setup.clone();
        if side == Side::Rebel {
            setup.smuggler = Some(ship);
        } else if escorts > 0 {
            // The token that was given first is the one that moves.
            setup.escorts.remove(setup.escorts.iter().position(|&escort| escort == ship).unwrap_or(0));
            setup.escorts.push(ship);
        }
        draft.change(setup);
    }

    let is_last_group = view.ships.iter().all(|it| it.side != side || it.pose.is_some() || ships.contains(it.id));
    let clear = Button::new(tr!("xw-deploy-clear")).help(tr!("xw-deploy-clear-help")).enabled(missing < all.len());
    let primary = match missing {
        0 if context.table.plays_on_confirming() && is_last_group => Button::primary(tr!("lab-play")).icon(icon::PLAY),
        0 => Button::primary(context.label(&Command::Deploy(Setup::default()))).icon(icon::CHECK),
        _ => Button::primary(tr!(if missing == all.len() { "xw-deploy-auto" } else { "xw-deploy-rest" }))
            .icon(icon::MAGIC_WAND),
    };
    match context.layout.actions(&panel.ui, clear, primary.enabled(mat_input.carried.is_empty())) {
        (true, _) => draft.change(Setup { ships: Vec::new(), containers: Vec::new(), ..draft.setup.clone() }),
        (_, true) if missing > 0 => {
            match context
                .table
                .lesson_example()
                .or_else(|| context.table.completed(&Command::Deploy(draft.setup.clone())))
            {
                Some(Command::Deploy(setup)) => draft.change(setup),
                _ => {
                    if let Some(setup) = completed(&view, side, &draft.setup, &all) {
                        draft.change(setup);
                    }
                }
            }
        }
        (_, true) => context.play(Command::Deploy(draft.setup.clone())),
        _ => {}
    }

    let widths = Vec::from_iter(
        all.iter().map(|piece| if let Piece::Ship(id) = piece { view[*id].size().side() } else { CONTAINER_WIDTH }),
    );
    // Asteroids keep clear of the edges, so there is always room near one.
    let from_edge = if view.asteroids.is_empty() { view.table.depth * 0.28 } else { 150.0 };
    let y = if view.dogfight.is_some() && side == Side::Imperial { from_edge } else { view.table.depth - from_edge };
    let waiting = line_up(&view, &widths, y, if side == Side::Rebel { 180.0 } else { 0.0 });
    let placed = |piece| draft.setup.pose(piece);
    context.preview.drafted = all
        .iter()
        .zip(waiting)
        .map(|(&piece, spot)| (piece, placed(piece).unwrap_or(spot), placed(piece).is_some()))
        .collect();
    (context.preview.drafted_escorts, context.preview.drafted_smuggler) =
        (draft.setup.escorts.clone(), draft.setup.smuggler);
    let selected = pieces.iter().filter(|piece| piece.2).map(|piece| piece.0.0);
    let in_mind =
        held.iter().map(|held| held.1).chain(context.pointer.hovered).chain(selected).find(|piece| all.contains(piece));
    context.preview.zones = in_mind.or(all.first().copied()).map(|piece| view.zones(&tried, piece));
    context.preview.focus = crate::games::xwing::window::preview::ship(in_mind);
}
