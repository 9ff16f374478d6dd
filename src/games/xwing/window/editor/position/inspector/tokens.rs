//! A ship's tokens, the mission's markers, and its locks.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use rangeband_text::tr;
use rangeband_ui::theme::{self, LINE, MUTED, RAISED, TEXT, WELL};
use rangeband_ui::{Text, art, clickable, clicks, layout, paint, space};
use rangeband_xwing::{Ability, Figure, Held, MarkerId, Passing, Permit, Piece, Role, Rule, Ship, Token};

use super::super::Board;
use crate::games::xwing::text;
use crate::games::xwing::window::pictures;
use crate::table::editor::form::{self, CONTROL};

const TILE: f32 = 48.0;
const MOST_ACROSS: usize = 5;
/// More could be written in a file, but no game has them.
const MOST: u8 = 20;

#[derive(Clone, Copy)]
enum Kind {
    Token(Token),
    Marker(MarkerId),
}

pub fn show(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let (view, markers) = (board.view, board.view.mission.markers.iter().zip(0..));
    let markers = markers.filter(|it| it.0.side == ship.side && !matches!(ship.role, Role::Token(_)));
    let tokens = Token::ALL.into_iter().filter(|_| ship.is_in_play()).map(Kind::Token);
    let kinds = Vec::from_iter(tokens.chain(markers.map(|it| Kind::Marker(MarkerId(it.1)))));
    if kinds.is_empty() {
        return;
    }
    layout::heading(ui, Text::caption(tr!("xw-position-tokens")), Text::small(tr!("xw-position-tokens-note")));
    for kinds in kinds.chunks(MOST_ACROSS) {
        let row = layout::row(ui, TILE);
        let pitch = (row.width() + space::TINY) / MOST_ACROSS as f32;
        for (&kind, place) in kinds.iter().zip(0u8..) {
            let rect =
                Rect::from_min_size(row.min + vec2(pitch * f32::from(place), 0.0), vec2(pitch - space::TINY, TILE));
            match kind {
                Kind::Token(token) => {
                    let words = (text::token_name(token), text::token_help(token));
                    if let Some(now) = tile(ui, rect, pictures::of_token(token), words, ship.tokens[token], MOST) {
                        board.change_start(Piece::Ship(ship.id), |start| *start.tokens_mut(token) = now);
                    }
                }
                Kind::Marker(marker) => {
                    let words = (text::marker_name(&view.mission, marker), text::marker_help(view, marker));
                    let most = if view.mission.markers[marker.index()].stacks { MOST } else { 1 };
                    let (picture, held) = (pictures::of_marker(view, marker), ship.markers[marker.index()]);
                    if let Some(now) = tile(ui, rect, picture, words, held, most) {
                        mark(board, ship, marker, now);
                    }
                }
            }
        }
    }
    if ship.is_in_play() && ship.has_a_dial() {
        show_locks(ui, board, ship);
    }
}

/// Its picture adds one, and its figure takes one off, as the other button does on either. Gives the new count.
fn tile(ui: &Ui, rect: Rect, picture: &str, (name, help): (String, String), count: u8, most: u8) -> Option<u8> {
    let (top, foot) = rect.split_top_bottom_at_y(rect.top() + 30.0);
    let more = clickable(ui, top, &tr!("form-more", name = &name), count < most);
    let less = clickable(ui, foot, &tr!("form-less", name = &name), count > 0);
    let (painter, is_held) = (ui.painter(), count > 0);
    let rim = Stroke::new(
        1.0,
        if is_held {
            MUTED
        } else if more.hovered() {
            LINE
        } else {
            WELL
        },
    );
    painter.rect(rect, 9, if is_held { RAISED } else { WELL }, rim, StrokeKind::Inside);
    let tint = Color32::from_gray(if is_held || more.hovered() { 255 } else { 140 });
    art::draw_turned(painter, picture, top.center() + vec2(0.0, 2.0), 26.0, 0.0, tint);
    let figure = if less.hovered() && is_held { "−1".to_owned() } else { count.to_string() };
    let (at, ink) = (foot.center() - vec2(0.0, 1.0), if is_held { TEXT } else { MUTED });
    paint::text(painter, at, Align2::CENTER_CENTER, &figure, theme::bold(13.5), ink);
    paint::tooltip(&more, &tr!("xw-detail-tokens", token = &name, count = count), &help);
    [&more, &less].into_iter().for_each(clicks::take_every_click);
    let takes_off = less.clicked() || more.secondary_clicked() || less.secondary_clicked();
    if more.clicked() { (count < most).then_some(count + 1) } else { count.checked_sub(1).filter(|_| takes_off) }
}

/// A marker brings the role that it goes with, and a role that only one ship has is taken from that ship.
fn mark(board: &mut Board, ship: &Ship, marker: MarkerId, now: u8) {
    let (view, mission) = (board.view, &board.view.mission);
    let given = &mission.markers[marker.index()];
    let role = given.with.as_ref().and_then(|with| mission.marker(with)).unwrap_or(marker);
    let (id, role) = (role, &mission.markers[role.index()]);
    let holders = Vec::from_iter(view.ships.iter().filter(|other| other.id != ship.id && other.has_marker(id)));
    let is_single = !role.stacks && role.passes != Some(Passing::WhenLost) && holders.len() == 1;
    board.change(|it| {
        if now > 0 && is_single {
            it.start(Piece::Ship(holders[0].id))?.others.remove(&role.id);
        }
        let markers = &mut it.start(Piece::Ship(ship.id))?.others;
        markers.entry(role.id.clone()).or_insert(Held(1));
        markers.insert(given.id.clone(), Held(now));
        Some(())
    });
}

fn show_locks(ui: &mut Ui, board: &mut Board, ship: &Ship) {
    let (view, cards) = (board.view, ship.upgrades.iter().map(|it| &it.card.abilities).chain([&ship.pilot.abilities]));
    let holds_two = |it: &Ability| {
        matches!(
            it,
            Ability::Always {
                rule: Rule::Add(Figure::Locks, _) | Rule::Set(Figure::Locks, _) | Rule::May(Permit::DoubleLock),
                ..
            }
        )
    };
    let has_second = ship.locks.len() > 1 || !ship.locks.is_empty() && cards.flat_map(|it| it.iter()).any(holds_two);
    let is_open = |other: &Ship| {
        other.is_in_play() && (other.side != ship.side || view.lock_targets(ship.id).any(|it| it == other.id))
    };
    let enemies = Vec::from_iter(view.lock_order(ship.side).zip(0u8..).filter(|it| is_open(&view[it.0])));
    let mut held = enemies.iter().flat_map(|it| std::iter::repeat_n(it.1, ship.locks_on(it.0).into()));
    let mut locks = [held.next(), held.next()];
    for (nth, name) in
        ["xw-position-lock", "xw-position-second-lock"].into_iter().enumerate().take(1 + usize::from(has_second))
    {
        let targets = enemies
            .iter()
            .map(|&(enemy, place)| (Some(place), tr!("xw-card-lock", ship = text::toned_ship(view, enemy))));
        let options = [(None, tr!("xw-position-no-lock"))].into_iter().chain(targets);
        let is_changed = layout::line(ui, CONTROL, |ui| {
            let sign = ui.allocate_space(Vec2::splat(24.0)).1;
            art::draw(ui.painter(), "xwing/lock", sign.center(), 24.0);
            form::drop_down(ui, &tr!(name), f32::INFINITY, &mut locks[nth], options)
        });
        if is_changed {
            board.change_start(Piece::Ship(ship.id), |start| [start.lock, start.second_lock] = locks);
        }
    }
}
