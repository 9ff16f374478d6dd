//! Copying the boards: each click or key fills a slot and moves on to the next.

use bevy::prelude::{Res, ResMut};
use egui::{Id, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Action, BoardSlot, Command, MemberId, TableGame};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Button, focus, paint};

use super::dragging;
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::keys::Stroke;
use crate::games::space_alert::window::panel_state::{HAND_PANEL_HEIGHT, PanelState};
use crate::games::space_alert::window::panels::boards::Boards;
use crate::games::space_alert::window::panels::planning::ForecastAid;
use crate::games::space_alert::window::scene::cards::{self, Face};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::table::PracticeQuestion;
use crate::table::panels::TableLayout;
use crate::table::panels::layout::Prompt;
use crate::table::panels::toast::Toast;

/// Changes the draft, and gives the cursor's next place.
fn strike(draft: &mut TableGame, cursor: BoardSlot, stroke: Stroke) -> BoardSlot {
    let (slots, crew) = (draft.mode.slots(), draft.crew.len() as u8);
    let place = cursor.member.0 * slots + cursor.slot - 1;
    let spot = |place: u8| BoardSlot { member: MemberId(place / slots), slot: place % slots + 1 };
    let next = spot((place + 1).min(crew * slots - 1));
    let is_empty = draft.crew[cursor.member.index()].get(cursor.slot).is_none();
    let last = if is_empty { spot(place.saturating_sub(1)) } else { cursor };
    let board =
        &mut draft.crew[if matches!(stroke, Stroke::Erase | Stroke::Turn) { last } else { cursor }.member.index()];
    match stroke {
        Stroke::Lay(action) => board.set(cursor.slot, Some(action), false),
        Stroke::Skip => board.set(cursor.slot, None, false),
        Stroke::Erase => board.set(last.slot, None, false),
        Stroke::Turn => board.set(last.slot, board.get(last.slot), !board.trips(last.slot)),
        Stroke::Board(_) | Stroke::HeroicMove | Stroke::Pause => {}
    }
    match stroke {
        Stroke::Lay(_) | Stroke::Skip => next,
        Stroke::Erase => last,
        Stroke::Board(member) if member.0 < crew => BoardSlot { member, slot: 1 },
        _ => cursor,
    }
}

pub fn enter_boards(
    canvas: Res<Canvas>,
    shown: Res<ShownMoment>,
    aid: Res<ForecastAid>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut panel_state: ResMut<PanelState>,
) {
    let Some(mut draft) = super::draft(&table, &panel_state) else { return };
    let (ui, boards) = (canvas.ui("entry"), Boards::new(&panel_state, &shown));
    if !boards.spots(draft.mode.slots()).any(|spot| spot == panel_state.cursor) {
        panel_state.cursor = BoardSlot { member: MemberId(0), slot: 1 };
    }
    for spot in boards.spots(draft.mode.slots()) {
        let action = draft.crew.get(spot.member.index()).and_then(|board| board.get(spot.slot));
        let response = boards.feel(&ui, table.view(), spot, action.map(Face::Up));
        if response.clicked() || response.secondary_clicked() {
            panel_state.cursor = spot;
            canvas.animate();
        }
        let Some(action) = action else { continue };
        if response.secondary_clicked() {
            panel_state.strokes.push_back(Stroke::Erase);
        }
        if response.hovered() && panel_state.held.is_none() {
            let warning = aid.warning(table.view(), spot);
            paint::tooltip(&response, &text::action(action), &warning.unwrap_or_default());
        }
        dragging::pick_up(&mut panel_state, &response, action, Some(spot));
    }
    if panel_state.held.is_none() {
        boards.outline(&ui, panel_state.cursor, GOLD);
    } else if let Some(spot) = dragging::carry(&canvas, &ui, &boards, &mut panel_state, &mut draft) {
        if super::submit(&canvas, &mut toast, &mut table, draft.clone()) {
            panel_state.cursor = spot;
        }
        canvas.animate();
    }

    let prompt = Prompt {
        who: Some((tr!("sa-crew"), Tone::Strong)),
        text: tr!(match (table.is_practice(), panel_state.editing) {
            (false, _) => "sa-prompt-enter",
            (true, true) => "sa-prompt-mission",
            (true, false) => "sa-prompt-lab",
        }),
        hint: tr!("sa-prompt-hint"),
    };
    let panel = layout.show_prompt(&ui, &prompt, HAND_PANEL_HEIGHT);
    let who = text::Names::of(table.view()).member(panel_state.cursor.member);
    let title = tr!("sa-enter-slot", who = who, slot = panel_state.cursor.slot);
    let mut room = paint::heading(ui.painter(), panel, &title, &tr!("sa-enter-note")).with_max_y(panel.bottom());
    let actions =
        Vec::from_iter(Action::WORDS.into_iter().map(|(action, _)| action).filter(|&it| draft.mode.allows(it)));
    let (plain, heroic): (Vec<_>, Vec<_>) = actions.into_iter().partition(|action| !action.is_heroic());
    let mut clicked = None;
    for actions in [plain, heroic] {
        for (action, slot) in actions.into_iter().zip(paint::columns(paint::cut_top(&mut room, 40.0, 4.0), 9, 6.0)) {
            let response = focus::interact(&ui, slot, Id::new(("palette", action.word())));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, text::action(action)));
            dragging::pick_up(&mut panel_state, &response, action, None);
            cards::draw(ui.painter(), slot.expand(if response.hovered() { 1.5 } else { 0.0 }), Face::Up(action));
            paint::tooltip(&response, &text::action(action), "");
            clicked = clicked.or(response.clicked().then_some(Stroke::Lay(action)));
        }
    }
    let buttons = [
        ("sa-enter-empty", icon::SQUARE, Stroke::Skip),
        ("sa-enter-erase", icon::BACKSPACE, Stroke::Erase),
        ("sa-enter-trip", icon::EXCLAMATION_MARK, Stroke::Turn),
    ];
    let row = room.with_min_y(room.top() + 2.0).with_max_y(room.top() + 38.0);
    for ((id, sign, stroke), slot) in buttons.into_iter().zip(paint::columns(row, 3, 6.0)) {
        let button = Button::new(tr!(id)).icon(sign).help(tr!(&format!("{id}-help")));
        clicked = clicked.or(button.clicked(&ui, slot).then_some(stroke));
    }
    if let Some(stroke) = clicked.or_else(|| panel_state.strokes.pop_front()) {
        let next = strike(&mut draft, panel_state.cursor, stroke);
        if super::submit(&canvas, &mut toast, &mut table, draft) {
            panel_state.cursor = next;
        }
        canvas.animate();
    }
    let id = if panel_state.editing { "sa-lab-odds" } else { "sa-lab-mission" };
    let other_side = Button::new(tr!(id)).help(tr!(&format!("{id}-help")));
    let (turns, resolves) = layout.actions(other_side, Button::primary(tr!("sa-enter-resolve")).icon(icon::PLAY));
    panel_state.editing ^= table.grants_help(PracticeQuestion::about("sa-lab-odds-help"), turns);
    if resolves {
        table.attempt(&canvas, &mut toast, Command::Resolve);
    }
}
