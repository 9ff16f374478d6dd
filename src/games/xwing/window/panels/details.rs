//! A ship's tooltip: all that its cards and tokens say, and its dial, which is open to both players.

use egui::{Align2, Response, Ui, vec2};
use rangeband_text::{Tone, name_of, tr};
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{layout, paint};
use rangeband_xwing::{Bearing, Card, CardRef, Colour, Manoeuvre, Ship, Token, View};

use super::decide::draw_manoeuvre;
use crate::games::xwing::text::{self, Marker};

pub fn tooltip(response: &Response, view: &View, ship: &Ship) {
    response.clone().on_hover_ui(|ui| {
        paint::titled_text(ui, &text::ship_name(view, ship.id), &details(view, ship));
        show_dial(ui, |manoeuvre| ship.colour(manoeuvre));
    });
}

pub fn show_dial(ui: &mut Ui, colour_of: impl Fn(Manoeuvre) -> Option<Colour>) {
    ui.set_min_width(280.0);
    for speed in (0..=5).rev() {
        let moves = Bearing::ALL.into_iter().enumerate().filter_map(|(column, bearing)| {
            let colour = colour_of(Manoeuvre::new(bearing, speed))?;
            Some((if bearing == Bearing::Stop { 2 } else { column }, bearing, colour))
        });
        let moves = Vec::from_iter(moves);
        if moves.is_empty() {
            continue;
        }
        let row = layout::row(ui, 24.0);
        let row = row.with_max_x(row.left() + 280.0);
        let figure = row.left_center() + vec2(6.0, 0.0);
        paint::text(ui.painter(), figure, Align2::CENTER_CENTER, &speed.to_string(), theme::medium(13.0), MUTED);
        let cells = Vec::from_iter(paint::columns(row.with_min_x(row.left() + 20.0), 6, 4.0));
        for (column, bearing, colour) in moves {
            draw_manoeuvre(ui.painter(), cells[column], bearing, colour);
        }
    }
}

fn details(view: &View, ship: &Ship) -> String {
    let entry = |tone: Tone, name: &str, text: String| tr!("xw-detail", name = tone.on(name), text = text);
    let card = |tone, card: Card| {
        let card = CardRef { ship: ship.id, card };
        Some(entry(tone, &text::card_name(view, card), text::card_text(view, card)?))
    };
    let mut lines = vec![
        tr!("xw-detail-figures", ship = name_of(&ship.kind.name), attack = ship.attack, agility = ship.agility),
        tr!(
            "xw-detail-health",
            hull = ship.hull,
            max_hull = ship.max_hull,
            shields = ship.shields,
            max_shields = ship.max_shields
        ),
        tr!("xw-detail-actions", actions = rangeband_text::list(ship.bar_actions().map(text::bar_action_name))),
    ];
    lines.extend(card(Tone::Strong, Card::Pilot));
    for (fitted, slot) in ship.upgrades.iter().zip(0..) {
        let gone =
            fitted.discarded.then(|| entry(Tone::Plain, &name_of(&fitted.card.name), tr!("xw-detail-discarded")));
        lines.extend(gone.or_else(|| card(Tone::Strong, Card::Upgrade(slot))));
    }
    lines.extend(ship.faceup.iter().filter_map(|faceup| card(Tone::Danger, Card::Damage(faceup.id))));
    for token in [Token::Focus, Token::Evade, Token::Stress, Token::Ion, Token::Tracking] {
        let name = tr!("xw-detail-tokens", token = text::token_name(token), count = ship.tokens.count(token));
        lines.extend((ship.tokens.count(token) > 0).then(|| entry(Tone::Good, &name, text::token_help(token))));
    }
    lines.extend(ship.locks.iter().map(|target| tr!("xw-detail-lock", target = text::ship_name(view, target))));
    lines.extend(ship.touching.iter().map(|other| tr!("xw-detail-touching", other = text::ship_name(view, other))));
    lines.extend(
        ship.escort.then(|| entry(Tone::Cool, &text::token_name(Marker::Escort), text::token_help(Marker::Escort))),
    );
    let chance = || tr!("xw-smuggler-chance", chance = rangeband_text::percent(view.steal_chance(ship.id)));
    lines.extend(ship.smuggler.then(|| entry(Tone::Warm, &text::token_name(Marker::Smuggler), chance())));
    lines.join("\n")
}
