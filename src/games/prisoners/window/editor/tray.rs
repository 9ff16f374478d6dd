//! The tray, from which pieces are dragged or clicked on to the mat.

use std::sync::Arc;

use egui::{Color32, CursorIcon, Painter, PointerButton, Ui, Vec2};
use rangeband_core::same_word;
use rangeband_geometry::Point;
use rangeband_prisoners::{Keyword, Library, Profile, Rules, Side, TerrainKind};
use rangeband_text::{name_of, tr};

use rangeband_ui::{Text, art, clickable, layout, paint, space};

use super::Board;
use super::progress::choose_side;
use crate::games::prisoners::text;
use crate::games::prisoners::window::colour;
use crate::games::prisoners::window::panels::profile;
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::kit::{cage_ring, terrain_picture};
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::table::editor::form::{self, CONTROL};
use crate::table::editor::tiles;

const NAMED: f32 = 58.0;
const BARE: f32 = 38.0;

#[derive(Clone)]
pub enum Tile {
    Model(Side, Arc<Profile>),
    Cage(Side),
    Terrain(Arc<TerrainKind>),
}

pub struct Tray {
    pub side: Side,
    /// The list that was chosen for each side, in place of its company's own.
    lists: [Option<String>; 2],
}

impl Default for Tray {
    fn default() -> Self {
        Self { side: Side::South, lists: [None, None] }
    }
}

impl Tile {
    fn words(&self) -> (String, String) {
        match self {
            Self::Model(_, it) => {
                let figures = profile::statistics(it).map(|(name, figure)| format!("{name} {figure}"));
                (name_of(&it.name), format!("{} · {}", text::rank_name(it.rank), figures.join(" · ")))
            }
            Self::Cage(side) => (tr!("pe-cage-for", side = text::side_name(*side)), String::new()),
            Self::Terrain(kind) => (text::terrain_name(kind), profile::traits(kind)),
        }
    }

    pub fn radius(&self, rules: &Rules) -> f64 {
        let diameter = match self {
            Self::Model(_, profile) if profile.is(Keyword::Large) => rules.large_base,
            Self::Model(..) => rules.normal_base,
            Self::Cage(_) => rules.cage_diameter,
            Self::Terrain(kind) => kind.diameter,
        };
        diameter / 2.0
    }

    pub fn paint(&self, painter: &Painter, disc: Disc) {
        let draw = |picture: &str| art::draw(painter, picture, disc.centre, 2.07 * disc.radius);
        match self {
            Self::Model(side, profile) => {
                Miniature { profile, side: *side, life: None }.draw(painter, disc, Color32::WHITE)
            }
            Self::Cage(side) => {
                ["prisoners/cage/floor", "prisoners/cage/bars", cage_ring(*side)].into_iter().for_each(draw)
            }
            Self::Terrain(kind) => draw(terrain_picture(kind)),
        }
    }

    /// Puts it on the table, at this spot or else at a free one, and selects it.
    pub fn bring(&self, board: &mut Board, at: Option<Point>) {
        match self {
            Self::Model(side, profile) => board.add_model(*side, profile, at),
            Self::Cage(side) => board.add_cage(*side, at),
            Self::Terrain(kind) => board.add_terrain(kind, at),
        }
    }
}

/// Each list's id and name. A shipped one is called after its ready-made company.
pub fn lists(library: &Library) -> Vec<(String, String)> {
    let mut lists = Vec::<(String, String)>::new();
    for Profile { list, .. } in Library::shipped().profiles.iter().chain(&library.profiles).map(Arc::as_ref) {
        if lists.iter().all(|it| !same_word(&it.0, list)) {
            lists.push((list.clone(), name_of(library.company(list).map_or(list, |ready| &ready.company.name))));
        }
    }
    lists
}

impl Tray {
    pub fn show(&mut self, ui: &mut Ui, board: &mut Board) {
        layout::rule(ui);
        layout::line(ui, CONTROL, |ui| {
            ui.add(Text::caption(tr!("pe-tray")));
            self.side = choose_side(ui, &tr!("pe-tray"), self.side).unwrap_or(self.side);
        });
        let (side, library) = (self.side, board.file.library(board.library));
        let (lists, chosen) = (lists(&library), &mut self.lists[side.index()]);
        let own = board.view.models_of(side).next().map(|model| &model.profile.list);
        let wanted = chosen.as_ref().or(own).and_then(|id| lists.iter().position(|it| same_word(&it.0, id)));
        let mut list = lists[wanted.unwrap_or(side.index())].0.clone();
        if form::drop_down(ui, &tr!("pe-list"), f32::INFINITY, &mut list, lists) {
            *chosen = Some(list.clone());
        }
        let profiles = library.profiles.into_iter().filter(|profile| same_word(&profile.list, &list));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
            show_tiles(ui, board, &Vec::from_iter(profiles.map(|it| Tile::Model(side, it))), true);
            show_tiles(ui, board, &ground(board, &[side]), false);
        });
    }
}

/// A cage for each of these sides, and each kind of terrain.
pub fn ground(board: &Board, sides: &[Side]) -> Vec<Tile> {
    let mut kinds = Vec::from_iter(board.view.terrain_kinds.iter().cloned());
    kinds.sort_by_key(|kind| board.library.terrain.iter().position(|it| it.id == kind.id).unwrap_or(usize::MAX));
    sides.iter().copied().map(Tile::Cage).chain(kinds.into_iter().map(Tile::Terrain)).collect()
}

pub fn show_tiles(ui: &mut Ui, board: &mut Board, tiles: &[Tile], is_named: bool) {
    let (across, height) = if is_named { (4, NAMED) } else { (6, BARE) };
    for (tile, rect) in tiles.iter().zip(tiles::cells(ui, tiles.len(), across, height)) {
        let (name, note) = tile.words();
        let response = clickable(ui, rect, &tr!("pe-add", piece = &name), true).on_hover_cursor(CursorIcon::Grab);
        paint::tooltip(&response, &name, &note);
        let (painter, tint) = (ui.painter(), if let Tile::Model(side, _) = tile { Some(colour(*side)) } else { None });
        tiles::draw_ground(painter, rect, tint, response.hovered());
        let picture = if is_named { rect.with_max_y(rect.bottom() - 13.0) } else { rect };
        tile.paint(painter, Disc::within(picture.shrink(if is_named { 5.5 } else { 4.0 })));
        if is_named {
            tiles::draw_name(painter, rect, &name);
        }
        if response.dragged_by(PointerButton::Primary) {
            board.held = response.interact_pointer_pos().map(|at| (tile.clone(), at));
        } else if response.clicked() {
            tile.bring(board, None);
        }
    }
}
