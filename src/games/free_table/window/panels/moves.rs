//! The part of the card that moves the selection: its dial, or the box of templates.

use std::collections::BTreeSet;

use egui::{Align2, Color32, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::{Command, Dial, Difficulty, Piece, Reach, SheetChange, Tier};
use rangeband_text::{plain, sentence_case, tr};
use rangeband_ui::layout::{self, button_row, choice_row};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, OBJECTIVE, TEXT, WELL, mix};
use rangeband_ui::{Button, Icon, Panel, Text, art, clickable, paint, space};

use super::SLIM;
use super::card::Subject;
use crate::games::free_table::export::TemplateTool;
use crate::games::free_table::window::choices::{Choices, ForSelection, Laid, Moves};
use crate::games::free_table::window::scene::pieces::Shows;
use crate::games::free_table::window::scene::templates::TemplateTools;

const CELL_HEIGHT: f32 = 22.0;
const CELL_GAP: f32 = 3.0;
const SPEED_WIDTH: f32 = 12.0;
const EDGES: [(&str, &str); 4] = [
    ("free-edge-front", icon::ARROW_LINE_UP),
    ("free-edge-right", icon::ARROW_LINE_RIGHT),
    ("free-edge-rear", icon::ARROW_LINE_DOWN),
    ("free-edge-left", icon::ARROW_LINE_LEFT),
];

/// A place in the tools, and its colour on the piece's dial.
type Offer = (usize, Option<Difficulty>);

fn has_dial(piece: &Piece) -> bool {
    !piece.reach.arcs().is_empty() || !piece.sheet.moves.is_empty() || piece.sheet.dial.is_some()
}

fn usual_moves(group: &[Shows]) -> Moves {
    let uses_templates = |piece: &Piece| piece.tier() == Tier::Figure && !matches!(piece.reach, Reach::Stride { .. });
    match group {
        [only] if !only.piece.sheet.moves.is_empty() || only.piece.sheet.dial.is_some() => Moves::Dial,
        _ if group.iter().any(|shows| uses_templates(&shows.piece)) => Moves::Templates,
        _ => Moves::Folded,
    }
}

pub fn show(ui: &mut Ui, subject: &Subject, choices: &mut Choices) -> Option<Command> {
    subject.group.iter().find(|shows| !shows.piece.locked)?;
    let (dialler, chosen) = (subject.only().filter(|only| has_dial(&only.piece)), &mut choices.selection);
    let now = *chosen.moves.get_or_insert_with(|| usual_moves(subject.group));
    let tab =
        |moves, id: &str| (Some(moves), Button::new(tr!(id)).help(tr!(&format!("{id}-help"))).chosen(now == moves));
    let bump = Button::tick_box(tr!("free-bump"), choices.bumps).help(tr!("free-bump-help"));
    let tabs =
        dialler.map(|_| tab(Moves::Dial, "free-dial")).into_iter().chain([tab(Moves::Templates, "free-templates")]);
    match button_row(ui, SLIM, tabs.chain((now != Moves::Folded).then_some((None, bump)))) {
        Some(Some(moves)) => {
            (chosen.moves, chosen.laid) = (Some(if moves == now { Moves::Folded } else { moves }), None)
        }
        Some(None) => choices.bumps ^= true,
        None => {}
    }
    match now {
        Moves::Dial => return show_dial(ui, subject.tools, dialler?, chosen),
        Moves::Templates => show_templates(ui, subject, chosen),
        Moves::Folded => {}
    }
    None
}

fn printed(tool: &TemplateTool, piece: &Piece) -> Option<Difficulty> {
    piece.sheet.moves.iter().find(|(id, _)| *id == tool.id).map(|&(_, difficulty)| difficulty)
}

fn show_templates(ui: &mut Ui, subject: &Subject, chosen: &mut ForSelection) {
    let offers = subject.tools.iter().enumerate().filter_map(|(place, tool)| {
        let printed = subject.only().and_then(|only| printed(tool, &only.piece));
        (tool.is_common || printed.is_some() && tool.speed != Some(0)).then_some((place, printed))
    });
    let (pointed, clicked) = show_grid(ui, subject.tools, &Vec::from_iter(offers), chosen.laid);
    chosen.pointed = pointed.map(|tool| Laid { tool, edge: chosen.edge });
    if clicked.is_some() {
        chosen.laid = clicked.filter(|_| clicked != chosen.laid);
    }
    layout::line(ui, SLIM, |ui| {
        layout::column(ui, 96.0, |ui| layout::line(ui, SLIM, |ui| ui.add(Text::small(tr!("free-edge")))));
        let edges = EDGES.map(|(id, sign)| Button::icon_only(sign, tr!(id)).help(tr!("free-edge-help")));
        choice_row(ui, SLIM, &mut chosen.edge, (0..).zip(edges));
    });
}

