//! The left column: every game's pieces, and the choice of mat.

use bevy::prelude::{Res, ResMut, Resource};
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, CursorIcon, Id, Key, LayerId, Order, PointerButton, Pos2, Rect, Response, ScrollArea, Ui,
    UiBuilder, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;
use rangeband_free_table::{Command, Event, Ground, MatSurface, Piece, Tier, View};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Canvas, Mat};
use rangeband_text::tr;
use rangeband_ui::layout::row;
use rangeband_ui::theme::{self, MUTED, RAISED, TEXT};
use rangeband_ui::{Button, art, focus, paint};

use crate::games::free_table::export::{TraySection, ink, lenders};
use crate::games::free_table::text;
use crate::games::free_table::window::PanelContext;
use crate::games::free_table::window::scene::looks::Looks;

const ACROSS: usize = 4;
const TILE_HEIGHT: f32 = 92.0;
const GAP: f32 = 6.0;
/// How many steps each way from the middle a free spot is looked for.
const SEARCH: i8 = 6;

#[derive(Resource)]
pub struct Tray {
    games: Vec<(String, Vec<TraySection>)>,
    open: usize,
    /// What is being dragged out, and where it is.
    held: Option<(Piece, Pos2)>,
}

impl Tray {
    /// It opens at the game whose pieces are on the table.
    pub fn filled(view: &View) -> Self {
        let games = Vec::from_iter(lenders().filter_map(|game| (game.tray)()));
        let first = view.pieces.iter().next().map(|(_, piece)| &piece.picture);
        let has_first = |section: &TraySection| section.pieces.iter().any(|piece| Some(&piece.picture) == first);
        let open = games.iter().position(|(_, sections)| sections.iter().any(has_first)).unwrap_or(0);
        Self { games, open, held: None }
    }
}

pub fn choose_mat(mut context: PanelContext) {
    let (ui, now) = (context.canvas.ui("mats"), context.view().mat);
    let room = paint::titled_panel(ui.painter(), context.layout.take_left_foot(98.0), &tr!("mat"), "");
    let grounds = [(Ground::Space, icon::PLANET), (Ground::Earth, icon::MOUNTAINS)];
    for ((ground, sign), slot) in grounds.into_iter().zip(paint::columns(room, 2, GAP)) {
        let key = text::ground_key(ground);
        let button = Button::new(tr!(&format!("free-mat-{key}"))).note(tr!(&format!("free-mat-{key}-note")));
        if button.icon(sign).chosen(ground == now.ground).clicked(&ui, slot) && ground != now.ground {
            // The mat keeps its size if pieces lie beyond the usual one.
            let fits = context.view().check(&Event::Spread(MatSurface::usual(ground))).is_ok();
            context.play(Command::Spread(if fits { MatSurface::usual(ground) } else { MatSurface { ground, ..now } }));
        }
    }
}

