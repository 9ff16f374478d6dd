//! A place for each time token, and the box of threat cards to pick from.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut};
use egui::{Context, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Element, Lane, TableGame, TableThreat, ThreatCard, Turn, Zone};
use rangeband_text::{name_of, shortened, tr};
use rangeband_ui::theme::{MUTED, TEXT};
use rangeband_ui::{Button, Card, Dialog, Icon, Picture, Text, layout, paint, space};

use super::{OpenDialog, choice};
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::threats::TimeToken;
use crate::games::space_alert::window::scene::pictures::threat_art;
use crate::games::space_alert::window::{Table, lane_colour};
use crate::table::panels::toast::Toast;
use crate::table::panels::{Dock, Floating, TableLayout};

const ACROSS: Turn = 4;
const NAME_LINE: f32 = 44.0;
const ZONE_LINE: f32 = 24.0;

pub fn enter_threats(
    canvas: Res<Canvas>,
    panel_state: Res<PanelState>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut asking: ResMut<OpenDialog>,
) {
    let Some(mut draft) = super::draft(&table, &panel_state).filter(|_| panel_state.editing) else { return };
    let panel = Floating::new("table-threats", Dock::TopRight).bare();
    layout.show(panel, |ui| show(ui, &table.view().cards, &mut draft, &mut asking));
    super::submit(&canvas, &mut toast, &mut table, draft);
}

pub fn show(ui: &mut Ui, cards: &[Arc<ThreatCard>], draft: &mut TableGame, asking: &mut OpenDialog) {
    let last = draft.mode.last_token();
    for first in (1..=last).step_by(ACROSS.into()) {
        layout::columns(ui, ACROSS.into(), space::SMALL, |index, ui| {
            let turn = first + index as Turn;
            if turn <= last && show_token(ui, cards, draft, turn) {
                *asking = OpenDialog::Threat(turn);
            }
        });
    }
    let OpenDialog::Threat(turn) = *asking else { return };
    let (picked, dismissed) = pick_card(ui.ctx(), cards, draft, turn);
    if let Some(card) = picked {
        let old = draft.threats.iter().find(|threat| threat.turn == turn).and_then(|threat| threat.zone.zone());
        let zone = if card.is_internal() { Lane::Internal } else { old.unwrap_or(Zone::White).into() };
        draft.threats.retain(|threat| threat.turn != turn);
        draft.threats.push(TableThreat { card: card.code.clone(), turn, zone });
    }
    if picked.is_some() || dismissed {
        *asking = OpenDialog::Nothing;
        ui.ctx().request_repaint();
    }
}

fn show_picture(ui: &mut Ui, card: &ThreatCard, side: f32) {
    let source = format!("space-alert/{}", threat_art(card));
    ui.add(Picture { corners: 0.into(), ..Picture::new(&source, Vec2::splat(side)) });
}

