//! The prompt, and what can be done to the selection.

use bevy::prelude::{Commands, Entity, Query, Res, With};
use bevy_egui::egui::{Key, Modifiers, Rect};
use egui_phosphor::regular as icon;
use rangeband_free_table::{Cloth, Command, Event, FreeTable, Piece, PieceId};
use rangeband_geometry::{Point, Pose};

use super::Desk;
use super::pieces::{Selection, Shows, keep_on_mat, selected};
use super::templates::{self, Stencils};
use crate::games::free_table::words;
use crate::log::Narrator;
use crate::mat::{Movable, Selected};
use crate::overlay::dialog::Naming;
use crate::overlay::dock::{Dock, SPACING};
use crate::overlay::frame::Prompt;
use crate::overlay::{Button, paint};
use crate::settings::Control;
use crate::words::{say, sentence_case};

const TOOLS_HEIGHT: f32 = 36.0;
/// Between a copy and what it is a copy of.
const COPY_GAP: f64 = 8.0;

pub fn show_dock(
    mut commands: Commands,
    mut desk: Desk,
    stencils: Res<Stencils>,
    selection: Selection,
    movable: Query<Entity, With<Movable>>,
) {
    let group = selected(&selection);
    let ids = Vec::from_iter(group.iter().map(|shows| shows.id));
    if desk.preview.selection != ids {
        (desk.preview.laid, desk.preview.label, desk.preview.edge) = (None, None, 0);
        desk.preview.selection = ids;
    }
    desk.preview.pointed = None;
    if desk.due().is_none() {
        return;
    }
    if desk.canvas.asked(Control::SelectAll) {
        movable.iter().for_each(|entity| _ = commands.entity(entity).try_insert(Selected));
        desk.canvas.animate();
    }
    let (ui, dice) = (desk.canvas.ui("dock"), desk.preview.dice);
    let roll = |button: Button| button.icon(icon::DICE_FIVE).enabled(dice.count() > 0);
    if group.is_empty() {
        let (text, hint) = if desk.view().pieces.count() == 0 {
            (say!("free-prompt-empty"), say!("free-hint-empty"))
        } else {
            (say!("free-prompt"), say!("free-hint"))
        };
        desk.frame.dock(&ui, &Prompt { who: None, text, hint }, 0.0);
        let rolled = desk.frame.primary(&ui, roll(Button::primary(say!("free-roll-dice", count = dice.count()))));
        return desk.play_any(rolled.then_some(Command::Roll(dice)));
    }

    ask_label(&mut desk);
    let (pieces, is_loose) = (group.iter().map(|shows| &*shows.piece), group.iter().any(|shows| !shows.piece.locked));
    let text =
        say!(if is_loose { "free-prompt-selected" } else { "free-prompt-locked" }, pieces = words::group_name(pieces));
    let prompt = Prompt { who: None, text, hint: say!("free-hint-selected") };
    let height = TOOLS_HEIGHT + SPACING + if is_loose { templates::HEIGHT } else { 0.0 };
    let mut dock = Dock::open(ui, &mut desk.frame, &prompt, &say!("free-selection"), "", height);
    show_tools(&mut desk, &mut dock, &group);
    if is_loose {
        templates::choose(&mut desk, &dock, &stencils);
    }

    let laid = desk.preview.laid.map(|laid| (stencils.name(laid), stencils.flights(laid, desk.preview.edge, &group)));
    let go =
        laid.clone().map_or(Button::primary(say!("free-no-template-laid")).enabled(false), |(template, flights)| {
            let button = Button::primary(sentence_case(&template)).icon(icon::CHECK);
            let refusal = desk.view().check(&Event::Flown { template, flights }).err();
            button.barred(refusal.map(|refusal| FreeTable::explain(desk.view(), &refusal)))
        });
    match (desk.frame.actions(&dock.ui, roll(Button::new(say!("free-roll"))), go), laid) {
        ((true, _), _) => desk.play(Command::Roll(dice)),
        ((_, true), Some((template, flights))) => {
            desk.preview.laid = None;
            desk.play(Command::Fly { template, flights });
        }
        _ => {}
    }
}

