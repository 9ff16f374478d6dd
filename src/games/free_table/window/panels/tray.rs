//! The tray: every game's pieces, decks and forces, and the choice of mat.

use bevy::prelude::{Res, ResMut, Resource};
use egui::text::LayoutJob;
use egui::{Align, Color32, CursorIcon, Id, Key, LayerId, Order, PointerButton, Pos2, Rect, Response, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::{Colour, Command, Deck, Ground, MatSurface, Piece, Pool, Tier, View};

use rangeband_mat::{Canvas, Mat};
use rangeband_text::{name_of, tr};
use rangeband_ui::layout::{self, button_column, choice_row};
use rangeband_ui::theme::{self, RAISED, TEXT};
use rangeband_ui::{Button, Card, Text, art, clicks, paint, space};

use super::SLIM;
use super::force_list::ForceList;
use super::placing::{placed, spread, taken};
use crate::games::free_table::export::{GameTray, Lender, ink, lenders};
use crate::games::free_table::forces::{Muster, bring};
use crate::games::free_table::text;
use crate::games::free_table::window::scene::looks::Looks;
use crate::games::free_table::window::scene::riders;
use crate::games::free_table::window::{PanelContext, Table};
use crate::table::panels::{Dock, Floating};

const PIECES: Tiles = Tiles { across: 3, picture: 46.0, name: 30.0 };
/// They are taken all through a game, so they must all be in sight at once.
const TOKENS: Tiles = Tiles { across: 7, picture: 29.0, name: 0.0 };
const TILE_MARGIN: f32 = 3.0;

/// How many tiles a row has, and the heights of their parts.
#[derive(Clone, Copy)]
struct Tiles {
    across: usize,
    picture: f32,
    name: f32,
}

#[derive(Resource)]
pub struct Tray {
    games: Vec<(Lender, GameTray)>,
    open: usize,
    /// What is being dragged out, and where it is.
    held: Option<(Piece, Pos2)>,
    loading: Option<ForceList>,
}

#[derive(Debug, PartialEq)]
pub enum Answer {
    Take(Piece),
    Drag(Piece, Pos2),
    Deck(Deck),
    Load,
    Spread(Ground),
}

impl Tray {
    /// It opens at the game whose pieces are on the table.
    pub fn filled(view: &View) -> Self {
        let games = Vec::from_iter(lenders().filter_map(|lender| Some((lender, (lender.tray)()?))));
        let game_of = |piece: &Piece| match &piece.stands_for {
            Some(origin) => games.iter().position(|(lender, _)| lender.game == origin.game),
            None => games.iter().position(|(lender, _)| (lender.picture)(piece).is_some()),
        };
        let open = view.pieces.iter().find_map(|(_, piece)| game_of(piece)).unwrap_or(0);
        Self { games, open, held: None, loading: None }
    }

    /// Those of the game that it is open at.
    pub fn dice(&self) -> Pool {
        self.games.get(self.open).map_or(Pool([0, 0, 1]), |(_, game)| game.dice)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, ground: Ground, looks: &mut Looks) -> Option<Answer> {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
        choice_row(ui, SLIM, &mut self.open, self.games.iter().map(|(_, game)| Button::new(&game.name)).enumerate());
        let (_, game) = self.games.get(self.open)?;
        let load = game.load.iter().map(|load| (Answer::Load, Button::new(load).icon(icon::USERS_THREE).height(SLIM)));
        let mut answer = button_column(ui, load);
        layout::scrolling(ui, &game.name, |ui| {
            for section in &game.sections {
                ui.add(Text::caption(&section.title));
                let is_tokens = section.pieces.iter().all(|piece| piece.tier() == Tier::Marker);
                let tiles = if is_tokens { TOKENS } else { PIECES };
                for pieces in section.pieces.chunks(tiles.across) {
                    answer = answer.take().or(show_row(ui, pieces, tiles, looks));
                }
            }
            let deck = |deck: &Deck| Button::new(name_of(&deck.name)).icon(icon::CARDS).height(SLIM);
            let deck = button_column(ui, game.decks.iter().map(|it| (it, deck(it)))).cloned();
            ui.add(Text::caption(tr!("mat")));
            let mats = [(Ground::Space, icon::PLANET), (Ground::Earth, icon::MOUNTAINS)].map(|(ground, sign)| {
                let id = format!("free-mat-{}", text::ground_key(ground));
                (ground, Button::new(tr!(&id)).icon(sign).help(tr!(&format!("{id}-note"))))
            });
            let mut chosen = ground;
            let spread = choice_row(ui, SLIM, &mut chosen, mats).then_some(Answer::Spread(chosen));
            answer.or(deck.map(Answer::Deck)).or(spread)
        })
    }
}

fn show_row(ui: &mut Ui, pieces: &[Piece], tiles: Tiles, looks: &mut Looks) -> Option<Answer> {
    let size = vec2(ui.available_width(), tiles.picture + tiles.name + 2.0 * TILE_MARGIN);
    // The rows next to those in sight are laid out too, so that the keyboard can reach them.
    if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size).expand(size.y * 1.5)) {
        ui.allocate_space(size);
        return None;
    }
    let mut answer = None;
    layout::columns(ui, tiles.across, space::TINY, |place, ui| {
        let Some(piece) = pieces.get(place) else { return };
        let tile = ui.push_id((place, std::ptr::from_ref(piece)), |ui| show_tile(ui, piece, tiles, looks)).inner;
        if tile.dragged_by(PointerButton::Primary) {
            answer = tile.interact_pointer_pos().map(|at| Answer::Drag(piece.clone(), at));
        } else if tile.clicked() {
            answer = Some(Answer::Take(piece.clone()));
        }
    });
    answer
}

