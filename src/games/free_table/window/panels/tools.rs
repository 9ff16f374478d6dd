//! What can be done to any selection: lock, copy, label and remove it, or give it a counter.

use std::collections::BTreeMap;

use egui::{Context, Key, Modifiers, Ui};
use egui_phosphor::regular as icon;
use rangeband_free_table::limits::MOST_COUNTERS;
use rangeband_free_table::{Command, Piece, PieceId, SheetChange, View};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::layout::button_row;
use rangeband_ui::{Button, NameDialog};

use crate::games::free_table::window::choices::{ForSelection, Naming};
use crate::games::free_table::window::scene::pieces::{Shows, keep_on_mat};
use crate::games::free_table::{controls, text};

/// Between a copy and what it is a copy of.
const COPY_GAP: f64 = 8.0;
const BUTTON: f32 = 25.0;

#[derive(Clone, Copy)]
pub enum Tool {
    Lock,
    Copy,
    Label,
    Unlabel,
    Counter,
    Remove,
}

fn ids(group: &[Shows], wanted: fn(&Piece) -> bool) -> Vec<PieceId> {
    group.iter().filter(|shows| wanted(&shows.piece)).map(|shows| shows.id).collect()
}

pub fn show(ui: &mut Ui, group: &[Shows]) -> Option<Tool> {
    let any = |wanted: fn(&Piece) -> bool| group.iter().any(|shows| wanted(&shows.piece));
    let (is_loose, has_room) =
        (any(|it| !it.locked), matches!(group, [it] if it.piece.sheet.counters.len() < MOST_COUNTERS));
    let (lock, sign) =
        if is_loose { ("free-lock", icon::LOCK_SIMPLE) } else { ("free-unlock", icon::LOCK_SIMPLE_OPEN) };
    let tools = [
        (Tool::Lock, lock, sign, true),
        (Tool::Copy, "free-copy", icon::COPY, true),
        (Tool::Label, "free-label", icon::TAG, true),
        (Tool::Unlabel, "free-unlabel", icon::ERASER, any(|piece| !piece.label.is_empty())),
        (Tool::Counter, "free-counter", icon::PLUS_MINUS, has_room),
        (Tool::Remove, "free-remove", icon::TRASH, is_loose),
    ];
    let button = |id: &str, sign| Button::icon_only(sign, tr!(id)).help(tr!(&format!("{id}-help")));
    button_row(ui, BUTTON, tools.map(|(tool, id, sign, enabled)| (tool, button(id, sign).enabled(enabled))))
}

impl Tool {
    pub fn asked(canvas: &Canvas) -> Option<Self> {
        let keys = [
            (Self::Lock, controls::LOCK),
            (Self::Copy, controls::DUPLICATE),
            (Self::Label, controls::LABEL),
            (Self::Remove, controls::REMOVE),
        ];
        let asked = keys.into_iter().find(|&(_, control)| canvas.asked(control)).map(|(tool, _)| tool);
        asked.or_else(|| canvas.pressed(Modifiers::NONE, Key::Backspace).then_some(Self::Remove))
    }

    pub fn use_on(self, view: &View, group: &[Shows], chosen: &mut ForSelection) -> Option<Command> {
        let loose = ids(group, |piece| !piece.locked);
        chosen.naming = Some(match self {
            Self::Lock if loose.is_empty() => return Some(Command::Lock(ids(group, |_| true), false)),
            Self::Lock => return Some(Command::Lock(loose, true)),
            Self::Copy => return Some(Command::Add(copied(view, group))),
            Self::Unlabel => return Some(Command::Label(ids(group, |piece| !piece.label.is_empty()), String::new())),
            Self::Remove => return (!loose.is_empty()).then_some(Command::Remove(loose)),
            Self::Label => (Naming::Label, group.first()?.piece.label.clone()),
            Self::Counter => (Naming::Counter, text::figure_name("charges")),
        });
        None
    }
}

pub fn ask_name(ctx: &Context, group: &[Shows], chosen: &mut ForSelection) -> Option<Command> {
    let (naming, typed) = chosen.naming.as_mut()?;
    let id = if *naming == Naming::Label { "free-label" } else { "free-counter" };
    let yes = NameDialog { title: &tr!(&format!("{id}-title")), yes: tr!(&format!("{id}-yes")) }.ask(ctx, typed)?;
    let (naming, typed) = chosen.naming.take().filter(|_| yes)?;
    let (Shows { id, piece }, name) = (group.first()?, typed.trim().to_owned());
    match naming {
        Naming::Label => Some(Command::Label(chosen.ids.clone(), name)),
        Naming::Counter if piece.sheet.counters.iter().any(|it| text::figure_name(&it.name) == name) => None,
        Naming::Counter => Some(Command::Change(*id, SheetChange::Counter(name, Some(1)))),
    }
}

/// Copies lie on the first side of the group where the mat has room, or else a little askew on top of it. A token's
/// copy rides with its figure's copy, if there is one. Dials are not copied.
fn copied(view: &View, group: &[Shows]) -> Vec<Piece> {
    let extent = |axis: fn(Pose) -> f64| {
        let edges =
            group.iter().flat_map(|it| [-0.5, 0.5].map(|way| axis(it.piece.pose) + way * it.piece.shape.span()));
        edges.clone().fold(f64::MIN, f64::max) - edges.fold(f64::MAX, f64::min) + COPY_GAP
    };
    let (width, depth) = (extent(|pose| pose.x), extent(|pose| pose.y));
    let sides = [(width, 0.0), (0.0, -depth), (-width, 0.0), (0.0, depth)].map(|(x, y)| Point::new(x, y));
    let has_room = |&by: &Point| group.iter().all(|shows| view.mat.holds(shows.piece.pose.centre() + by));
    let by = sides.into_iter().find(has_room).unwrap_or(Point::new(COPY_GAP, -COPY_GAP));
    let shifted = |Pose { x, y, heading }| Pose::new(x + by.x, y + by.y, heading);
    let mut poses = Vec::from_iter(group.iter().map(|shows| shifted(shows.piece.pose)));
    keep_on_mat(view.mat, &mut poses);
    let copies = BTreeMap::from_iter(group.iter().map(|shows| shows.id).zip(view.pieces.free_ids()));
    let copy = |(Shows { piece, .. }, pose): (&Shows, Pose)| {
        let mut copy = Piece { pose, locked: false, ..Piece::clone(piece) };
        copy.rides = piece.rides.and_then(|figure| copies.get(&figure).copied().or(Some(figure)));
        if let Some(figure) = copy.rides.and_then(|figure| view.pieces.get(figure)) {
            copy.pose = view.place_beside(figure, &copy, None);
        }
        if copy.sheet.dial.is_some() {
            std::sync::Arc::make_mut(&mut copy.sheet).dial = None;
        }
        copy
    };
    group.iter().zip(poses).map(copy).collect()
}