/// Nothing that is shown depends on what a face-down dial says, unless its owner is peeking.
fn show_dial(
    ui: &mut Ui,
    tools: &TemplateTools,
    Shows { id, piece }: &Shows,
    chosen: &mut ForSelection,
) -> Option<Command> {
    let (set, change) = (piece.sheet.dial.as_ref(), |dial| Command::Change(*id, SheetChange::Dial(dial)));
    let mut command = None;
    if set.is_none_or(|dial| !dial.face_up && chosen.is_peeking) {
        let offers = tools.iter().enumerate().filter_map(|(place, tool)| match printed(tool, piece) {
            None if piece.sheet.moves.is_empty() && tool.is_common && tool.speed.is_some() => Some((place, None)),
            printed => Some((place, Some(printed?))),
        });
        let (pointed, clicked) =
            show_grid(ui, tools, &Vec::from_iter(offers), set.and_then(|it| tools.find(&it.template)));
        chosen.pointed = pointed.filter(|_| clicked.is_none()).map(|tool| Laid { tool, edge: 0 });
        let dial = |tool: &TemplateTool| Dial { template: tool.id.clone(), name: tool.name.clone(), face_up: false };
        command = clicked.map(|tool| change(Some(dial(&tools[tool]))));
    }
    let Some(dial) = set else { return command };
    let (sign, words) = match dial.face_up {
        true => (icon::EYE, tr!("free-dial-up", template = plain(&dial.name))),
        false if chosen.is_peeking => (icon::EYE_SLASH, tr!("free-dial-peeked", template = plain(&dial.name))),
        false => (icon::EYE_SLASH, tr!("free-dial-down")),
    };
    Panel::well().margin(5.0).show(ui, |ui| {
        layout::line(ui, 20.0, |ui| {
            ui.add(Icon { sign, size: 18.0, colour: GOLD });
            ui.add(Text::label(words));
        });
        let peek = Button::new(tr!("free-dial-peek")).help(tr!("free-dial-peek-help")).chosen(chosen.is_peeking);
        let hidden = [(None, peek), (Some(Command::Reveal(vec![*id])), Button::new(tr!("free-dial-reveal")))];
        let clear = (Some(change(None)), Button::new(tr!("free-dial-clear")));
        match button_row(ui, SLIM, hidden.into_iter().filter(|_| !dial.face_up).chain([clear])) {
            Some(None) => chosen.is_peeking ^= true,
            pressed => command = command.take().or(pressed.flatten()),
        }
    });
    command
}

/// Gives the template that is pointed at, and the one that is clicked.
fn show_grid(
    ui: &mut Ui,
    tools: &TemplateTools,
    offers: &[Offer],
    lit: Option<usize>,
) -> (Option<usize>, Option<usize>) {
    let (columns, rows): (BTreeSet<u8>, BTreeSet<u8>) = offers.iter().map(|&(tool, _)| tools[tool].cell).unzip();
    let (mut pointed, mut clicked) = (None, None);
    Panel::well().margin(space::TINY).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(CELL_GAP, CELL_GAP);
        let width = ((ui.available_width() - SPEED_WIDTH) / columns.len() as f32 - CELL_GAP).floor();
        for &row in rows.iter().rev() {
            ui.horizontal(|ui| {
                let speed = ui.allocate_space(vec2(SPEED_WIDTH, CELL_HEIGHT)).1.center();
                paint::text(ui.painter(), speed, Align2::CENTER_CENTER, &row.to_string(), theme::medium(13.0), MUTED);
                for &column in &columns {
                    let (cell, _) = ui.allocate_exact_size(vec2(width, CELL_HEIGHT), Sense::hover());
                    let Some(&(tool, printed)) = offers.iter().find(|it| tools[it.0].cell == (column, row)) else {
                        ui.painter().circle_filled(cell.center(), 1.3, LINE);
                        continue;
                    };
                    let response = show_cell(ui, cell, &tools[tool], printed, lit == Some(tool));
                    pointed = response.hovered().then_some(tool).or(pointed);
                    clicked = response.clicked().then_some(tool).or(clicked);
                }
            });
        }
    });
    (pointed, clicked)
}

/// Green is a pill, white a square and red is pointed, so that colour is never alone.
fn show_cell(ui: &Ui, cell: Rect, tool: &TemplateTool, printed: Option<Difficulty>, is_lit: bool) -> Response {
    let name = sentence_case(&tool.name);
    let response = clickable(ui, cell, &name, true);
    let (ink, corners): (Color32, f32) = match printed {
        Some(Difficulty::Green) => (GOOD, CELL_HEIGHT / 2.0),
        Some(Difficulty::White) => (TEXT, 3.0),
        Some(Difficulty::Red) => (DANGER, 0.0),
        None => (if tool.speed.is_some() { MUTED } else { OBJECTIVE }, 6.0),
    };
    let fill = if is_lit { ink } else { mix(WELL, ink, if response.hovered() { 0.38 } else { 0.14 }) };
    let strength = if printed.is_some() { 0.75 } else { 0.25 };
    let rim = if is_lit { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, mix(WELL, ink, strength)) };
    if printed == Some(Difficulty::Red) {
        let inner = cell.shrink2(vec2(5.0, 0.5));
        let [a, b, c, d] = paint::corners(inner);
        ui.painter().add(Shape::convex_polygon(vec![a, b, cell.right_center(), c, d, cell.left_center()], fill, rim));
    } else {
        ui.painter().rect(cell, corners, fill, rim, StrokeKind::Inside);
    }
    let (sign, turn) = tool.sign;
    art::draw_turned(ui.painter(), sign, cell.center(), 18.0, turn.to_radians(), if is_lit { INK } else { ink });
    // A manoeuvre's sign says it all, and a tooltip would cover the next row.
    if tool.speed.is_none() {
        paint::tooltip(&response, &name, "");
    }
    response
}
