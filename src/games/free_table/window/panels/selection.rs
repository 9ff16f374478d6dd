//! The prompt, and what can be done to the selection.

use bevy::prelude::{Commands, Entity, Query, Res, With};
use egui::{Key, Modifiers, Rect};
use egui_phosphor::regular as icon;
use rangeband_free_table::{Command, Event, FreeTable, MatSurface, Piece, PieceId};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Movable, Selected};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::{Button, NameDialog, paint};

use crate::games::free_table::window::PanelContext;
use crate::games::free_table::window::scene::pieces::{Selection, Shows, keep_on_mat, selected};
use crate::games::free_table::window::scene::templates::{self, TemplateTools};
use crate::games::free_table::{controls, text};
use crate::narration::Narrator;
use crate::table::panels::decision_panel::{DecisionPanel, SPACING};
use crate::table::panels::layout::Prompt;

const TOOLS_HEIGHT: f32 = 36.0;
/// Between a copy and what it is a copy of.
const COPY_GAP: f64 = 8.0;

pub fn show_decision_panel(
    mut commands: Commands,
    mut context: PanelContext,
    template_tools: Res<TemplateTools>,
    selection: Selection,
    movable: Query<Entity, With<Movable>>,
) {
    let group = selected(&selection);
    let ids = Vec::from_iter(group.iter().map(|shows| shows.id));
    if context.preview.selection != ids {
        (context.preview.laid, context.preview.label, context.preview.edge) = (None, None, 0);
        context.preview.selection = ids;
    }
    context.preview.pointed = None;
    if context.due().is_none() {
        return;
    }
    if context.canvas.asked(controls::SELECT_ALL) {
        for entity in movable.iter() {
            commands.entity(entity).try_insert(Selected);
        }
        context.canvas.animate();
    }
    let (ui, dice) = (context.canvas.ui("decision"), context.preview.dice);
    let roll = |button: Button| button.icon(icon::DICE_FIVE).enabled(dice.count() > 0);
    if group.is_empty() {
        let (text, hint) = if context.view().pieces.count() == 0 {
            (tr!("free-prompt-empty"), tr!("free-hint-empty"))
        } else {
            (tr!("free-prompt"), tr!("free-hint"))
        };
        context.layout.show_prompt(&ui, &Prompt { who: None, text, hint }, 0.0);
        let rolled = context.layout.primary(roll(Button::primary(tr!("free-roll-dice", count = dice.count()))));
        return context.play_any(rolled.then_some(Command::Roll(dice)));
    }

    ask_label(&mut context);
    let (pieces, is_loose) = (group.iter().map(|shows| &*shows.piece), group.iter().any(|shows| !shows.piece.locked));
    let text =
        tr!(if is_loose { "free-prompt-selected" } else { "free-prompt-locked" }, pieces = text::group_name(pieces));
    let prompt = Prompt { who: None, text, hint: tr!("free-hint-selected") };
    let height = TOOLS_HEIGHT + SPACING + if is_loose { templates::HEIGHT } else { 0.0 };
    let mut panel = DecisionPanel::open(ui, &mut context.layout, &prompt, &tr!("free-selection"), "", height);
    show_tools(&mut context, &mut panel, &group);
    if is_loose {
        templates::choose(&mut context, &panel, &template_tools);
    }

    let laid = context
        .preview
        .laid
        .map(|laid| (template_tools.name(laid), template_tools.flights(laid, context.preview.edge, &group)));
    let go =
        laid.clone().map_or(Button::primary(tr!("free-no-template-laid")).enabled(false), |(template, flights)| {
            let button = Button::primary(sentence_case(&template)).icon(icon::CHECK);
            let refusal = context.view().check(&Event::Flown { template, flights }).err();
            button.barred(refusal.map(|refusal| FreeTable::explain(context.view(), &refusal)))
        });
    match (context.layout.actions(roll(Button::new(tr!("free-roll"))), go), laid) {
        ((true, _), _) => context.play(Command::Roll(dice)),
        ((_, true), Some((template, flights))) => {
            context.preview.laid = None;
            context.play(Command::Fly { template, flights });
        }
        _ => {}
    }
}

