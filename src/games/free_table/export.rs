//! What each game lends to the free table: its pieces, its templates, and a copy of any position.

use std::sync::{PoisonError, RwLock};

use bevy::prelude::{App, Command, World};
use egui::Color32;
use egui_phosphor::regular as icon;
use rangeband_free_table::limits::fit_text;
use rangeband_free_table::{Colour, FreeTable, Layout, MatSurface, Piece};
use rangeband_geometry::{Point, Pose, Template};
use rangeband_mat::Collage;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::{Button, theme};

use crate::table::{GameStart, GameUi, MenuItem, StartError, Table, add_menu_item};

pub trait FreeTableExport {
    /// The game's name, and its pieces.
    fn tray() -> Option<(String, Vec<TraySection>)> {
        None
    }

    /// Draws a piece, if its picture is one of this game's.
    fn picture(_: &Piece) -> Option<Collage> {
        None
    }

    fn template_tools() -> Vec<TemplateTool> {
        Vec::new()
    }

    /// What lies on this game's mat just now. It is read from the entities and the view, which hold no secrets.
    fn copy(world: &mut World) -> (MatSurface, Vec<Piece>);
}

/// One game's [`FreeTableExport`].
#[derive(Clone, Copy)]
pub struct Lender {
    pub tray: fn() -> Option<(String, Vec<TraySection>)>,
    pub picture: fn(&Piece) -> Option<Collage>,
    pub template_tools: fn() -> Vec<TemplateTool>,
}

/// It is no resource, since the pictures of saved games are drawn on other threads.
static LENDERS: RwLock<Vec<Lender>> = RwLock::new(Vec::new());

pub fn lenders() -> impl Iterator<Item = Lender> {
    LENDERS.read().unwrap_or_else(PoisonError::into_inner).clone().into_iter()
}

pub(in crate::games) fn add_lender<G: FreeTableExport>() {
    let lender = Lender { tray: G::tray, picture: G::picture, template_tools: G::template_tools };
    LENDERS.write().unwrap_or_else(PoisonError::into_inner).push(lender);
}

/// A plugin: puts a game's pieces in the tray, and lets its positions be copied.
pub fn lend_to_free_table<G: GameUi + FreeTableExport>(app: &mut App) {
    add_lender::<G>();
    offer_copy::<G>(app);
}

pub(super) fn offer_copy<G: GameUi + FreeTableExport>(app: &mut App) {
    let button = || Button::new(tr!("free-copy-to")).icon(icon::GRID_FOUR).help(tr!("free-copy-to-help"));
    add_menu_item::<G>(app, MenuItem { button, run: copy_to_free_table::<G> });
}

pub struct TraySection {
    pub title: String,
    pub pieces: Vec<Piece>,
}

impl TraySection {
    pub fn new(title: String, pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self { title, pieces: pieces.into_iter().collect() }
    }
}

/// A template, and the way that it is used.
pub struct TemplateTool {
    /// For the middle of a sentence.
    pub name: String,
    /// A white picture, and how far it is turned clockwise, in degrees.
    pub sign: (&'static str, f32),
    /// `None` for one that has its own edge of the base, as a barrel roll has.
    pub speed: Option<u8>,
    /// Its column and row among the buttons.
    pub cell: (u8, u8),
    /// Lays it for a base of this pose and size, and says where the base ends.
    pub lay: Box<dyn Fn(Pose, Point) -> (Template, Pose) + Send + Sync>,
}

pub fn side_colour(tone: Tone) -> Colour {
    if tone == Tone::Cool { Colour::Cool } else { Colour::Warm }
}

pub fn ink(colour: Colour) -> Color32 {
    match colour {
        Colour::Plain => theme::TEXT,
        Colour::Warm => theme::WARM,
        Colour::Cool => theme::COOL,
        Colour::Red => theme::DANGER,
        Colour::Green => theme::GOOD,
        Colour::Violet => theme::OBJECTIVE,
        Colour::Pink => theme::hex(0xFFA3D1),
        Colour::Cyan => theme::SHIELD,
    }
}

/// A figure's number and its wounds, where it has them.
pub fn figure_label(number: Option<String>, damage: u8) -> String {
    match (number, damage) {
        (number, 0) => number.unwrap_or_default(),
        (None, _) => tr!("free-damage", damage = damage),
        (Some(number), _) => tr!("free-number-damage", number = number, damage = damage),
    }
}

/// Leaves the game as it is saved, and sits down at a free table with the same pieces.
fn copy_to_free_table<G: GameUi + FreeTableExport>(world: &mut World) {
    let Some(title) = world.get_resource::<Table<G>>().map(|table| G::title(table.scenario())) else { return };
    let (mat, mut pieces) = G::copy(world);
    for piece in &mut pieces {
        (piece.name, piece.label, piece.pose) =
            (fit_text(&piece.name), fit_text(&piece.label), mat.nearest(piece.pose));
    }
    let name = fit_text(&if G::HAS_RULES { tr!("free-copy-of", game = title) } else { title });
    match GameStart::of_scenario::<FreeTable>(Layout { name, mat, pieces }) {
        Ok(opening) => opening.apply(world),
        Err(field_faults) => {
            world.resource_mut::<StartError>().0 = field_faults.first().map(|first| text::cause(&first.cause))
        }
    }
}
