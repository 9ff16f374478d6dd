//! The selection's card, the prompt and the gold button.

use bevy::prelude::{Commands, Entity, Query, Res, ResMut, With};
use egui::{Key, Modifiers};
use egui_phosphor::regular as icon;
use rangeband_free_table::{Command, Event, FreeTable, SheetChange, View};
use rangeband_mat::{Movable, Selected};
use rangeband_text::{self as words, sentence_case, tr};
use rangeband_ui::Button;

use super::card::Subject;
use super::tools::{self, Tool};
use crate::games::free_table::window::PanelContext;
use crate::games::free_table::window::choices::Choices;
use crate::games::free_table::window::scene::looks::Looks;
use crate::games::free_table::window::scene::pieces::{Selection, Shows, selected};
use crate::games::free_table::window::scene::templates::TemplateTools;
use crate::games::free_table::{controls, text};
use crate::narration::Narrator;
use crate::table::panels::{Dock, Floating, Prompt};

/// It leaves the roster room for a few rows.
const TALLEST_CARD: f32 = 590.0;

pub fn show_card(mut context: PanelContext, tools: Res<TemplateTools>, mut looks: ResMut<Looks>, selection: Selection) {
    let (group, view, revision) = (selected(&selection), context.view().clone(), context.table.revision());
    let choices = &mut *context.preview;
    choices.follow(&group, revision);
    let subject = Subject { view: &view, group: &group, tools: &tools };
    let mut command = None;
    if !group.is_empty() {
        let panel = Floating::new("free-card", Dock::BottomLeft).on(subject.panel()).most(TALLEST_CARD);
        command = context.layout.show(panel, |ui| subject.show(ui, &mut looks, choices)).flatten();
        let keyed = Tool::asked(&context.canvas).and_then(|tool| tool.use_on(&view, &group, &mut choices.selection));
        command = command.or(keyed).or(tools::ask_name(&context.canvas.ctx, &group, &mut choices.selection));
    }
    if choices.selection.laid.is_some() && context.canvas.pressed(Modifiers::NONE, Key::Escape) {
        choices.selection.laid = None;
    }
    choices.plan(&view, &tools, &group);
    context.play_any(command);
}

pub fn show_prompt(
    mut commands: Commands,
    mut context: PanelContext,
    tools: Res<TemplateTools>,
    selection: Selection,
    movable: Query<Entity, With<Movable>>,
) {
    if context.due().is_none() {
        return;
    }
    if context.canvas.asked(controls::SELECT_ALL) {
        for entity in movable.iter() {
            commands.entity(entity).try_insert(Selected);
        }
        context.canvas.animate();
    }
    let group = selected(&selection);
    let prompt = prompt(context.view(), &group);
    let (button, command) =
        next_step(&Subject { view: context.view(), group: &group, tools: &tools }, &context.preview);
    context.layout.prompt(prompt);
    if context.layout.primary(button) {
        context.preview.selection.laid = None;
        context.play(command);
    }
}

fn prompt(view: &View, group: &[Shows]) -> Prompt {
    let pieces = || text::group_name(group.iter().map(|shows| &*shows.piece));
    let (text, hint) = match group {
        [] if view.pieces.count() == 0 => (tr!("free-prompt-empty"), "free-hint-empty"),
        [] => (tr!("free-prompt"), "free-hint"),
        _ if group.iter().all(|it| it.piece.locked) => (tr!("free-prompt-locked", pieces = pieces()), "free-hint"),
        [only] if !only.piece.sheet.moves.is_empty() && only.piece.sheet.dial.is_none() => {
            (tr!("free-prompt-dial", pieces = pieces()), "free-hint-figure")
        }
        [only] if only.piece.sheet.revealed().is_some() => {
            (tr!("free-prompt-revealed", pieces = pieces()), "free-hint-figure")
        }
        [only] if only.piece.sheet.dial.is_some() => {
            (tr!("free-prompt-dialled", pieces = pieces()), "free-hint-dialled")
        }
        _ => (tr!("free-prompt-selected", pieces = pieces()), "free-hint-selected"),
    };
    Prompt { who: None, text, hint: tr!(hint) }
}

/// The gold button makes the move that lies ready, or else reveals a dial, or else rolls.
pub(super) fn next_step(Subject { view, group, tools }: &Subject, choices: &Choices) -> (Button, Command) {
    let dial = if let [only] = group { only.piece.sheet.revealed().map(|dial| (only.id, dial)) } else { None };
    let dial = dial.filter(|_| choices.selection.laid.is_none());
    if let Some(plan) = choices.selection.ready.as_ref().filter(|plan| !plan.flights.is_empty()) {
        let name = &tools[plan.laid.tool].name;
        let label = if dial.is_some() { tr!("free-dial-fly", template = name) } else { sentence_case(name) };
        let (template, flights) = (dial.map_or(name, |(_, dial)| &dial.name).clone(), plan.flights.clone());
        let refusal = view.check(&Event::Flown { template: template.clone(), flights: flights.clone() }).err();
        let button = Button::primary(label).icon(icon::CHECK).barred(refusal.map(|it| FreeTable::explain(view, &it)));
        return (button, Command::Fly { template, flights });
    }
    if let Some((id, dial)) = dial {
        let label = tr!("free-dial-stay", template = words::plain(&dial.name));
        return (Button::primary(label).icon(icon::CHECK), Command::Change(id, SheetChange::Dial(None)));
    }
    let hidden = group.iter().filter(|shows| shows.piece.sheet.dial.as_ref().is_some_and(|dial| !dial.face_up));
    let hidden = Vec::from_iter(hidden.map(|shows| shows.id));
    if !hidden.is_empty() {
        return (
            Button::primary(tr!("free-dial-reveal-all", count = hidden.len())).icon(icon::EYE),
            Command::Reveal(hidden),
        );
    }
    let count = choices.dice.count();
    let button = Button::primary(tr!("free-roll-dice", count = count)).icon(icon::DICE_FIVE).enabled(count > 0);
    (button, Command::Roll(choices.dice))
}