fn show_tile(ui: &mut Ui, piece: &Piece, tiles: Tiles, looks: &mut Looks) -> Response {
    let tint = if piece.colour == Colour::Plain { RAISED } else { ink(piece.colour) };
    let tile = Card::button(&piece.name, true).tint(tint).margin(TILE_MARGIN).show(ui, |ui, _| {
        let (area, turn) = (layout::row(ui, tiles.picture + tiles.name), piece.pose.heading.to_radians() as f32);
        let (picture, name) = area.split_top_bottom_at_y(area.top() + tiles.picture);
        let look = looks.sized(piece, tiles.picture);
        art::draw_turned(ui.painter(), &look.source, picture.center(), look.width, turn, Color32::WHITE);
        if tiles.name > 0.0 {
            let mut words = LayoutJob::simple(piece.name.clone(), theme::medium(12.0), TEXT, name.width());
            (words.halign, words.wrap.max_rows) = (Align::Center, 2);
            let words = ui.painter().layout_job(words);
            ui.painter().galley(name.center() - vec2(0.0, words.size().y / 2.0), words, TEXT);
        }
    });
    clicks::take_every_click(&tile.response);
    if tiles.name == 0.0 {
        paint::tooltip(&tile.response, &piece.name, "");
    }
    tile.response.on_hover_cursor(CursorIcon::Grab)
}

pub fn show_tray(mut context: PanelContext, mat: Res<Mat>, mut tray: ResMut<Tray>, mut looks: ResMut<Looks>) {
    let (view, was_held) = (context.view().clone(), tray.held.take());
    let panel = Floating::new("free-tray", Dock::TopRight).margin(space::SMALL).titled(Text::caption(tr!("free-tray")));
    let answer = context.layout.show(panel, |ui| tray.show(ui, view.mat.ground, &mut looks)).flatten();
    let (is_cancelled, pointer) = context.canvas.ctx.input(|it| (it.key_down(Key::Escape), it.pointer.latest_pos()));
    let command = match (answer, was_held) {
        (Some(Answer::Drag(piece, at)), _) => return tray.held = Some((piece, at)),
        (_, Some((piece, last))) => {
            let at =
                Some(pointer.unwrap_or(last)).filter(|&at| !is_cancelled && is_over_table(&context.canvas.ctx, at));
            at.map(|at| Command::Add(vec![riders::settled(&view, placed(&view, piece, mat.table(at)), None)]))
        }
        (Some(Answer::Take(piece)), _) => {
            Some(Command::Add(vec![taken(&view, piece, &context.preview.selection.ids, mat.table(mat.clear.center()))]))
        }
        (Some(Answer::Deck(deck)), _) => {
            Some(Command::Bring { name: deck.name.clone(), pieces: Vec::new(), deck: Some(deck) })
        }
        (Some(Answer::Spread(ground)), _) => Some(Command::Spread(spread(&view, ground))),
        (Some(Answer::Load), _) => {
            let (lender, game) = &tray.games[tray.open];
            let title = game.load.clone().unwrap_or_default();
            tray.loading = Some(ForceList::new(title, (lender.forces)(), &view));
            None
        }
        (None, None) => None,
    };
    context.play_any(command);
    if let Some(chosen) = tray.loading.as_mut().and_then(|list| list.ask(&context.canvas.ctx)) {
        tray.loading = None;
        context.canvas.animate();
        if let Some((name, muster)) = chosen {
            load(&mut context, &tray.games[tray.open].1, &name, muster);
        }
    }
}

/// Whether no panel is there.
fn is_over_table(ctx: &egui::Context, at: Pos2) -> bool {
    ctx.viewport_rect().contains(at)
        && ctx.layer_id_at(at).is_none_or(|layer| matches!(layer.order, Order::Background | Order::Tooltip))
}

/// The first force on an empty table brings its game's mat, and any force brings its game's dice.
fn load(context: &mut PanelContext, game: &GameTray, name: &str, muster: Muster) {
    let mut view = context.view().clone();
    if view.pieces.count() == 0 && view.mat.ground != game.ground {
        view.mat = MatSurface::usual(game.ground);
        context.play(Command::Spread(view.mat));
    }
    context.preview.dice = game.dice;
    context.play(bring(&view, name, muster));
}

/// At the size that it will have on the mat.
pub fn show_held_piece(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    tray: Res<Tray>,
    mut looks: ResMut<Looks>,
) {
    let Some((piece, at)) = &tray.held else { return };
    let (look, painter) = (looks.of(piece), canvas.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("held"))));
    let tint = Color32::WHITE.gamma_multiply(if is_over_table(&canvas.ctx, *at) { 1.0 } else { 0.7 });
    riders::mark_figure_for(
        &mat.painter(&canvas),
        &mat,
        table.view(),
        &placed(table.view(), piece.clone(), mat.table(*at)),
    );
    art::draw_turned(&painter, &look.source, *at, look.width * mat.scale(), mat.turn(piece.pose.heading), tint);
    canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);
}
