//! Copying the boards: each click or key fills a slot and moves on to the next.

use bevy::prelude::{Res, ResMut};
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{BoardSlot, Command, MemberId, TableGame};
use rangeband_text::tr;
use rangeband_ui::theme::GOLD;
use rangeband_ui::{Button, paint};

use super::dragging;
use super::palette::{self, Touch};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::keys::Stroke;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::lab::{Best, Coach};
use crate::games::space_alert::window::panels::planning::ForecastAid;
use crate::games::space_alert::window::panels::seats::Seats;
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::table::PracticeQuestion;
use crate::table::panels::toast::Toast;
use crate::table::panels::{Prompt, TableLayout};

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
    mut aid: ResMut<ForecastAid>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut panel_state: ResMut<PanelState>,
    (mut coach, mut best): (ResMut<Coach>, ResMut<Best>),
) {
    let counsel = coach.counsel(&canvas, table.view(), panel_state.editing, &aid, &mut best);
    let Some(mut draft) = table.view().being_entered().filter(|_| panel_state.boards.is_none()).cloned() else {
        return;
    };
    let cursor = panel_state.cursor;
    if cursor.member.index() >= draft.crew.len() || !(1..=draft.mode.slots()).contains(&cursor.slot) {
        panel_state.cursor = BoardSlot { member: MemberId(0), slot: 1 };
    }
    let footer = if panel_state.editing { aid.headline(table.view(), &panel_state) } else { Some(tr!("sa-lab-turns")) };
    let who = text::Names::of(table.view()).member(panel_state.cursor.member);
    let title = panel_state.seat.map(|_| tr!("sa-enter-slot", who = who, slot = panel_state.cursor.slot));
    let beside = |ui: &mut Ui, _| {
        Some((palette::show(ui, title.as_ref()?, draft.mode), counsel.as_ref().and_then(|it| it.show(ui))))
    };
    let seats = Seats { footer, ..Seats::of(&table, &panel_state, &shown, &aid) };
    let Some((boards, answers)) = seats.dock(&mut layout, beside) else { return };
    aid.look_at(&canvas, boards.clicked_turn);
    let Some((touch, reply)) = answers else { return panel_state.boards = Some(boards) };

    for &(spot, ref response) in &boards.slots {
        if response.clicked() || response.secondary_clicked() {
            panel_state.cursor = spot;
            canvas.animate();
        }
        let Some(action) = draft.crew.get(spot.member.index()).and_then(|board| board.get(spot.slot)) else { continue };
        if response.secondary_clicked() {
            panel_state.strokes.push_back(Stroke::Erase);
        }
        if response.hovered() && panel_state.held.is_none() {
            paint::tooltip(response, &text::action(action), &aid.warning(table.view(), spot).unwrap_or_default());
        }
        if response.drag_started_by(egui::PointerButton::Primary) {
            dragging::pick_up(&mut panel_state, action, Some(spot));
        }
    }
    match touch {
        Some(Touch::Drag(action)) => dragging::pick_up(&mut panel_state, action, None),
        Some(Touch::Stroke(stroke)) => panel_state.strokes.push_back(stroke),
        None => {}
    }
    let next = match panel_state.held {
        Some(_) => dragging::carry(&canvas, &boards, &mut panel_state, &mut draft),
        None => {
            boards.outline(panel_state.cursor, GOLD);
            panel_state.strokes.pop_front().map(|stroke| strike(&mut draft, panel_state.cursor, stroke))
        }
    };
    if let Some(crew) = counsel.and_then(|it| coach.take(it, reply, &canvas, table.view(), &mut best, &mut panel_state))
    {
        super::submit(&canvas, &mut toast, &mut table, TableGame { crew, ..draft });
    } else if let Some(next) = next {
        if super::submit(&canvas, &mut toast, &mut table, draft) {
            panel_state.cursor = next;
        }
        canvas.animate();
    }
    panel_state.boards = Some(boards);
}

pub fn show_prompt(
    canvas: Res<Canvas>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut panel_state: ResMut<PanelState>,
) {
    if table.view().being_entered().is_none() || panel_state.seat.is_none() || layout.has_prompt() {
        return;
    }
    let text = tr!(match (table.is_practice(), panel_state.editing) {
        (false, _) => "sa-prompt-enter",
        (true, true) => "sa-prompt-mission",
        (true, false) => "sa-prompt-lab",
    });
    layout.prompt(Prompt { who: None, text, hint: tr!("sa-prompt-hint") });
    let id = if panel_state.editing { "sa-lab-odds" } else { "sa-lab-mission" };
    let other_side = Button::new(tr!(id)).help(tr!(&format!("{id}-help")));
    let (turns, resolves) = layout.actions(other_side, Button::primary(tr!("sa-enter-resolve")).icon(icon::PLAY));
    panel_state.editing ^= table.grants_help(PracticeQuestion::about("sa-lab-odds-help"), turns);
    if resolves {
        table.attempt(&canvas, &mut toast, Command::Resolve);
    }
}
