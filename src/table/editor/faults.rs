//! Whether the file is sound: the prompt, and the list of its faults.

use bevy::prelude::{Res, ResMut};
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::{Field, FieldFault};
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Tone, shortened, tr};
use rangeband_ui::theme::{DANGER, SOFT};
use rangeband_ui::{Icon, Panel, Text, space};

use super::{Editor, EditorUi, Tab, docks};
use crate::table::panels::{Floating, Prompt, TableLayout};

const TALLEST_LIST: f32 = 340.0;

impl<G: EditorUi> Editor<G> {
    /// After the name of its field, where it has one.
    pub fn fault_in_words(&self, FieldFault { field_path, cause }: &FieldFault) -> String {
        let items = field_path.items();
        let is_at_fault = |field: &&Field| field.path.matches("[]").count() == items.len();
        let field = G::FIELDS.iter().filter(is_at_fault).find(|field| field.field_path(&items) == *field_path);
        let declared = field.map(|field| match items.last() {
            Some(index) => tr!("editor-field-of-item", field = tr!(field.message), number = index + 1),
            None => tr!(field.message),
        });
        // A game's own messages say what they are about, but the general ones do not.
        let written =
            Some(shortened(&field_path.to_string())).filter(|it| !it.is_empty() && cause.message.starts_with("file-"));
        match G::name_part(self.file(), field_path).or(declared).or(written) {
            Some(part) => tr!("editor-fault", part = part, cause = text::cause(cause)),
            None => text::cause(cause),
        }
    }

    fn prompt(&self) -> Prompt {
        let usual = || tr!(if self.tab() == Tab::Position { "editor-prompt-position" } else { "editor-prompt-rules" });
        let task = self.hint.clone().unwrap_or_else(usual);
        if self.is_unfinished {
            return Prompt { text: task, ..Prompt::default() };
        }
        if let Some(first) = self.faults().first() {
            return Prompt { who: None, text: Tone::Danger.on(self.fault_in_words(first)), hint: task };
        }
        let file = self.keeper.path().and_then(|path| path.file_name());
        let keeping = match (&self.keeper.error, file) {
            (Some(faults), _) => Tone::Danger.on(faults.0.first().map(|it| text::cause(&it.cause)).unwrap_or_default()),
            _ if self.keeper.is_board() && self.keeper.is_written() => tr!("editor-board-kept"),
            _ if self.keeper.is_board() => String::new(),
            (_, Some(file)) => tr!("editor-kept-in", file = shortened(&file.to_string_lossy())),
            (_, None) => tr!("editor-will-copy"),
        };
        let sound = tr!(if self.keeper.is_board() { "editor-position-sound" } else { "editor-sound" });
        Prompt { who: None, text: task, hint: format!("{} {keeping}", Tone::Good.on(sound)) }
    }
}

pub(super) fn show_faults<G: EditorUi>(canvas: Res<Canvas>, editor: Res<Editor<G>>, mut layout: ResMut<TableLayout>) {
    layout.prompt(editor.prompt());
    if editor.is_behind() {
        canvas.animate();
    }
    if editor.faults().is_empty() || editor.is_unfinished {
        return;
    }
    let title = Text::strong(tr!("editor-faults", count = editor.faults().len())).colour(DANGER);
    let surface = Panel::raised().margin(space::SNUG).accent(DANGER);
    let panel = Floating::new("editor-faults", docks::<G>().1).titled(title).on(surface).most(TALLEST_LIST);
    let listed = editor.faults().iter().take(rangeband_core::FAULT_LIMIT);
    layout.show(panel, |ui| listed.for_each(|fault| show_fault(ui, editor.fault_in_words(fault))));
}

fn show_fault(ui: &mut Ui, words: String) {
    ui.horizontal_top(|ui| {
        ui.add(Icon { sign: icon::WARNING, size: 17.0, colour: DANGER });
        ui.add(Text::note(words).colour(SOFT));
    });
}