/// Whether a card is to be picked for this token.
fn show_token(ui: &mut Ui, cards: &[Arc<ThreatCard>], draft: &mut TableGame, turn: Turn) -> bool {
    let index = draft.threats.iter().position(|threat| threat.turn == turn);
    let card = index.and_then(|index| ThreatCard::with_code(cards, &draft.threats[index].card));
    let (label, lane) = (tr!("sa-enter-token", turn = turn), index.map(|index| draft.threats[index].zone));
    let shown = Card::button(&label, true).tint(lane.map_or(MUTED, lane_colour)).show(ui, |ui, is_pointed_at| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
        let Some(((index, card), lane)) = index.zip(card).zip(lane) else {
            return layout::line(ui, NAME_LINE + space::TINY + ZONE_LINE, |ui| {
                let colour = if is_pointed_at { TEXT } else { MUTED };
                ui.add(TimeToken(turn, 24.0));
                ui.add(Icon { sign: icon::PLUS, size: 18.0, colour });
                ui.add(Text::note(tr!("sa-enter-add")).colour(colour));
            });
        };
        let is_removed = layout::line(ui, NAME_LINE, |ui| {
            show_picture(ui, card, NAME_LINE);
            let remove = Button::flat(icon::X, tr!("sa-enter-remove", turn = turn)).height(28.0);
            layout::ends(ui, |ui| ui.add(Text::label(name_of(&card.name)).rows(2)), |ui| ui.add(remove).clicked()).1
        });
        layout::line(ui, ZONE_LINE, |ui| {
            ui.add(TimeToken(turn, ZONE_LINE));
            if card.is_internal() {
                ui.add(Text::small(tr!("sa-lane", lane = lane.word())).colour(lane_colour(lane)));
                return;
            }
            let letters = |zone: Zone| text::zone(zone).chars().count() as f32;
            let letter =
                (ui.available_width() - 3.0 * space::TINY) / Zone::ALL.iter().copied().map(letters).sum::<f32>();
            for &zone in Zone::ALL {
                let size = vec2((letter * letters(zone)).floor(), ZONE_LINE);
                let (name, is_chosen) = (text::zone(zone), lane == zone.into());
                if choice(
                    ui,
                    size,
                    (&name, &tr!("sa-enter-zone", turn = turn, zone = &name)),
                    lane_colour(zone),
                    is_chosen,
                )
                .clicked()
                {
                    draft.threats[index].zone = zone.into();
                }
            }
        });
        if is_removed {
            draft.threats.remove(index);
        }
    });
    if let Some(card) = card.filter(|_| shown.response.hovered()) {
        paint::tooltip(&shown.response, &name_of(&card.name), &text::cards::text(card));
    }
    shown.response.clicked()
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
    let (decks, mut picked) = (Vec::from_iter(sorted.chunk_by(|a, b| deck(a) == deck(b))), None);
    let dialog = Dialog { title: &tr!("sa-enter-token", turn = turn), text: "", width: 1500.0 };
    let (closed, dismissed) = dialog.show(ctx, |ui| {
        layout::columns(ui, decks.len().max(1), 6.0, |index, ui| {
            let Some(&deck @ &[first, ..]) = decks.get(index) else { return };
            let (internal, serious, colour) =
                (u8::from(first.is_internal()), u8::from(first.serious), format!("{:?}", first.colour));
            ui.spacing_mut().item_spacing.y = space::TINY;
            let title = tr!("sa-deck-name", internal = internal, serious = serious, colour = colour);
            layout::line(ui, 32.0, |ui| ui.add(Text::small(title).rows(2)));
            for &card in deck {
                let is_free = draft.threats.iter().all(|threat| threat.turn == turn || threat.card != card.code);
                picked = picked.or(offer_card(ui, card, is_free).then_some(card));
            }
        });
        ui.add(Button::new(tr!("close")).min_width(180.0)).clicked()
    });
    (picked, closed || dismissed)
}

/// Whether it was picked.
fn offer_card(ui: &mut Ui, card: &ThreatCard, is_free: bool) -> bool {
    let (name, code) = (name_of(&card.name), shortened(&card.code));
    let label = tr!("sa-score-part", name = &code, number = &name);
    let shown = Card::button(&label, is_free).margin(space::TINY).show(ui, |ui, _| {
        ui.multiply_opacity(if is_free { 1.0 } else { 0.35 });
        layout::line(ui, 48.0, |ui| {
            ui.spacing_mut().item_spacing.x = space::TINY;
            show_picture(ui, card, 44.0);
            ui.add(Text::small(format!("{}\n{code}", rangeband_text::Tone::Strong.on(&name))).rows(3));
        });
    });
    if shown.response.hovered() {
        paint::tooltip(&shown.response, &name, &text::cards::text(card));
    }
    is_free && shown.response.clicked()
}

#[cfg(test)]
mod tests {
    use super::super::tests::empty_table;
    use super::*;
    use crate::games::space_alert::window::panels::tests::within;
    use crate::screens::tests::{can_press, click, harness};

    #[test]
    fn a_card_is_picked_for_a_token_only_once_and_is_given_a_zone_and_removed() {
        let (table, cards) = empty_table();
        let panel = &mut harness((table, OpenDialog::Nothing), |ui, (draft, asking)| {
            within(ui, [896.0, 300.0], |ui| show(ui, &cards, draft, asking));
        });
        ["Threat for T+2", "SE1-01 Frigate", "T+2 in red", "Threat for T+5"]
            .into_iter()
            .for_each(|it| click(panel, it));
        assert!(!can_press(panel, "SE1-01 Frigate"));
        click(panel, "SI1-03 Alien");
        let entered = |draft: &TableGame| Vec::from_iter(draft.threats.iter().map(|it| (it.turn, it.zone)));
        assert_eq!(entered(&panel.state().0), [(2, Lane::Red), (5, Lane::Internal)]);
        click(panel, "Remove T+2");
        assert_eq!(entered(&panel.state().0), [(5, Lane::Internal)]);
    }
}
