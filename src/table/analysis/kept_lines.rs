//! The file that keeps the lines of a game's latest positions.

use rangeband_coach::Estimate;
use rangeband_core::{Document, Duel, Faults, Record, Seat, to_ron};
use rangeband_storage::{self as storage, KnownFile};
use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::lines::{Lines, Node};
use crate::playable::{Coached, Editable};
use crate::scenarios::OwnFolder;

const FORMAT: u32 = 1;
pub const POSITIONS: usize = 20;
/// Of one position. Each is played again as the lines are opened.
const MOST_MOVES: usize = 5000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    lines_format: u32,
    /// The latest first.
    positions: Vec<Tree>,
}

/// Its parts stay text until they are wanted, so that a write costs little for the other positions.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tree {
    position: Box<RawValue>,
    seed: u64,
    moves: Box<RawValue>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Move<C> {
    after: Node,
    steps: Vec<(Seat, C)>,
    /// With its margin.
    chance: Option<(f64, f64)>,
}

fn trees(known: &mut KnownFile) -> Option<Vec<Tree>> {
    let file: File = ron::from_str(&known.read().ok()?).ok()?;
    (file.lines_format == FORMAT).then(|| file.positions.into_iter().take(POSITIONS).collect())
}

impl Tree {
    fn is_of<G: Editable>(&self, position: &G::File) -> bool {
        Document::parse("", self.position.get_ron()).is_ok_and(|it| G::read_file(&it).0.as_ref() == Some(position))
    }
}

/// `record` is the position's game. A move that today's rules refuse is left out, with those that follow it.
pub fn read<G: Duel + Coached + Editable>(
    folder: &OwnFolder,
    position: &G::File,
    record: &Record<G>,
) -> Option<Lines<G>> {
    let tree = trees(&mut folder.lines(G::ID))?.into_iter().find(|tree| tree.is_of::<G>(position))?;
    let (moves, mut lines) =
        (tree.moves.into_rust::<Vec<Move<G::Command>>>().ok()?, Lines::new(record.branch(0, tree.seed)));
    // Where each of the file's moves is among the lines, if it is.
    let (mut nodes, mut game) = (Vec::<Option<Node>>::new(), lines.record_at(None));
    for Move { after, steps, chance } in moves.into_iter().take(MOST_MOVES) {
        let Some(parent) = after.map_or(Some(None), |place| *nodes.get(place)?) else {
            nodes.push(None);
            continue;
        };
        if parent != lines.current {
            game = lines.record_at(parent);
        }
        let is_played = steps.into_iter().all(|(seat, command)| game.play(seat, command).is_ok());
        if is_played {
            lines.follow(&game);
        } else {
            game = lines.record_at(lines.current);
        }
        nodes.push(is_played.then_some(lines.current));
        if let Some(place) = lines.current.filter(|_| is_played && lines.current != parent) {
            let chance = chance.filter(|&(chance, margin)| [chance, margin].iter().all(|it| (0.0..=1.0).contains(it)));
            lines.moves[place].estimate = chance.map(|(chance, margin)| Estimate { chance, margin });
        }
    }
    Some(lines)
}

