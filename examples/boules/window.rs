//! The game in the window: a panel that turns a drop into a throw, and the pieces on the mat.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband::narration::Narrator;
use rangeband::table::panels::TableLayout;
use rangeband::table::panels::layout::Prompt;
use rangeband::table::panels::toast::Toast;
use rangeband::table::panels::top_bar::{GameStatus, Score};
use rangeband::table::{GameUi, MenuCard, Pace, Systems, Table, TableFrame};
use rangeband_core::Seat;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{
    Art, Canvas, Edge, Footprint, Layer, MapColour, Mat, MatInput, Movable, Placed, SceneItem, Snapshot, Surface,
    Token, Tools, mirror_scene,
};
use rangeband_text::tr;
use rangeband_ui::{Button, paint, theme};

use crate::rules;
use crate::rules::{BOULE_WIDTH, Boules, PITCH, SCATTER, Throw};

/// Where the boule that is to be thrown waits.
const CIRCLE: Point = Point::new(150.0, 30.0);

/// What an entity on the mat stands for.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    Jack,
    Boule { owner: Seat, number: u8 },
}

impl SceneItem for Piece {
    type Id = Self;

    fn id(&self) -> Self {
        *self
    }
}

impl Piece {
    fn art(self) -> Art {
        match self {
            Self::Jack => Art::new("boules/jack", BOULE_WIDTH / 2.0),
            Self::Boule { owner, .. } => {
                Art { tint: theme::colour(Boules::seat_tone(owner)), ..Art::new("boules/boule", BOULE_WIDTH) }
            }
        }
    }
}

impl GameUi for Boules {
    const FRAME: TableFrame = TableFrame::Columns { left: 232.0, right: 232.0 };
    const KEYS: &'static [&'static str] = &["move", "pan", "zoom", "fit", "ruler", "bands", "primary", "undo", "save"];

    fn systems() -> Systems {
        Systems {
            on_start: None,
            before_input: None,
            panels: ask_for_throw.into_configs(),
            scene: (list_pieces.pipe(mirror_scene), equip_new_pieces).chain(),
            marks: (draw_bands, name_pieces).chain(),
        }
    }

    fn menu_card() -> MenuCard {
        MenuCard {
            art: "boules/card",
            kind: tr!("boules-kind"),
            colour: theme::GOOD,
            title: tr!("name-boules"),
            players: tr!("boules-players"),
            blurb: tr!("boules-blurb"),
        }
    }

    fn surface(_: &Self) -> Surface {
        let ruler = |length: f64| tr!("boules-length", length = length.round());
        Surface { size: PITCH, bottom: Edge::South, closest: 2.0, backdrop: "mats/earth", ruler: Some(ruler) }
    }

    fn snapshot(view: &Self) -> Snapshot {
        let mut snapshot = Snapshot::of(Self::surface(view));
        for (piece, pose) in on_pitch(view) {
            snapshot.place(piece.art(), pose);
        }
        snapshot
    }

    fn status(view: &Self) -> GameStatus {
        let score = |seat: Seat| Score {
            tone: Self::seat_tone(seat),
            label: tr!("boules-in-hand", player = Self::seat_name(view, seat)),
            figure: view.left[seat.index()].to_string(),
            boxes: None,
            help: tr!("boules-left"),
        };
        GameStatus { scores: vec![score(Seat(0)), score(Seat(1))], ..default() }
    }

    fn pace(_: &Self, _: &rules::Event) -> Pace {
        Pace { seconds: 0.4, suspense: 0.0 }
    }
}

fn pose(at: Point) -> Pose {
    Pose::new(at.x, at.y, 0.0)
}

fn on_pitch(view: &Boules) -> impl Iterator<Item = (Piece, Pose)> {
    let boules =
        view.thrown.iter().map(|boule| (Piece::Boule { owner: boule.owner, number: boule.number }, pose(boule.at)));
    boules.chain([(Piece::Jack, pose(view.jack))])
}

/// A boule is thrown to where it is dropped, and the gold button aims it at the jack.
fn ask_for_throw(
    canvas: Res<Canvas>,
    mat_input: Res<MatInput>,
    mut table: ResMut<Table<Boules>>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
) {
    let Some((seat, ())) = table.decision() else { return };
    let who = Some((Boules::seat_name(table.view(), seat), Boules::seat_tone(seat)));
    layout.prompt(Prompt { who, text: tr!("boules-prompt"), ..default() });
    let at_jack = layout.primary(Button::primary(tr!("boules-aim-at-jack"))).then_some(table.view().jack);
    let dropped = mat_input.dropped.first().map(|(_, pose)| pose.centre());
    if let Some(aim) = dropped.or(at_jack) {
        table.attempt(&canvas, &mut toast, Throw { aim });
    }
}

fn list_pieces(table: Res<Table<Boules>>) -> Vec<Placed<Piece>> {
    let place = |(piece, at)| Placed::at(piece, at).entering_from((piece != Piece::Jack).then_some(pose(CIRCLE)));
    let mut pieces = Vec::from_iter(on_pitch(table.view()).map(place));
    if let Some((owner, ())) = table.decision() {
        let in_hand = Piece::Boule { owner, number: table.view().left[owner.index()] };
        pieces.push(Placed::at(in_hand, pose(CIRCLE)).movable(Some(Movable { turns: false })));
    }
    pieces
}

/// The collider lets the mouse find a piece, and the footprint is what the ruler measures from.
fn equip_new_pieces(mut commands: Commands, pieces: Query<(Entity, &Piece), Added<Piece>>) {
    for (entity, &piece) in &pieces {
        let (art, layer) = (piece.art(), if piece == Piece::Jack { Layer::Miniature } else { Layer::Objective });
        let radius = art.width / 2.0;
        commands.entity(entity).insert((
            MapColour(art.tint),
            art,
            layer.transform(),
            Collider::ball(radius),
            Footprint::circle(radius.into()),
        ));
    }
}

/// The mat's tool for bands shows rings round the jack, one throw's scatter apart.
fn draw_bands(canvas: Res<Canvas>, mat: Res<Mat>, tools: Res<Tools>, table: Res<Table<Boules>>) {
    if tools.bands {
        let (jack, stroke) = (mat.screen(table.view().jack), egui::Stroke::new(1.0, theme::MUTED));
        for band in 1..=3 {
            mat.painter(&canvas).circle_stroke(jack, (band * SCATTER) as f32 * mat.scale(), stroke);
        }
    }
}

/// Screen readers and the window's tests find a piece by its name.
fn name_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table<Boules>>,
    pieces: Query<(&Piece, &Token, &Footprint)>,
) {
    let ui = canvas.ui("pieces");
    for (&piece, token, footprint) in &pieces {
        let name = match piece {
            Piece::Jack => tr!("boules-jack"),
            Piece::Boule { owner, number } => {
                tr!("boules-boule", player = Boules::seat_name(table.view(), owner), number = number)
            }
        };
        paint::describe(&ui, egui::Rect::from_points(&mat.line(footprint.at(token.pose()))), &name, &name);
    }
}
