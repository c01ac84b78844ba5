//! A position that is packed and unpacked goes on as it would have, and positions pack alike just if they are alike.

use std::collections::{BTreeSet, HashMap};

use super::{USUAL_SEEDS, for_each_rule_set};
use crate::engine::{Engine, Packer, Phase, Position, Random, Silent};
use crate::game::{Aspects, Game, SideId};

const ACTS: usize = 300;

/// The arrangements, and the turn.
fn packed(game: &Game, packer: &Packer, position: &Position) -> (Vec<u32>, Vec<u32>) {
    let (sides, len) = (game.side_ids().collect::<Vec<_>>(), packer.arrangement_len(game));
    let (mut arrangements, mut turn) = (vec![0; sides.len() * len], Vec::new());
    for (&side, arrangement) in sides.iter().zip(arrangements.chunks_mut(len)) {
        packer.pack_side(game, position, side, arrangement);
    }
    packer.pack_turn(position, &sides, &mut turn);
    (arrangements, turn)
}

fn successors(engine: &mut Engine, position: &Position) -> Vec<Position> {
    if position.phase == Phase::Throw {
        let after = |(throw, _)| {
            let mut thrown = *position;
            engine.throw(&mut thrown, throw, &mut Silent);
            thrown
        };
        return engine.game.dice.possible().map(after).collect();
    }
    match engine.find_plays(position, &mut Silent) {
        0 => vec![engine.after_pass(position)],
        count => (0..count).map(|index| engine.after(position, index)).collect(),
    }
}

#[test]
fn packing_keeps_all_that_a_round_depends_on_and_no_more() {
    for_each_rule_set(USUAL_SEEDS, 10_000, |set, seed| {
        let game = &set.compile().unwrap();
        let (packer, mut engine, mut random) = (Packer::new(game, true), Engine::new(game), Random::new(seed, 5));
        let (mut position, mut by_key, mut tried) = (Position::new(game, SideId::FIRST), HashMap::new(), 0);
        let carried = game.equipment.ledger.of_pieces().filter(|_| game.equipment.are_alike());
        let heeded = game.footprint_until_won().reads | Aspects::NAMES | carried.map(Aspects::counter).collect();
        let digest = |position: &Position| position.digest_of(game, heeded);
        for _ in 0..ACTS {
            let words = packed(game, &packer, &position);
            let mut unpacked = Position::new(game, SideId::FIRST);
            packer.unpack(game, words.0.chunks(packer.arrangement_len(game)), &words.1, &mut unpacked);
            assert_eq!(digest(&unpacked), digest(&position));
            assert_eq!(*by_key.entry(digest(&position)).or_insert_with(|| words.clone()), words);
            if position.phase == Phase::Over {
                assert_eq!(engine.round_winner(&unpacked, &mut Silent), engine.round_winner(&position, &mut Silent));
                position = Position::new(game, SideId::new(random.below(game.sides().len())));
                continue;
            }
            let next = [position, unpacked].map(|from| successors(&mut engine, &from));
            if engine.fault().is_some() {
                break;
            }
            let [ours, theirs] = next
                .each_ref()
                .map(|next| next.iter().map(|after| packed(game, &packer, after)).collect::<BTreeSet<_>>());
            assert_eq!(ours, theirs);
            for after in &next[1] {
                assert!(after.pieces.off.len() >= unpacked.pieces.off.len(), "a layer is never returned to");
                let (changed, len) = (packer.changed(game, &unpacked, after), packer.arrangement_len(game));
                let now = packed(game, &packer, after).0;
                for (side, (old, new)) in game.sides().iter().zip(words.0.chunks(len).zip(now.chunks(len))) {
                    assert!(old == new || changed.meets(side.pieces));
                }
            }
            position = next[0][random.below(next[0].len())];
            tried += 1;
        }
        tried
    });
}
