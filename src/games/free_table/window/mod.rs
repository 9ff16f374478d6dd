//! The free table in the window: a tray of pieces, what can be done to them, dice, and what is drawn over the mat.

mod bands;
mod dice;
mod dock;
mod labels;
mod looks;
mod pieces;
mod templates;
mod tray;

use bevy::prelude::*;
use rangeband_free_table::{self as free, Cloth, Event, FATHOM, FreeTable, Ground, PieceId, Pool, RANGE_BAND, View};
use rangeband_geometry::{Point, band};

use crate::mat::{Hand, Snapshot, Surface};
use crate::overlay::dice_tray::TUMBLE_SECONDS;
use crate::overlay::theme;
use crate::overlay::top_bar::Standing;
use crate::table::loose::Loose;
use crate::table::{self, Pace, Poster, Staged, Systems};
use crate::window::{Cue, language_changed};
use crate::words::say;

type Table = table::Table<FreeTable>;
type Desk<'w> = table::Desk<'w, FreeTable, Choices, Hand>;

const FARTHEST_BAND: u8 = 3;

/// What the player has chosen and not yet done.
#[derive(Resource)]
struct Choices {
    /// The template that lies against the selection, and the one that is pointed at.
    laid: Option<usize>,
    pointed: Option<usize>,
    /// The edge that it lies against, in quarter turns clockwise from the front.
    edge: u8,
    /// The selection that it was laid for.
    selection: Vec<PieceId>,
    /// The label being typed.
    label: Option<String>,
    dice: Pool,
}

impl Staged for FreeTable {
    const COLUMNS: [f32; 2] = [392.0, 392.0];

    const KEYS: &'static [&'static str] = &[
        "select",
        "free-all",
        "free-move",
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
        app.init_resource::<looks::Looks>()
            .init_resource::<templates::Stencils>()
            .add_systems(bevy::app::Update, rename_pieces.run_if(language_changed));
    }

    fn systems() -> Systems {
        let decide = (pieces::put_down, tray::choose_mat, tray::show_tray, dock::show_dock, dice::show_dice);
        let marks = (bands::draw_bands, templates::draw_templates, labels::label_pieces, tray::show_held_piece);
        Systems {
            sit_down: sit_down.into_configs(),
            // The hand moves a piece from where it rests, so quick nudges need that to be up to date.
            before_hand: Some(pieces::set_out_pieces.into_configs()),
            decide: decide.chain(),
            arrange: (templates::fly_pieces, bands::update_range_bands).chain(),
            mark: marks.chain(),
        }
    }

    fn poster() -> Poster {
        Poster {
            art: "menu/free-table",
            kind: say!("free-summary"),
            colour: theme::GOLD,
            title: say!("free-title"),
            players: say!("free-seat"),
            blurb: say!("free-blurb"),
        }
    }

    fn surface(view: &View) -> Surface {
        let (backdrop, ruler): (_, fn(f64) -> String) = match view.mat.ground {
            Ground::Space => ("mats/space", in_millimetres),
            Ground::Earth => ("mats/earth", in_fathoms),
        };
        Surface { size: Point::new(view.mat.width, view.mat.depth), turned: false, backdrop, ruler: Some(ruler) }
    }

    fn snapshot(view: &View) -> Snapshot {
        let (mut snapshot, mut looks) = (Snapshot::of(Self::surface(view)), looks::Looks::default());
        let mut pieces = Vec::from_iter(view.pieces.iter().map(|(_, piece)| piece));
        pieces.sort_by_key(|piece| piece.tier() as u8);
        pieces.into_iter().for_each(|piece| snapshot.place(looks.of(piece), piece.pose));
        snapshot
    }

    fn is_sweeping(command: &free::Command) -> bool {
        matches!(command, free::Command::Remove(pieces) if pieces.len() > 1)
    }

    fn standing(_: &View) -> Standing {
        Standing::default()
    }

    fn cue(event: &Event) -> Option<Cue> {
        match event {
            Event::Rolled(_) => Some(Cue::Dice),
            Event::Flown { .. } => Some(Cue::Move),
            _ => None,
        }
    }

    fn pace(_: &View, event: &Event) -> Pace {
        match event {
            Event::Flown { .. } => Pace { seconds: 0.45, suspense: 0.0 },
            Event::Rolled(_) => Pace { seconds: TUMBLE_SECONDS + 0.05, suspense: TUMBLE_SECONDS },
            _ => Pace::default(),
        }
    }

    fn has_hint(_: &View, (): &()) -> bool {
        false
    }
}

impl Loose for FreeTable {
    fn copy(world: &mut World) -> (Cloth, Vec<free::Piece>) {
        let view = world.resource::<Table>().view();
        (view.mat, view.pieces.iter().map(|(_, piece)| free::Piece::clone(piece)).collect())
    }
}

fn sit_down(mut commands: Commands, table: Res<Table>) {
    let dice = Pool([3, 2, 0]);
    commands.insert_resource(Choices { laid: None, pointed: None, edge: 0, selection: Vec::new(), label: None, dice });
    commands.insert_resource(tray::Tray::filled(table.view()));
    commands.insert_resource(bands::Focus::default());
    commands.insert_resource(pieces::IsLaid(false));
}

fn rename_pieces(mut commands: Commands, table: Option<Res<Table>>) {
    commands.insert_resource(templates::Stencils::default());
    table.inspect(|table| commands.insert_resource(tray::Tray::filled(table.view())));
}

fn in_millimetres(length: f64) -> String {
    let range = band(length, RANGE_BAND);
    // Rounding up keeps a length from reading as if it were in the band before.
    let length = say!("xw-millimetres", length = ((length - 1e-6) * 10.0).ceil().abs() / 10.0);
    if range <= FARTHEST_BAND { say!("xw-ruler", length = length, range = range) } else { length }
}

fn in_fathoms(length: f64) -> String {
    say!("pw-fathoms", length = (length / FATHOM * 100.0).round() / 100.0)
}