fn ask_label(context: &mut PanelContext) {
    let Some(label) = &mut context.preview.label else { return };
    let naming = NameDialog { title: &tr!("free-label-title"), yes: tr!("free-label-yes") };
    let Some(yes) = naming.ask(&context.canvas.ctx, label) else { return };
    let label = context.preview.label.take().filter(|_| yes);
    context.play_any(label.map(|label| Command::Label(context.preview.selection.clone(), label.trim().to_owned())));
}

fn show_tools(context: &mut PanelContext, panel: &mut DecisionPanel, group: &[Shows]) {
    let ids = |wanted: fn(&Piece) -> bool| -> Vec<PieceId> {
        group.iter().filter(|shows| wanted(&shows.piece)).map(|shows| shows.id).collect()
    };
    let (loose, labelled) = (ids(|piece| !piece.locked), ids(|piece| !piece.label.is_empty()));
    let row = paint::cut_top(&mut panel.room, TOOLS_HEIGHT, SPACING);
    // Each is as wide as its word needs.
    let slots = [(0.0, 0.255), (0.265, 0.48), (0.49, 0.71), (0.72, 1.0)]
        .map(|(from, to)| row.with_min_x(row.left() + from * row.width()).with_max_x(row.left() + to * row.width()));
    let tool = |slot, id: &str, sign, enabled: bool| {
        let button = Button::new(tr!(id)).icon(sign).help(tr!(&format!("{id}-help"))).enabled(enabled);
        button.clicked(&panel.ui, slot)
    };
    let key = |control| context.canvas.asked(control);
    let (lock, sign) =
        if loose.is_empty() { ("free-unlock", icon::LOCK_SIMPLE_OPEN) } else { ("free-lock", icon::LOCK_SIMPLE) };
    let locks = tool(slots[0], lock, sign, true) || key(controls::LOCK);
    let copies = tool(slots[1], "free-copy", icon::COPY, true) || context.canvas.asked(controls::DUPLICATE);
    let labels = tool(slots[2], "free-label", icon::TAG, true) || key(controls::LABEL);
    let removes = tool(slots[3], "free-remove", icon::TRASH, !loose.is_empty())
        || key(controls::REMOVE)
        || context.canvas.pressed(Modifiers::NONE, Key::Backspace);
    let corner =
        Rect::from_center_size(panel.byline.right_center(), [120.0, 26.0].into()).translate([-56.0, 0.0].into());
    let unlabels = !labelled.is_empty() && Button::new(tr!("free-unlabel")).clicked(&panel.ui, corner);

    if labels {
        context.preview.label = group.first().map(|shows| shows.piece.label.clone());
    } else if locks {
        let is_locking = !loose.is_empty();
        context.play(Command::Lock(if is_locking { loose } else { ids(|_| true) }, is_locking));
    } else if copies {
        context.play(Command::Add(copied(context.view().mat, group)));
    } else if removes && !loose.is_empty() {
        context.play(Command::Remove(loose));
    } else if unlabels {
        context.play(Command::Label(labelled, String::new()));
    }
}

/// Copies lie on the first side of the group where the mat has room, or else a little askew on top of it.
fn copied(mat: MatSurface, group: &[Shows]) -> Vec<Piece> {
    let extent = |axis: fn(Pose) -> f64| {
        let edges =
            group.iter().flat_map(|it| [-0.5, 0.5].map(|way| axis(it.piece.pose) + way * it.piece.shape.span()));
        edges.clone().fold(f64::MIN, f64::max) - edges.fold(f64::MAX, f64::min) + COPY_GAP
    };
    let (width, depth) = (extent(|pose| pose.x), extent(|pose| pose.y));
    let sides = [(width, 0.0), (0.0, -depth), (-width, 0.0), (0.0, depth)].map(|(x, y)| Point::new(x, y));
    let has_room = |&by: &Point| group.iter().all(|shows| mat.holds(shows.piece.pose.centre() + by));
    let by = sides.into_iter().find(has_room).unwrap_or(Point::new(COPY_GAP, -COPY_GAP));
    let shifted = |Pose { x, y, heading }| Pose::new(x + by.x, y + by.y, heading);
    let mut poses = Vec::from_iter(group.iter().map(|shows| shifted(shows.piece.pose)));
    keep_on_mat(mat, &mut poses);
    group.iter().zip(poses).map(|(shows, pose)| Piece { pose, locked: false, ..Piece::clone(&shows.piece) }).collect()
}