fn ask_label(desk: &mut Desk) {
    let Some(label) = &mut desk.preview.label else { return };
    let naming = Naming { title: &say!("free-label-title"), yes: say!("free-label-yes") };
    let Some(yes) = naming.ask(&desk.canvas.ctx, label) else { return };
    let label = desk.preview.label.take().filter(|_| yes);
    desk.play_any(label.map(|label| Command::Label(desk.preview.selection.clone(), label.trim().to_owned())));
}

fn show_tools(desk: &mut Desk, dock: &mut Dock, group: &[Shows]) {
    let ids = |wanted: fn(&Piece) -> bool| -> Vec<PieceId> {
        group.iter().filter(|shows| wanted(&shows.piece)).map(|shows| shows.id).collect()
    };
    let (loose, labelled) = (ids(|piece| !piece.locked), ids(|piece| !piece.label.is_empty()));
    let row = paint::cut_top(&mut dock.room, TOOLS_HEIGHT, SPACING);
    // Each is as wide as its word needs.
    let slots = [(0.0, 0.255), (0.265, 0.48), (0.49, 0.71), (0.72, 1.0)]
        .map(|(from, to)| row.with_min_x(row.left() + from * row.width()).with_max_x(row.left() + to * row.width()));
    let tool = |slot, id: &str, sign, enabled: bool| {
        let button = Button::new(say!(id)).icon(sign).help(say!(&format!("{id}-help"))).enabled(enabled);
        button.clicked(&dock.ui, slot)
    };
    let key = |control| desk.canvas.asked(control);
    let (lock, sign) =
        if loose.is_empty() { ("free-unlock", icon::LOCK_SIMPLE_OPEN) } else { ("free-lock", icon::LOCK_SIMPLE) };
    let locks = tool(slots[0], lock, sign, true) || key(Control::Lock);
    let copies = tool(slots[1], "free-copy", icon::COPY, true) || desk.canvas.asked(Control::Duplicate);
    let labels = tool(slots[2], "free-label", icon::TAG, true) || key(Control::Label);
    let removes = tool(slots[3], "free-remove", icon::TRASH, !loose.is_empty())
        || key(Control::Remove)
        || desk.canvas.pressed(Modifiers::NONE, Key::Backspace);
    let corner =
        Rect::from_center_size(dock.byline.right_center(), [120.0, 26.0].into()).translate([-56.0, 0.0].into());
    let unlabels = !labelled.is_empty() && Button::new(say!("free-unlabel")).clicked(&dock.ui, corner);

    if labels {
        desk.preview.label = group.first().map(|shows| shows.piece.label.clone());
    } else if locks {
        let is_locking = !loose.is_empty();
        desk.play(Command::Lock(if is_locking { loose } else { ids(|_| true) }, is_locking));
    } else if copies {
        desk.play(Command::Add(copied(desk.view().mat, group)));
    } else if removes && !loose.is_empty() {
        desk.play(Command::Remove(loose));
    } else if unlabels {
        desk.play(Command::Label(labelled, String::new()));
    }
}

/// Copies lie on the first side of the group where the mat has room, or else a little askew on top of it.
fn copied(mat: Cloth, group: &[Shows]) -> Vec<Piece> {
    let extent = |axis: fn(Pose) -> f64| {
        let edges =
            group.iter().flat_map(|it| [-0.5, 0.5].map(|way| axis(it.piece.pose) + way * it.piece.shape.span()));
        edges.clone().fold(f64::MIN, f64::max) - edges.fold(f64::MAX, f64::min) + COPY_GAP
    };
    let (width, depth) = (extent(|pose| pose.x), extent(|pose| pose.y));
    let sides = [(width, 0.0), (0.0, -depth), (-width, 0.0), (0.0, depth)].map(|(x, y)| Point::new(x, y));
    let has_room = |&by: &Point| group.iter().all(|shows| mat.holds(shows.piece.pose.centre() + by));
    let by = sides.into_iter().find(has_room).unwrap_or(Point::new(COPY_GAP, -COPY_GAP));
    let shifted = |Pose { x, y, heading }| Pose::new(x + by.x, y + by.y, heading);
    let mut poses = Vec::from_iter(group.iter().map(|shows| shifted(shows.piece.pose)));
    keep_on_mat(mat, &mut poses);
    group.iter().zip(poses).map(|(shows, pose)| Piece { pose, locked: false, ..Piece::clone(&shows.piece) }).collect()
}
