//! A set-up that is being placed, with an undo of its own.

use super::Table;
use super::completing::Completing;
use super::panels::top_bar::TopBarAction;
use crate::table::GameUi;

/// Lets Undo and Redo serve what a game is still drafting, such as a set-up, before they reach the record.
pub struct Draft<G: GameUi> {
    pub can_undo: bool,
    pub can_redo: bool,
    pub action: Option<TopBarAction>,
    /// The set-up as it stands, whole or not, for the lab to rate.
    pub setup: Option<G::Command>,
    /// Whether no set-up comes after it.
    pub(super) ends_setup: bool,
    /// A set-up for the game's panel to take in place of its own.
    pub offered: Option<G::Command>,
    pub(super) completing: Option<Completing<G>>,
}

impl<G: GameUi> Default for Draft<G> {
    fn default() -> Self {
        Self {
            can_undo: false,
            can_redo: false,
            action: None,
            setup: None,
            ends_setup: false,
            offered: None,
            completing: None,
        }
    }
}

/// A set-up that is not yet confirmed. Undo and Redo step through its changes before they reach the record.
pub struct Undoable<T> {
    pub setup: T,
    earlier: Vec<T>,
    undone: Vec<T>,
}

impl<T: PartialEq> Undoable<T> {
    pub fn new(setup: T) -> Self {
        Self { setup, earlier: Vec::new(), undone: Vec::new() }
    }

    pub fn change(&mut self, setup: T) {
        if setup != self.setup {
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
            self.undone.clear();
        }
    }

    /// Makes it a part of the last change. Says whether that change is left: it is not, if this takes it back.
    pub(super) fn amend(&mut self, setup: T) -> bool {
        self.setup = setup;
        self.earlier.pop_if(|before| *before == self.setup).is_none()
    }

    /// The set-up, and all that Undo and Redo could bring back.
    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.earlier.iter_mut().chain(&mut self.undone).chain([&mut self.setup])
    }

    /// As [`Undoable::serve`], and saves the set-up with the game once the player has touched it.
    pub fn serve_and_save<G: GameUi>(&mut self, table: &mut Table<G>, command: impl FnOnce(&T) -> Option<G::Command>) {
        self.serve(table);
        if (table.draft.can_undo || table.draft.can_redo || table.undone().is_some())
            && let Some(command) = command(&self.setup)
        {
            table.keep_unconfirmed(command);
        }
    }

    /// Takes the Undo or Redo that was pressed, and says which of them it can serve next. Call it in every frame.
    pub fn serve<G: GameUi>(&mut self, table: &mut Table<G>) {
        let stacks = match table.draft.action.take() {
            Some(TopBarAction::Undo) => Some((&mut self.earlier, &mut self.undone)),
            Some(TopBarAction::Redo) => Some((&mut self.undone, &mut self.earlier)),
            _ => None,
        };
        if let Some((from, to)) = stacks {
            to.extend(from.pop().map(|setup| std::mem::replace(&mut self.setup, setup)));
        }
        (table.draft.can_undo, table.draft.can_redo) = (!self.earlier.is_empty(), !self.undone.is_empty());
    }
}