/// A file that cannot be read is set aside.
pub fn write<G: Duel + Coached + Editable>(
    folder: &OwnFolder,
    position: &G::File,
    lines: &Lines<G>,
) -> Result<(), Faults> {
    let mut known = folder.lines(G::ID);
    let mut positions = match trees(&mut known) {
        None if known.path().exists() => {
            storage::set_aside(known.path())?;
            known = folder.lines(G::ID);
            Vec::new()
        }
        trees => trees.unwrap_or_default(),
    };
    let moves = lines.moves.iter().map(|it| Move {
        after: it.parent,
        steps: it.steps.clone(),
        chance: it.estimate.map(|it| (it.chance, it.margin)),
    });
    let tree = Tree {
        position: RawValue::from_boxed_ron(to_ron(position).trim().into()).expect("a scenario file is RON"),
        seed: lines.seed(),
        moves: RawValue::from_rust(&Vec::from_iter(moves)).expect("commands are plain data"),
    };
    positions.retain(|it| it.seed != tree.seed);
    positions.truncate(POSITIONS - 1);
    positions.insert(0, tree);
    Ok(known
        .write(ron::to_string(&File { lines_format: FORMAT, positions }).expect("the lines are plain data") + "\n")?)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rangeband_core::{player_rng, random_command};
    use rangeband_prisoners::Prisoners;
    use rangeband_xwing::XWing;

    use super::*;

    fn begin<G: Editable>(position: &G::File) -> Record<G> {
        Record::new(G::resolve(position).unwrap(), 0).unwrap()
    }

    /// Two lines, of which the second leaves the first part-way.
    fn tried<G: Duel + Coached + Editable>(position: &G::File, seed: u64) -> Lines<G> {
        let (mut lines, rng) = (Lines::new(begin::<G>(position).branch(0, seed)), &mut player_rng(seed));
        for from in [None, Some(9)] {
            let mut record = lines.record_at(from);
            for _ in 0..40 {
                let Some((seat, command)) = random_command(record.game(), rng) else { break };
                record.play(seat, command).unwrap();
            }
            lines.follow(&record);
        }
        lines.moves[3].estimate = Some(Estimate { chance: 0.61, margin: 0.03 });
        lines
    }

    fn assert_kept<G: Duel + Coached + Editable>() {
        let home = tempfile::tempdir().unwrap();
        let (folder, position, mut other) = (OwnFolder::in_home(home.path().into()), G::new_file(), G::new_file());
        G::name(&mut other).push('2');
        let lines = tried::<G>(&position, u64::MAX);
        write(&folder, &position, &lines).unwrap();
        assert!(read(&folder, &other, &begin::<G>(&other)).is_none());
        write(&folder, &other, &tried::<G>(&other, 2)).unwrap();

        let again = read(&folder, &position, &begin::<G>(&position)).unwrap();
        let shape =
            |lines: &Lines<G>| Vec::from_iter(lines.moves.iter().map(|it| (it.parent, it.says.clone(), it.estimate)));
        assert_eq!(shape(&again), shape(&lines));
        assert_eq!(again.record_at(lines.current).history(), lines.record_at(lines.current).history());
    }

    #[test]
    fn each_positions_lines_come_back_with_their_dice_and_chances() {
        assert_kept::<XWing>();
        assert_kept::<Prisoners>();
    }

    #[test]
    fn the_sample_of_format_1_opens_whole() {
        let home = tempfile::tempdir().unwrap();
        let folder = OwnFolder::in_home(home.path().into());
        folder.lines("xwing").write(include_str!("../../../tests/lines/format-1.ron")).unwrap();
        let tree = trees(&mut folder.lines("xwing")).unwrap().remove(0);
        let position = XWing::read_file(&Document::parse("", tree.position.get_ron()).unwrap()).0.unwrap();
        let lines = read(&folder, &position, &begin::<XWing>(&position)).unwrap();
        assert_eq!((lines.moves.len(), lines.moves[0].estimate.map(|it| it.chance)), (19, Some(0.395)));
    }

    #[test]
    fn a_move_that_cannot_be_played_is_left_out_and_a_damaged_file_is_set_aside() {
        let home = tempfile::tempdir().unwrap();
        let (folder, position) = (OwnFolder::in_home(home.path().into()), Prisoners::new_file());
        let (lines, known) = (tried::<Prisoners>(&position, 1), folder.lines("prisoners"));
        let count = || read(&folder, &position, &begin::<Prisoners>(&position)).map(|it| it.moves.len());
        write(&folder, &position, &lines).unwrap();
        let text = fs::read_to_string(known.path()).unwrap();
        for damage in ["after:Some(999),", "after:None,"] {
            fs::write(known.path(), text.replace("after:Some(4),", damage)).unwrap();
            assert_eq!(count(), Some(5), "{damage}");
        }
        fs::write(known.path(), &text[..text.len() / 2]).unwrap();
        assert_eq!(count(), None);
        write(&folder, &position, &lines).unwrap();
        assert_eq!(
            (count(), fs::read_dir(known.path().parent().unwrap()).unwrap().count()),
            (Some(lines.moves.len()), 2)
        );
    }
}
