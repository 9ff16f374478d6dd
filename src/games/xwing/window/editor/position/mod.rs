//! The Position tab: how far the game has come, the tray, and the inspector of the piece that is selected.
//!
//! Each panel is a function of a `Ui` and a [`Board`], through which it changes the file.

mod forces;
mod handling;
mod inspector;
mod marks;
mod progress;
#[cfg(test)]
mod tests;
mod tiles;
mod tray;

use bevy::prelude::*;

use rangeband_core::{Cause, FieldPath};
use rangeband_mat::{Canvas, Edge, Gauge, Mat, MatInput, Unit};
use rangeband_text::{Tone, name_of, tr};

use rangeband_xwing::{BombId, Library, Piece, Rearranging, ScenarioFile, Side, Squad, Start, View, XWing};

pub use self::tiles::{drop_bomb, usual_pilot};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::squad_builder::SquadCatalogue;
use crate::games::xwing::window::{Table, preview};
use crate::screens::force_builder;
use crate::table::SystemChain;
use crate::table::editor::{Editor, Tab, show_inspector};
use crate::table::panels::toast::Toast;
use crate::table::panels::{Dock, TableLayout};

/// Something that can be selected, on the table or off it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Piece(Piece),
    Bomb(BombId),
}

#[derive(Resource, Default)]
pub struct PositionTab {
    selected: Option<Item>,
    /// Whether the mat has yet to hear of that.
    is_newly_selected: bool,
    tray: tray::Tray,
    own_squads: Vec<Squad>,
    /// What is impossible about each piece, with the revision of the file that it is about.
    faults: Option<(u64, Vec<(Piece, Cause)>)>,
    /// The corners of what the camera shows.
    framed: Option<[rangeband_geometry::Point; 2]>,
}

/// The file in one frame, with its table as the frame began.
pub struct Board<'a> {
    view: &'a View,
    file: ScenarioFile,
    selected: Option<Item>,
    /// Why a change was not made.
    refusal: Option<String>,
}

fn library() -> &'static Library {
    Library::shipped()
}

impl<'a> Board<'a> {
    fn new(view: &'a View, file: &ScenarioFile, selected: Option<Item>) -> Self {
        Self { view, file: file.clone(), selected, refusal: None }
    }

    fn change<R>(&mut self, change: impl FnOnce(&mut Rearranging) -> Option<R>) -> Option<R> {
        let changed = self.file.rearrange(library(), change);
        if changed.is_none() {
            self.refusal = Some(tr!("xw-position-refused"));
        }
        changed
    }

    /// For a change that cannot fail by itself.
    fn set(&mut self, change: impl FnOnce(&mut Rearranging)) {
        self.change(|it| {
            change(it);
            Some(())
        });
    }

    fn change_start(&mut self, piece: Piece, change: impl FnOnce(&mut Start)) {
        // A piece that the position does not have yet has only come of what was played since.
        self.set(|it| _ = it.start(piece).map(change));
    }

    fn remove(&mut self, item: Item) {
        let removed = self.change(|it| match item {
            Item::Piece(piece) => it.remove(piece),
            Item::Bomb(id) => it.put_bomb(id, None),
        });
        match removed {
            Some(()) => self.selected = None,
            None => self.refusal = Some(tr!("xw-position-needed")),
        }
    }

    fn hand_in(self, canvas: &Canvas, editor: &mut Editor<XWing>, tab: &mut PositionTab, toast: &mut Toast) {
        if let Some(refusal) = self.refusal {
            toast.show(canvas, Tone::Danger, refusal);
        } else if !editor.file().positions.played_since.is_empty() && self.file.positions.played_since.is_empty() {
            toast.show(canvas, Tone::Plain, tr!("xw-position-went-back"));
        }
        if self.selected != tab.selected {
            (tab.selected, tab.is_newly_selected) = (self.selected, true);
            canvas.animate();
        }
        if self.file != *editor.file() {
            editor.change(|file| *file = self.file);
        }
    }
}

fn gauge(mat: &Mat, view: &View) -> Gauge {
    let owners = [(Edge::North, Side::First), (Edge::South, Side::Second)];
    Gauge::new(mat, Unit::Millimetres, owners.map(|(edge, side)| (edge, text::side_name(view, side))))
}

/// The ship or the object that a part of the positions is about.
pub fn name_part(file: &ScenarioFile, path: &FieldPath) -> Option<String> {
    let (nth, mission) = (*path.items().first()?, file.mission_in_force(library())?);
    let is_in = |list: &str| path.starts_with(&FieldPath::top().field("positions").field(list));
    let ship = Side::BOTH.into_iter().find(|side| is_in(side.field())).and_then(|side| {
        let squad = file.force(side).squad(side, &mission, library()).ok()?;
        Some(library().cards.pilot_of(squad.faction(&library().cards), squad.ships.get(nth)?)?.name.as_str())
    });
    let objects = mission.objects.iter().map(|it| (&it.id, &it.name));
    let mut others = objects.chain(mission.token_ships.iter().map(|it| (&it.id, &it.name)));
    ship.or_else(|| others.find(|it| is_in(it.0)).map(|it| it.1.as_str())).map(name_of)
}

pub fn on_start() -> SystemChain {
    let reset = |mut commands: Commands| {
        let own_squads = force_builder::own_forces::<SquadCatalogue>();
        commands.insert_resource(PositionTab { own_squads, ..PositionTab::default() });
    };
    reset.into_configs()
}

pub fn panels() -> SystemChain {
    (preview::begin_frame, preview::clear_preview, handling::follow_selection, handling::take_drops, show_tab).chain()
}

pub fn marks() -> SystemChain {
    (handling::select_on_mat, marks::measure, marks::show_faults, marks::show_held_tile, marks::hold_camera).chain()
}

fn show_tab(
    (canvas, mat, mat_input): (Res<Canvas>, Res<Mat>, Res<MatInput>),
    table: Res<Table>,
    mut editor: ResMut<Editor<XWing>>,
    mut layout: ResMut<TableLayout>,
    mut tab: ResMut<PositionTab>,
    mut toast: ResMut<Toast>,
) {
    if editor.tab() != Tab::Position {
        return;
    }
    let (mut board, tab) = (Board::new(table.view(), editor.file(), tab.selected), &mut *tab);
    let dropped = editor.show_tab(&mut layout, Tab::Position, |ui| {
        progress::show(ui, &mut board);
        tab.tray.show(ui, &mut board)
    });
    if let Some((tile, at)) = dropped.flatten().filter(|_| mat_input.is_pointed_at()) {
        tile.bring(&mut board, Some(mat.table(at)));
    }
    show_inspector(&mut layout, Dock::TopLeft, tab.selected, |ui| match tab.selected {
        Some(item) => inspector::show(ui, &mut board, item, &gauge(&mat, table.view())),
        None => forces::show(ui, &mut board, &tab.own_squads),
    });
    if !editor.faults().is_empty() && editor.faults().iter().all(|it| it.cause.message == "xwing-squad-size") {
        editor.ask_for(tr!("xw-position-prompt-empty"));
    }
    board.hand_in(&canvas, &mut editor, tab, &mut toast);
}
