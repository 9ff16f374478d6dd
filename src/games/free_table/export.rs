//! What each game lends to the free table: its pieces, its templates, and a copy of any position.

use std::sync::{Arc, PoisonError, RwLock};

use bevy::prelude::{App, Command, World};
use egui::Color32;
use egui_phosphor::regular as icon;
use rangeband_core::{Game, Seat};
use rangeband_free_table::limits::{fit_prose, fit_text};
use rangeband_free_table::{Card, CardState, Colour, Deck, FreeTable, Ground, Layout, Piece, Pool, StandsFor};
use rangeband_geometry::{Point, Pose, Template};
use rangeband_mat::Collage;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::{Button, theme};

use super::forces::Force;
use crate::table::{GameStart, GameUi, MenuItem, StartError, Table, add_menu_item, copy_position};

/// Opens a table of one game's pieces on its analysis board, or says why that cannot be done.
pub type ToBoard = fn(&Layout) -> Result<GameStart, String>;

pub trait FreeTableExport {
    const TO_BOARD: Option<ToBoard> = None;

    fn tray() -> Option<GameTray> {
        None
    }

    /// The shipped forces and the player's own, as their files are just now.
    fn forces() -> Vec<Force> {
        Vec::new()
    }

    /// The words of a shipped card, in the present language.
    fn card_face(_id: &str) -> Option<CardFace> {
        None
    }

    /// Draws a piece, if its picture is one of this game's.
    fn picture(_: &Piece) -> Option<Collage> {
        None
    }

    /// Its miniature alone, for a piece whose base would crowd its card.
    fn portrait(_: &Piece) -> Option<Collage> {
        None
    }

    fn template_tools() -> Vec<TemplateTool> {
        Vec::new()
    }

    /// What lies on this game's mat just now. It is read from the entities and the view, which hold no secrets.
    fn copy(world: &mut World) -> Layout;
}

/// One game's [`FreeTableExport`].
#[derive(Clone, Copy)]
pub struct Lender {
    pub game: &'static str,
    pub tray: fn() -> Option<GameTray>,
    pub forces: fn() -> Vec<Force>,
    pub card_face: fn(&str) -> Option<CardFace>,
    pub picture: fn(&Piece) -> Option<Collage>,
    pub portrait: fn(&Piece) -> Option<Collage>,
    pub template_tools: fn() -> Vec<TemplateTool>,
    pub to_board: Option<ToBoard>,
}

/// It is no resource, since the pictures of saved games are drawn on other threads.
static LENDERS: RwLock<Vec<Lender>> = RwLock::new(Vec::new());

pub fn lenders() -> impl Iterator<Item = Lender> {
    LENDERS.read().unwrap_or_else(PoisonError::into_inner).clone().into_iter()
}

pub(in crate::games) fn add_lender<G: Game + FreeTableExport>() {
    let lender = Lender {
        game: G::ID,
        forces: G::forces,
        card_face: G::card_face,
        tray: G::tray,
        picture: G::picture,
        portrait: G::portrait,
        template_tools: G::template_tools,
        to_board: G::TO_BOARD,
    };
    LENDERS.write().unwrap_or_else(PoisonError::into_inner).push(lender);
}

/// A plugin: puts a game's pieces in the tray, and lets its positions be copied.
pub fn lend_to_free_table<G: GameUi + FreeTableExport>(app: &mut App) {
    add_lender::<G>();
    offer_copy::<G>(app);
}

pub(super) fn offer_copy<G: GameUi + FreeTableExport>(app: &mut App) {
    let button = || Button::new(tr!("free-copy-to")).icon(icon::GRID_FOUR).help(tr!("free-copy-to-help"));
    add_menu_item::<G>(app, MenuItem { button, run: |world| copy_position::<G>(world, copy_to_free_table::<G>) });
}

/// A game's part of the tray.
pub struct GameTray {
    pub name: String,
    pub sections: Vec<TraySection>,
    pub decks: Vec<Deck>,
    /// The words on the button that loads one of its forces, if it has any.
    pub load: Option<String>,
    /// The dice and the mat that it is usually played with.
    pub dice: Pool,
    pub ground: Ground,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardFace {
    pub name: String,
    pub text: String,
    /// A small picture of its kind, and the tint for that.
    pub sign: Option<(&'static str, Color32)>,
}

/// A card of this game. It carries its text only if that is not the shipped card's, which follows the language.
pub fn card<G: FreeTableExport>(id: String, name: &str, text: &str) -> Card {
    let is_shipped = G::card_face(&id).is_some_and(|face| face.text == text);
    let text = if is_shipped { String::new() } else { fit_prose(&text::plain(text)) };
    Card { id: fit_prose(&id), name: fit_text(name), text, state: CardState::Ready }
}

pub fn stands_for<G: Game>(id: String, side: Option<Seat>) -> Option<Arc<StandsFor>> {
    Some(Arc::new(StandsFor { game: G::ID.to_owned(), id: fit_prose(&id), side: side.map(|seat| seat.0) }))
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

/// Lays a template for a base of this pose and size, and says where the base ends. A stop has no template.
pub type Lay = Box<dyn Fn(Pose, Point) -> Option<(Template, Pose)> + Send + Sync>;

/// A template, and the way that it is used.
pub struct TemplateTool {
    /// What a dial calls it.
    pub id: String,
    /// For the middle of a sentence.
    pub name: String,
    /// A white picture, and how far it is turned clockwise, in degrees.
    pub sign: (&'static str, f32),
    /// `None` for one that has its own edge of the base, as a barrel roll has.
    pub speed: Option<u8>,
    /// Its column from the left and its row from the bottom, among the buttons. Empty columns are left out.
    pub cell: (u8, u8),
    /// Whether it is offered to a piece that does not have it on its dial.
    pub is_common: bool,
    pub lay: Lay,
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

/// Leaves the game as it is saved, and sits down at a free table with the same pieces.
fn copy_to_free_table<G: GameUi + FreeTableExport>(world: &mut World) {
    let Some(title) = world.get_resource::<Table<G>>().map(|table| G::title(table.scenario())) else { return };
    let mut layout = G::copy(world);
    let mat = layout.mat;
    for piece in &mut layout.pieces {
        (piece.name, piece.label, piece.pose) =
            (fit_text(&piece.name), fit_text(&piece.label), mat.nearest(piece.pose));
    }
    let name = fit_text(&if G::HAS_RULES { tr!("free-copy-of", game = title) } else { title });
    match GameStart::of_scenario::<FreeTable>(Layout { name, ..layout }) {
        Ok(opening) => opening.apply(world),
        Err(field_faults) => {
            world.resource_mut::<StartError>().0 = field_faults.first().map(|first| text::cause(&first.cause))
        }
    }
}
