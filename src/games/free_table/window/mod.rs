//! The free table in the window: a tray of pieces, what can be done to them, dice, and what is drawn over the mat.

mod choices;
mod panels;
mod scene;
mod to_board;

use std::collections::BTreeMap;

use bevy::prelude::*;
use rangeband_free_table::{self as free, Event, FATHOM, FreeTable, Ground, Layout, PieceId, RANGE_BAND, View};
use rangeband_geometry::{Point, band};
use rangeband_mat::{Edge, MatInput, Snapshot, Surface, mirror_scene};
use rangeband_text::tr;
use rangeband_ui::theme;

use self::choices::Choices;
use self::panels::{dice, roster, selection, tray};
use self::scene::{bands, labels, looks, pieces, riders, templates};
use super::export::{FreeTableExport, offer_copy};
use crate::table;
use crate::table::panels::dice_tray::TUMBLE_SECONDS;
use crate::table::panels::top_bar::GameStatus;
use crate::table::{GameUi, MenuCard, Pace, Systems, TableFrame};
use crate::window::{SoundEffect, language_changed};

type Table = table::Table<FreeTable>;
type PanelContext<'w> = table::PanelContext<'w, FreeTable, Choices, MatInput>;

const FARTHEST_BAND: u8 = 3;

impl GameUi for FreeTable {
    const FRAME: TableFrame = TableFrame::Columns { left: 300.0, right: 300.0 };

    const KEYS: &'static [&'static str] = &[
        "select",
        "free-all",
        "free-move",
        "free-ride",
        "nudge",
        "turn",
        "free-copy",
        "free-lock",
        "free-label",
        "free-remove",
        "pan",
        "zoom",
        "fit",
        "ruler",
        "bands",
        "primary",
        "cancel",
        "undo",
        "save",
    ];

    fn plugin(app: &mut App) {
        offer_copy::<Self>(app);
        to_board::plugin(app);
        app.init_resource::<looks::Looks>().add_systems(bevy::app::Update, rename_pieces.run_if(language_changed));
    }

    fn systems() -> Systems {
        let panels = (
            pieces::put_down,
            selection::show_card,
            roster::show_roster,
            selection::show_prompt,
            dice::show_dice,
            tray::show_tray,
        );
        let marks = (
            bands::draw_bands,
            templates::draw_templates,
            riders::mark_riders,
            labels::label_pieces,
            tray::show_held_piece,
        );
        Systems {
            on_start: Some(on_start.into_configs()),
            // A key moves a piece from where it rests, so quick nudges need that to be up to date.
            before_input: Some(
                (pieces::list_pieces.pipe(mirror_scene), pieces::equip_pieces, pieces::select_arrivals).chain(),
            ),
            panels: panels.chain(),
            scene: (templates::fly_pieces, riders::carry_riders, bands::update_range_bands).chain(),
            marks: marks.chain(),
        }
    }

    fn menu_card() -> MenuCard {
        MenuCard {
            art: "menu/free-table",
            kind: tr!("free-summary"),
            colour: theme::GOLD,
            title: tr!("free-title"),
            players: tr!("free-seat"),
            blurb: tr!("free-blurb"),
        }
    }

    fn surface(view: &View) -> Surface {
        let (backdrop, ruler): (_, fn(f64) -> String) = match view.mat.ground {
            Ground::Space => ("mats/space", in_millimetres),
            Ground::Earth => ("mats/earth", in_fathoms),
        };
        Surface {
            size: Point::new(view.mat.width, view.mat.depth),
            bottom: Edge::South,
            closest: f32::INFINITY,
            backdrop,
            ruler: Some(ruler),
        }
    }

    fn snapshot(view: &View) -> Snapshot {
        let (mut snapshot, mut looks) = (Snapshot::of(Self::surface(view)), looks::Looks::default());
        let mut pieces = Vec::from_iter(view.pieces.iter().map(|(_, piece)| piece));
        pieces.sort_by_key(|piece| piece.tier() as u8);
        for piece in pieces {
            snapshot.place(looks.of(piece), piece.pose);
        }
        snapshot
    }

    fn status(_: &View) -> GameStatus {
        GameStatus::default()
    }

    fn sound_effect(event: &Event) -> Option<SoundEffect> {
        match event {
            Event::Rolled(_) | Event::RolledMore(_) | Event::Rerolled(_) => Some(SoundEffect::Dice),
            Event::Flown { .. } => Some(SoundEffect::Move),
            _ => None,
        }
    }

    fn pace(_: &View, event: &Event) -> Pace {
        match event {
            Event::Flown { .. } => Pace { seconds: 0.45, suspense: 0.0 },
            Event::Rolled(_) | Event::RolledMore(_) | Event::Rerolled(_) => {
                Pace { seconds: TUMBLE_SECONDS + 0.05, suspense: TUMBLE_SECONDS }
            }
            _ => Pace::default(),
        }
    }
}

impl FreeTableExport for FreeTable {
    /// The pieces get new ids, with no gaps between them.
    fn copy(world: &mut World) -> Layout {
        let view = world.resource::<Table>().view();
        let ids = BTreeMap::from_iter(view.pieces.iter().map(|(id, _)| id).zip((0..).map(PieceId)));
        let renumbered = |piece: &free::Piece| free::Piece {
            rides: piece.rides.and_then(|id| ids.get(&id).copied()),
            ..piece.clone()
        };
        let mut decks = view.decks.to_vec();
        for dealt in decks.iter_mut().flat_map(|deck| &mut deck.dealt) {
            dealt.piece = ids.get(&dealt.piece).copied().unwrap_or(dealt.piece);
        }
        Layout {
            mat: view.mat,
            pieces: view.pieces.iter().map(|(_, piece)| renumbered(piece)).collect(),
            decks,
            ..Layout::default()
        }
    }
}

fn on_start(mut commands: Commands, table: Res<Table>) {
    let tray = tray::Tray::filled(table.view());
    commands.insert_resource(Choices::new(tray.dice()));
    commands.insert_resource(tray);
    commands.insert_resource(bands::Focus::default());
    commands.insert_resource(templates::TemplateTools::default());
    commands.insert_resource(pieces::IsLaid(false));
}

fn rename_pieces(mut commands: Commands, table: Option<Res<Table>>) {
    commands.insert_resource(looks::Looks::default());
    commands.insert_resource(templates::TemplateTools::default());
    table.inspect(|table| commands.insert_resource(tray::Tray::filled(table.view())));
}

fn in_millimetres(length: f64) -> String {
    let range = band(length, RANGE_BAND);
    // Rounding up keeps a length from reading as if it were in the band before.
    let length = tr!("xw-millimetres", length = ((length - 1e-6) * 10.0).ceil().abs() / 10.0);
    if range <= FARTHEST_BAND { tr!("xw-ruler", length = length, range = range) } else { length }
}

fn in_fathoms(length: f64) -> String {
    tr!("pw-fathoms", length = (length / FATHOM * 100.0).round() / 100.0)
}
