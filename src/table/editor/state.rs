//! The file that is being edited, with its undo and its faults.

use bevy::prelude::Resource;
use egui::{Context, Id, ScrollArea, Ui};
use rangeband_coach::Rating;
use rangeband_core::{FieldFault, FieldPath, Record};
use rangeband_text::tr;
use rangeband_ui::space;

use super::keeping::Keeper;
use super::modes::Wanted;
use super::questions::Question;
use super::{EditorUi, Mode, docks, segments};
use crate::table::panels::{Floating, TableLayout};
use crate::table::{Table, Undoable};
use crate::window::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Position,
    Rules,
}

#[derive(Resource)]
pub struct Editor<G: EditorUi> {
    pub(super) history: Undoable<G::File>,
    checked: Result<Record<G>, Vec<FieldFault>>,
    revision: u64,
    /// Whether the last change belongs to a press of the mouse, or a visit to a text field, that is still going on.
    is_mid_step: bool,
    typing_in: Option<Id>,
    tab: Tab,
    next_tab: Option<Tab>,
    pub(super) mode: Mode,
    pub(super) wanted: Option<Wanted>,
    pub(super) hint: Option<String>,
    pub(super) is_unfinished: bool,
    pub(super) keeper: Keeper<G>,
    pub(super) question: Option<Question>,
    /// With the revision that it is about.
    pub(super) balance: Option<(u64, Job<Rating>)>,
}

impl<G: EditorUi> Editor<G> {
    pub(super) fn new(file: G::File, keeper: Keeper<G>) -> Self {
        Self {
            checked: check::<G>(&file),
            history: Undoable::new(file),
            revision: 0,
            is_mid_step: false,
            typing_in: None,
            tab: if keeper.is_board() { Tab::Position } else { Tab::Rules },
            next_tab: None,
            mode: Mode::Edit,
            wanted: None,
            hint: None,
            is_unfinished: false,
            keeper,
            question: None,
            balance: None,
        }
    }

    pub fn file(&self) -> &G::File {
        &self.history.setup
    }

    pub fn name(&self) -> String {
        std::mem::take(G::name(&mut self.file().clone()))
    }

    /// All the changes of one drag, or of one visit to a text field, are one step to undo.
    pub fn change(&mut self, change: impl FnOnce(&mut G::File)) {
        let mut file = self.file().clone();
        change(&mut file);
        if file == *self.file() {
            return;
        }
        if std::mem::replace(&mut self.is_mid_step, true) {
            self.is_mid_step = self.history.amend(file);
        } else {
            self.history.change(file);
        }
        self.check_again();
    }

    /// Changes whenever the file does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The file's game before its first decision, unless the file has faults.
    pub fn record(&self) -> Option<&Record<G>> {
        self.checked.as_ref().ok()
    }

    pub fn faults(&self) -> &[FieldFault] {
        self.checked.as_ref().err().map_or(&[], Vec::as_slice)
    }

    /// Those of this value and of its parts.
    pub fn faults_under(&self, path: &FieldPath) -> Vec<&FieldFault> {
        self.faults().iter().filter(|fault| fault.field_path.starts_with(path)).collect()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// It takes effect in the next frame, so that no frame shows both.
    pub fn set_tab(&mut self, tab: Tab) {
        self.next_tab = Some(tab).filter(|&tab| tab != self.tab);
    }

    /// What the prompt tells the player to do in this frame.
    pub fn hint(&mut self, words: String) {
        self.hint = Some(words);
    }

    /// As [`Editor::hint`], for a file whose only faults are that the player has yet to do this. They are not listed.
    pub fn ask_for(&mut self, words: String) {
        (self.hint, self.is_unfinished) = (Some(words), true);
    }

    /// The panel of forms, if this is its tab. A game that is no duel has only [`Tab::Rules`].
    pub fn show_tab<R>(&self, layout: &mut TableLayout, tab: Tab, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        if tab != self.tab {
            return None;
        }
        layout.show(Floating::new("editor-tabs", docks::<G>().0), |ui| {
            let tabs = [(Tab::Position, tr!("editor-position")), (Tab::Rules, tr!("editor-rules"))];
            if G::IS_DUEL
                && let Some(pressed) = segments::tabs(ui, tab, tabs)
            {
                ui.data_mut(|data| data.insert_temp(pressed_tab(), Some(pressed)));
                ui.ctx().request_repaint();
            }
            // The tabs stay where they are while the forms scroll.
            ui.spacing_mut().scroll.floating_allocated_width = space::SMALL;
            let area = ScrollArea::vertical().id_salt(tab as u8).auto_shrink([false, true]).min_scrolled_height(0.0);
            area.show(ui, contents).inner
        })
    }

    pub(super) fn begin_frame(&mut self, ctx: &Context) {
        let typing_in = ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused());
        let (is_new_press, is_held) =
            ctx.input(|input| (input.pointer.any_pressed(), input.pointer.any_down() || input.pointer.any_released()));
        let has_same_field = std::mem::replace(&mut self.typing_in, typing_in) == typing_in;
        self.is_mid_step &= !is_new_press && has_same_field && (is_held || typing_in.is_some());
        self.is_unfinished = false;
        let pressed = ctx.data_mut(|data| data.remove_temp::<Option<Tab>>(pressed_tab())).flatten();
        (self.tab, self.hint) = (pressed.or(self.next_tab.take()).unwrap_or(self.tab), None);
    }

    /// Whether another frame is needed to show what was asked for in this one.
    pub(super) fn is_behind(&self) -> bool {
        self.next_tab.is_some()
    }

    pub(super) fn serve_undo(&mut self, table: &mut Table<G>) {
        let is_asked = table.draft.action.is_some();
        self.history.serve(table);
        if is_asked {
            self.is_mid_step = false;
            self.check_again();
        }
    }

    /// Gives a copy its own name, in such a way that no undo brings back its original's.
    pub(super) fn take_name(&mut self, name: &str) {
        let old = self.name();
        self.history.all_mut().map(G::name).filter(|it| **it == old).for_each(|it| name.clone_into(it));
        self.check_again();
    }

    fn check_again(&mut self) {
        (self.checked, self.revision) = (check::<G>(self.file()), self.revision + 1);
    }
}

fn pressed_tab() -> Id {
    Id::new("editor-pressed-tab")
}

fn check<G: EditorUi>(file: &G::File) -> Result<Record<G>, Vec<FieldFault>> {
    Record::new(G::resolve(file)?, 0)
}
