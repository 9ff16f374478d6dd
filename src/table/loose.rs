//! What each game lends to the free table: its pieces, its templates, and a copy of any position.

use bevy::prelude::{Command, World};
use bevy_egui::egui::Color32;
use rangeband_free_table::limits::fit_text;
use rangeband_free_table::{Cloth, Colour, FreeTable, Layout, Piece};
use rangeband_geometry::{Point, Pose, Template};

use super::{Opening, Staged, Table, Trouble};
use crate::mat::Collage;
use crate::overlay::theme;
use crate::words::{self, Tone, say};

pub trait Loose {
    /// The game's name, and its pieces.
    fn tray() -> Option<(String, Vec<Shelf>)> {
        None
    }

    /// Draws a piece, if its picture is one of this game's.
    fn picture(_: &Piece) -> Option<Collage> {
        None
    }

    fn stencils() -> Vec<Stencil> {
        Vec::new()
    }

    /// What lies on this game's mat just now. It is read from the entities and the view, which hold no secrets.
    fn copy(world: &mut World) -> (Cloth, Vec<Piece>);
}

pub struct Shelf {
    pub title: String,
    pub pieces: Vec<Piece>,
}

impl Shelf {
    pub fn new(title: String, pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self { title, pieces: pieces.into_iter().collect() }
    }
}

/// A template, and the way that it is used.
pub struct Stencil {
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
        (None, _) => say!("free-damage", damage = damage),
        (Some(number), _) => say!("free-number-damage", number = number, damage = damage),
    }
}

/// Leaves the game as it is saved, and sits down at a free table with the same pieces.
pub(super) fn copy_to_free_table<G: Staged>(world: &mut World) {
    let Some(title) = world.get_resource::<Table<G>>().map(|table| G::title(table.scenario())) else { return };
    let (mat, mut pieces) = G::copy(world);
    for piece in &mut pieces {
        (piece.name, piece.label, piece.pose) =
            (fit_text(&piece.name), fit_text(&piece.label), mat.nearest(piece.pose));
    }
    let name = fit_text(&if G::HAS_RULES { say!("free-copy-of", game = title) } else { title });
    match Opening::of_scenario::<FreeTable>(Layout { name, mat, pieces }, None) {
        Ok(opening) => opening.apply(world),
        Err(problems) => world.resource_mut::<Trouble>().0 = problems.first().map(|first| words::cause(&first.cause)),
    }
}
