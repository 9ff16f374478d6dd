//! A row for each time token, and the box of threat cards to pick from.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Context, Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Element, Lane, TableGame, TableThreat, ThreatCard, Turn, Zone};
use rangeband_text::{name_of, shortened, tr};
use rangeband_ui::layout::row;
use rangeband_ui::theme::{self, INK, LINE, MUTED, RAISED, TEXT};
use rangeband_ui::{Button, Dialog, art, clickable, paint};

use super::OpenDialog;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::scene::diagram::time_token;
use crate::games::space_alert::window::scene::pictures::threat_art;
use crate::games::space_alert::window::{Table, lane_colour};
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;

const LAST_TOKEN: Turn = 8;

pub fn enter_threats(
    canvas: Res<Canvas>,
    layout: Res<TableLayout>,
    panel_state: Res<PanelState>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut asking: ResMut<OpenDialog>,
) {
    let Some(mut draft) = super::draft(&table, &panel_state).filter(|_| panel_state.editing) else { return };
    let (ui, cards) = (canvas.ui("table-threats"), table.view().cards.clone());
    let mut room = paint::titled_panel(ui.painter(), layout.left, &tr!("sa-threats"), &tr!("sa-enter-threats-note"));
    for turn in 1..=draft.mode.slots().min(LAST_TOKEN) {
        if show_token(&ui, paint::cut_top(&mut room, 82.0, 6.0), &cards, &mut draft, turn) {
            *asking = OpenDialog::Threat(turn);
            canvas.animate();
        }
    }
    if let OpenDialog::Threat(turn) = *asking {
        let (picked, dismissed) = pick_card(&canvas.ctx, &cards, &draft, turn);
        if let Some(card) = picked {
            let old = draft.threats.iter().find(|threat| threat.turn == turn).and_then(|threat| threat.zone.zone());
            let zone = if card.is_internal() { Lane::Internal } else { old.unwrap_or(Zone::White).into() };
            draft.threats.retain(|threat| threat.turn != turn);
            draft.threats.push(TableThreat { card: card.code.clone(), turn, zone });
        }
        if picked.is_some() || dismissed {
            *asking = OpenDialog::Nothing;
            canvas.animate();
        }
    }
    super::submit(&canvas, &mut toast, &mut table, draft);
}

/// Whether a card is to be picked for this token.
fn show_token(ui: &Ui, rect: Rect, cards: &[Arc<ThreatCard>], draft: &mut TableGame, turn: Turn) -> bool {
    let index = draft.threats.iter().position(|threat| threat.turn == turn);
    let card = index.and_then(|index| ThreatCard::find(cards, &draft.threats[index].card).ok());
    let (painter, response) = (ui.painter(), clickable(ui, rect, &tr!("sa-enter-token", turn = turn), true));
    let Some((index, card)) = index.zip(card) else {
        paint::well(painter, rect);
        time_token(painter, rect.left_center() + vec2(22.0, 0.0), 1.0, turn);
        let ink = if response.hovered() { TEXT } else { MUTED };
        paint::icon(painter, rect.left_center() + vec2(56.0, 0.0), icon::PLUS, 16.0, ink);
        paint::text_within(
            painter,
            rect.left_center() + vec2(72.0, 0.0),
            190.0,
            &tr!("sa-enter-add"),
            theme::regular(14.0),
            ink,
        );
        return response.clicked();
    };
    let lane = draft.threats[index].zone;
    paint::card(painter, rect, lane_colour(lane), response.hovered(), false);
    paint::tooltip(&response, &name_of(&card.name), &text::cards::text(card));
    art::draw(painter, &format!("space-alert/{}", threat_art(card)), rect.left_center() + vec2(38.0, 2.0), 54.0);
    time_token(painter, rect.min + vec2(14.0, 14.0), 1.0, turn);
    paint::text_within(painter, rect.min + vec2(74.0, 22.0), 160.0, &name_of(&card.name), theme::bold(14.5), TEXT);
    let choices = Rect::from_min_max(rect.min + vec2(74.0, 46.0), rect.max - vec2(8.0, 8.0));
    if card.is_internal() {
        let name = tr!("sa-lane", lane = lane.word());
        paint::text_within(painter, choices.left_center(), 190.0, &name, theme::medium(13.0), lane_colour(lane));
    }
    for (&zone, slot) in Zone::ALL.iter().zip(paint::columns(choices, 3, 4.0)).filter(|_| !card.is_internal()) {
        let (name, chosen) = (text::zone(zone), lane == zone.into());
        let response = clickable(ui, slot, &tr!("sa-enter-zone", turn = turn, zone = &name), true);
        painter.rect_filled(
            slot,
            7,
            if chosen {
                lane_colour(zone)
            } else if response.hovered() {
                LINE
            } else {
                INK
            },
        );
        let ink = if chosen { INK } else { lane_colour(zone) };
        paint::text(painter, slot.center(), Align2::CENTER_CENTER, &name, theme::bold(12.5), ink);
        if response.clicked() {
            draft.threats[index].zone = zone.into();
        }
    }
    let corner = Rect::from_min_size(rect.right_top() + vec2(-38.0, 7.0), vec2(30.0, 30.0));
    if Button::icon_only(icon::X, tr!("sa-enter-remove", turn = turn)).clicked(ui, corner) {
        draft.threats.remove(index);
    }
    response.clicked()
}

