//! Whole squads and companies, which are brought to the table with their cards.

use rangeband_free_table::limits::fit_text;
use rangeband_free_table::{Colour, Command, Deck, Piece, View};
use rangeband_geometry::Pose;
use rangeband_storage as storage;
use rangeband_text::{self as text, tr};

use crate::screens::force_builder::ForceCatalogue;

/// The two sides. The first sits at the near edge.
pub const SIDES: [Colour; 2] = [Colour::Warm, Colour::Cool];
/// Between two pieces of a force, so that each has room for tokens.
const GAP: f64 = 44.0;
const FROM_EDGE: f64 = 30.0;

/// A force in one side's colour.
#[derive(Clone, Debug, Default)]
pub struct Muster {
    pub pieces: Vec<Piece>,
    pub deck: Option<Deck>,
}

#[derive(Clone, Debug)]
pub struct Force {
    pub name: String,
    pub note: String,
    /// For each of [`SIDES`], or what is wrong with its file.
    pub musters: Result<[Muster; 2], String>,
}

/// The player's own forces, and then the shipped ones. One that breaks a rule of squad building is offered all the
/// same, but not one whose file is faulty or names a card that we lack.
pub fn forces_of<A: ForceCatalogue>(catalogue: &A, muster: impl Fn(&A::Force, Colour) -> Muster) -> Vec<Force> {
    let listed = |force: &A::Force, name: &str, is_own: bool| {
        let points = tr!(if is_own { "free-force-own" } else { "free-force-points" }, points = catalogue.points(force));
        let faction = A::faction(force).and_then(|faction| A::factions().into_iter().nth(faction));
        let musters = Some(SIDES.map(|side| muster(force, side))).filter(|[first, _]| !first.pieces.is_empty());
        let note = Vec::from_iter(faction.into_iter().chain([points])).join(" · ");
        Force { name: text::name_of(name), note, musters: musters.ok_or_else(|| tr!("free-force-empty")) }
    };
    let own = storage::files_in(A::FOLDERS[0], A::ENDINGS).into_iter().map(|path| {
        let stem = storage::stem_and_ending(&path).0;
        let faults = match storage::read_document(&path).map(|file| catalogue.read_force(&file)) {
            Ok((Some(force), None)) => {
                return listed(&force, Some(A::name(&force)).filter(|it| !it.trim().is_empty()).unwrap_or(&stem), true);
            }
            Ok((_, found)) => {
                found.map(|it| it.lacking.unwrap_or_else(|| text::faults(&it.faults))).unwrap_or_default()
            }
            Err(faults) => text::faults(&faults),
        };
        Force { name: text::shortened(&stem), note: String::new(), musters: Err(faults) }
    });
    own.chain(catalogue.ready_made().iter().map(|(force, _)| listed(force, A::name(force), false))).collect()
}

/// Numbers the pieces after those on the table, and lines them up along their side's edge. A side that already has
/// this deck gets no second one.
pub fn bring(view: &View, name: &str, Muster { mut pieces, deck }: Muster) -> Command {
    let numbers = view.pieces.iter().filter(|(_, it)| !it.sheet.counters.is_empty());
    let last = numbers.filter_map(|(_, piece)| piece.label.parse::<u16>().ok()).max().unwrap_or(0);
    for (piece, number) in pieces.iter_mut().zip(u32::from(last) + 1..) {
        (piece.name, piece.label) = (fit_text(&piece.name), number.to_string());
    }
    line_up(view, &mut pieces);
    let is_new = |deck: &Deck| view.decks.iter().all(|it| (it.colour, &it.cards) != (deck.colour, &deck.cards));
    Command::Bring { name: fit_text(name), pieces, deck: deck.filter(is_new) }
}

/// In rows, each as near to the edge as it can be without covering another figure.
fn line_up(view: &View, pieces: &mut [Piece]) {
    let (mat, widest) = (view.mat, pieces.iter().map(|piece| piece.shape.span()).fold(0.0, f64::max));
    let step = widest + GAP.min(widest / 2.0 + 12.0);
    let mut ranks = (0..).map(|rank| FROM_EDGE + f64::from(rank) * step).take_while(|&depth| depth < mat.depth);
    for row in pieces.chunks_mut(((mat.width / step) as usize).max(1)) {
        let middle = (row.len() - 1) as f64 / 2.0;
        for depth in ranks.by_ref() {
            for (place, piece) in row.iter_mut().enumerate() {
                let (x, y) = (mat.width / 2.0 + (place as f64 - middle) * step, depth + piece.shape.size().y / 2.0);
                let is_far = piece.colour == SIDES[1];
                let heading = if is_far && !piece.reach.arcs().is_empty() { 180.0 } else { 0.0 };
                piece.pose = mat.nearest(Pose::new(x, if is_far { mat.depth - y } else { y }, heading));
            }
            if row.iter().all(|piece| view.pieces.iter().all(|(_, other)| !piece.overlaps(other))) {
                break;
            }
        }
    }
}