pub fn show_tray(mut context: PanelContext, mat: Res<Mat>, mut tray: ResMut<Tray>, mut looks: ResMut<Looks>) {
    let (mut ui, tray) = (context.canvas.ui("tray"), &mut *tray);
    let mut room = paint::titled_panel(ui.painter(), context.layout.left, &tr!("free-tray"), &tr!("free-tray-note"));
    let tabs = paint::columns(paint::cut_top(&mut room, 36.0, GAP), tray.games.len(), GAP);
    for (index, ((name, _), slot)) in tray.games.iter().zip(tabs).enumerate() {
        if Button::new(name).chosen(index == tray.open).clicked(&ui, slot) {
            tray.open = index;
        }
    }
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
    ui.spacing_mut().item_spacing.y = GAP;
    let (was_held, mut taken) = (tray.held.take(), None);
    ScrollArea::vertical().id_salt(tray.open).auto_shrink(false).show(&mut ui, |ui| {
        for section in tray.games.get(tray.open).into_iter().flat_map(|(_, sections)| sections) {
            let heading = row(ui, 22.0).left_bottom() + vec2(4.0, -8.0);
            paint::caption(ui.painter(), heading, Align2::LEFT_CENTER, &section.title, MUTED);
            for pieces in section.pieces.chunks(ACROSS) {
                let strip = row(ui, TILE_HEIGHT);
                let slots = paint::columns(strip, ACROSS, GAP).filter(|_| ui.is_rect_visible(strip));
                for (piece, slot) in pieces.iter().zip(slots) {
                    let tile = show_tile(ui, slot, piece, &mut looks);
                    if tile.clicked() {
                        taken = Some((piece.clone(), free_spot(context.view(), piece, mat.table(mat.rect.center()))));
                    } else if tile.dragged_by(PointerButton::Primary) {
                        tray.held = tile.interact_pointer_pos().map(|at| (piece.clone(), at));
                    }
                }
            }
        }
    });
    let (is_cancelled, pointer) = ui.input(|input| (input.key_down(Key::Escape), input.pointer.latest_pos()));
    let dropped = was_held.filter(|_| tray.held.is_none() && !is_cancelled);
    let dropped =
        dropped.map(|(piece, last)| (piece, pointer.unwrap_or(last))).filter(|(_, at)| mat.rect.contains(*at));
    if let Some((piece, at)) = taken.or(dropped.map(|(piece, at)| (piece, mat.table(at)))) {
        let pose = context.view().mat.nearest(Pose::new(at.x, at.y, piece.pose.heading));
        context.play(Command::Add(vec![Piece { pose, ..piece }]));
    }
}

fn show_tile(ui: &Ui, slot: Rect, piece: &Piece, looks: &mut Looks) -> Response {
    // Several pieces share a name, so a tile is known by its row and column.
    let id = ui.next_auto_id().with(slot.left() as i32);
    let (painter, tile) = (ui.painter(), focus::interact(ui, slot, id));
    tile.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &piece.name));
    let tint = if piece.colour == Default::default() { RAISED } else { ink(piece.colour) };
    paint::card(painter, slot, tint, tile.hovered(), tile.dragged());
    let (centre, turn) = (slot.center_top() + vec2(0.0, 32.0), piece.pose.heading.to_radians() as f32);
    let width = if piece.tier() == Tier::Marker { 40.0 } else { 52.0 };
    art::draw_turned(painter, &looks.of(piece).source, centre, width, turn, Color32::WHITE);
    let mut name = LayoutJob::simple(piece.name.clone(), theme::medium(12.0), TEXT, slot.width() - 4.0);
    (name.halign, name.wrap.max_rows) = (Align::Center, 2);
    let name = painter.layout_job(name);
    painter.galley(slot.center_bottom() - vec2(0.0, 18.0 + name.size().y / 2.0), name, TEXT);
    tile.on_hover_cursor(CursorIcon::Grab)
}

/// The nearest spot where the piece covers no other, boards aside.
fn free_spot(view: &View, piece: &Piece, middle: Point) -> Point {
    let (span, steps) = (piece.shape.span(), || (-SEARCH..=SEARCH).map(f64::from));
    let mut spots = Vec::from_iter(steps().flat_map(|y| steps().map(move |x| Point::new(-x, y) * (span * 1.5))));
    spots.sort_by(|a, b| a.length().total_cmp(&b.length()));
    let others = Vec::from_iter(view.pieces.iter().map(|(_, other)| other).filter(|other| other.tier() != Tier::Board));
    let is_clear = |at: Point, other: &Piece| other.pose.centre().distance(at) > 0.7 * (span + other.shape.span());
    let is_free = |&at: &Point| view.mat.holds(at) && others.iter().all(|other| is_clear(at, other));
    spots.into_iter().map(|step| middle + step).find(is_free).unwrap_or(middle)
}

/// At the size that it will have on the mat.
pub fn show_held_piece(canvas: Res<Canvas>, mat: Res<Mat>, tray: Res<Tray>, mut looks: ResMut<Looks>) {
    let Some((piece, at)) = &tray.held else { return };
    let (look, painter) = (looks.of(piece), canvas.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("held"))));
    let tint = Color32::WHITE.gamma_multiply(if mat.rect.contains(*at) { 1.0 } else { 0.7 });
    art::draw_turned(&painter, &look.source, *at, look.width * mat.scale(), mat.turn(piece.pose.heading), tint);
    canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);
}
