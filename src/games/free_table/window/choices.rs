//! What the player has chosen and not yet done.

use bevy::prelude::Resource;
use rangeband_free_table::{Flight, PieceId, Pieces, Pool, View};

use super::scene::pieces::Shows;
use super::scene::templates::TemplateTools;

/// A template, and the edge that it lies against, in quarter turns clockwise from the front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laid {
    pub tool: usize,
    pub edge: u8,
}

/// Which way of moving the card shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moves {
    Dial,
    Templates,
    Folded,
}

/// What a name is being typed for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    Label,
    Counter,
}

/// Where a template takes the selection. Bumping is slow in a crowd, so it is kept from frame to frame.
pub struct Plan {
    pub laid: Laid,
    pub flights: Vec<Flight>,
    bumps: bool,
    pieces: Pieces,
}

/// The choices that last only as long as the selection.
#[derive(Default)]
pub struct ForSelection {
    pub ids: Vec<PieceId>,
    pub laid: Option<usize>,
    pub pointed: Option<Laid>,
    pub edge: u8,
    /// `None` until the player has chosen.
    pub moves: Option<Moves>,
    pub is_peeking: bool,
    /// The place of the card whose text is shown.
    pub reading: Option<u8>,
    pub naming: Option<(Naming, String)>,
    /// The move that the mat shows, and the one that the gold button makes.
    pub shown: Option<Plan>,
    pub ready: Option<Plan>,
}

#[derive(Resource)]
pub struct Choices {
    pub selection: ForSelection,
    pub bumps: bool,
    pub dice: Pool,
    /// Places in the last roll.
    pub picked: Vec<u8>,
    revision: u64,
}

impl Choices {
    pub fn new(dice: Pool) -> Self {
        Self { selection: ForSelection::default(), bumps: true, dice, picked: Vec::new(), revision: 0 }
    }

    /// Forgets what no longer holds. A peek ends with whatever is done next, since the other player may then be looking.
    pub fn follow(&mut self, group: &[Shows], revision: u64) {
        if !group.iter().map(|shows| shows.id).eq(self.selection.ids.iter().copied()) {
            self.selection = ForSelection { ids: group.iter().map(|it| it.id).collect(), ..ForSelection::default() };
        }
        if std::mem::replace(&mut self.revision, revision) != revision {
            (self.selection.is_peeking, self.picked) = (false, Vec::new());
        }
        self.selection.pointed = None;
    }

    /// A dial that is face down counts only while its owner peeks, and then only for the mat.
    pub fn plan(&mut self, view: &View, tools: &TemplateTools, group: &[Shows]) {
        let (chosen, bumps) = (&mut self.selection, self.bumps);
        let dial = if let [only] = group { only.piece.sheet.dial.as_ref() } else { None };
        let dialled = |is_seen: bool| {
            Some(Laid { tool: tools.find(&dial.filter(|dial| dial.face_up || is_seen)?.template)?, edge: 0 })
        };
        let ready = chosen.laid.map(|tool| Laid { tool, edge: chosen.edge }).or(dialled(false));
        let shown = chosen.pointed.or(ready).or(dialled(chosen.is_peeking));
        for (plan, laid) in [(&mut chosen.ready, ready), (&mut chosen.shown, shown)] {
            let kept = plan.take().filter(|it| (Some(it.laid), it.bumps) == (laid, bumps));
            *plan = kept.filter(|it| it.pieces.is_copy_of(&view.pieces)).or_else(|| {
                let mut flights = tools.flights(laid?, view, group);
                if bumps {
                    view.bump(&mut flights);
                }
                Some(Plan { laid: laid?, flights, bumps, pieces: view.pieces.clone() })
            });
        }
    }
}