/// A column for each deck. Gives the card that was picked, and whether the dialog was dismissed.
fn pick_card<'a>(
    ctx: &Context,
    cards: &'a [Arc<ThreatCard>],
    draft: &TableGame,
    turn: Turn,
) -> (Option<&'a ThreatCard>, bool) {
    let deck = |card: &ThreatCard| (card.is_internal(), card.colour, card.serious);
    let mut sorted = Vec::from_iter(cards.iter().map(Arc::as_ref));
    sorted.sort_by_key(|card| deck(card));
    let decks = Vec::from_iter(sorted.chunk_by(|a, b| deck(a) == deck(b)));
    let dialog = Dialog { title: &tr!("sa-enter-token", turn = turn), text: "", width: 1500.0 };
    let ((picked, closed), dismissed) = dialog.show(ctx, |ui| {
        let (mut picked, whole) = (None, row(ui, 560.0));
        for (deck, mut column) in decks.iter().zip(paint::columns(whole, decks.len(), 6.0)) {
            let (internal, serious, colour) = (deck[0].is_internal(), deck[0].serious, format!("{:?}", deck[0].colour));
            let title =
                tr!("sa-deck-name", internal = u8::from(internal), serious = u8::from(serious), colour = colour);
            let head = paint::cut_top(&mut column, 24.0, 4.0);
            paint::text_within(ui.painter(), head.left_center(), head.width(), &title, theme::medium(13.0), MUTED);
            let height = (column.height() / deck.len() as f32).min(53.0) - 4.0;
            for &card in *deck {
                let (slot, name, code) =
                    (paint::cut_top(&mut column, height, 4.0), name_of(&card.name), shortened(&card.code));
                let free = draft.threats.iter().all(|threat| threat.turn == turn || threat.card != card.code);
                let response = clickable(ui, slot, &tr!("sa-score-part", name = &code, number = &name), free);
                let mut painter = ui.painter().clone();
                painter.set_opacity(if free { 1.0 } else { 0.35 });
                paint::card(&painter, slot, RAISED, free && response.hovered(), false);
                art::draw(
                    &painter,
                    &format!("space-alert/{}", threat_art(card)),
                    slot.left_center() + vec2(20.0, 0.0),
                    30.0,
                );
                paint::text_within(
                    &painter,
                    slot.left_center() + vec2(39.0, -8.0),
                    slot.width() - 42.0,
                    &name,
                    theme::medium(13.0),
                    TEXT,
                );
                paint::text_within(
                    &painter,
                    slot.left_center() + vec2(39.0, 9.0),
                    100.0,
                    &code,
                    theme::regular(12.0),
                    MUTED,
                );
                if response.hovered() {
                    paint::tooltip(&response, &name, &text::cards::text(card));
                }
                picked = picked.or((free && response.clicked()).then_some(card));
            }
        }
        let corner = Align2::RIGHT_BOTTOM.anchor_size(whole.max, vec2(180.0, 44.0));
        (picked, Button::new(tr!("close")).clicked(ui, corner))
    });
    (picked, closed || dismissed)
}
