//! A ship's tooltip: all that its cards and tokens say, and its dial, which is open to both players.

use egui::{Align2, Response, Ui, vec2};
use rangeband_text::{Tone, name_of, tr, values};
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{layout, paint};
use rangeband_xwing::{Bearing, Card, CardRef, Colour, Manoeuvre, MarkerId, Ship, Token, View};

use super::decide::{dial_columns, draw_manoeuvre};
use crate::games::xwing::text;

pub fn tooltip(response: &Response, view: &View, ship: &Ship) {
    response.clone().on_hover_ui(|ui| {
        paint::titled_text(ui, &text::ship_name(view, ship.id), &details(view, ship));
        show_dial(
            ui,
            &Vec::from_iter(ship.kind.dial.manoeuvres().filter_map(|it| Some((it, view.colour(ship.id, it)?)))),
        );
    });
}

pub fn show_dial(ui: &mut Ui, dial: &[(Manoeuvre, Colour)]) {
    let columns = dial_columns(dial.iter().map(|it| it.0));
    ui.set_min_width(280.0);
    for speed in (0..=5).rev() {
        let moves = Vec::from_iter(dial.iter().filter(|it| it.0.speed == speed));
        if moves.is_empty() {
            continue;
        }
        let row = layout::row(ui, 24.0);
        let row = row.with_max_x(row.left() + 280.0);
        let figure = row.left_center() + vec2(6.0, 0.0);
        paint::text(ui.painter(), figure, Align2::CENTER_CENTER, &speed.to_string(), theme::medium(13.0), MUTED);
        for (cell, &column) in paint::columns(row.with_min_x(row.left() + 20.0), columns.len(), 4.0).zip(&columns) {
            if let Some((manoeuvre, colour)) =
                moves.iter().find(|it| it.0.bearing == column || speed == 0 && column == Bearing::Straight)
            {
                draw_manoeuvre(ui.painter(), cell, manoeuvre.bearing, *colour);
            }
        }
    }
}

fn details(view: &View, ship: &Ship) -> String {
    let entry = |tone: Tone, name: &str, text: String| tr!("xw-detail", name = tone.on(name), text = text);
    let card = |tone, card: Card| {
        let card = CardRef { ship: ship.id, card };
        Some(text::card_text(view, card))
            .filter(|text| !text.is_empty())
            .map(|text| entry(tone, &text::card_name(view, card), text))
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
    ];
    let actions = rangeband_text::list(ship.bar_actions().map(text::bar_action_name));
    lines.extend((!actions.is_empty()).then(|| tr!("xw-detail-actions", actions = actions)));
    lines.extend(card(Tone::Strong, Card::Pilot));
    for (fitted, slot) in ship.upgrades.iter().zip(0..) {
        let gone =
            fitted.discarded.then(|| entry(Tone::Plain, &name_of(&fitted.card.name), tr!("xw-detail-discarded")));
        lines.extend(gone.or_else(|| card(Tone::Strong, Card::Upgrade(slot))));
    }
    lines.extend(ship.faceup.iter().filter_map(|faceup| card(Tone::Danger, Card::Damage(faceup.id))));
    let lent = view.lent_cards(ship.id).filter(|it| !matches!(it.card, Card::Rule(_)));
    lines.extend(lent.filter_map(|it| card(Tone::Objective, it.card)));
    for token in Token::ALL {
        let name = tr!("xw-detail-tokens", token = text::token_name(token), count = ship.tokens[token]);
        lines.extend((ship.tokens[token] > 0).then(|| entry(Tone::Good, &name, text::token_help(token))));
    }
    lines.extend(ship.locks.iter().map(|target| tr!("xw-detail-lock", target = text::ship_name(view, target))));
    lines.extend(ship.touching.iter().map(|other| tr!("xw-detail-touching", other = text::ship_name(view, other))));
    for (marker, &count) in (0..).map(MarkerId).zip(&ship.markers).filter(|&(_, &count)| count > 0) {
        let name = tr!("xw-detail-tokens", token = text::marker_name(&view.mission, marker), count = count);
        lines.push(entry(Tone::Objective, &name, text::marker_help(view, marker)));
    }
    if let Some((haul, contest)) = view.contest_for(ship.id) {
        let chance = rangeband_text::percent(contest.chance(contest.bonus_of(ship)));
        lines.push(text::about_rule(view, "xw-detail-contest", haul.card, values!(chance = chance)));
    }
    lines.join("\n")
}
