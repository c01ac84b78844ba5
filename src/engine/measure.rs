//! Works out numbers in a position.

use super::case::{Case, Spends};
use super::records::{numbered_throw, throw_number};
use super::select::how_many;
use super::{Engine, Position};
use crate::game::{Account, Counter, Entry, Holders, Number, Operand, PieceSet, Selection, ThrowId};

impl Engine<'_> {
    pub(super) fn number(&self, number: &Number, position: &Position, case: &Case) -> i32 {
        let value = |operand: &Operand| match *operand {
            // The commonest needs no call.
            Operand::Fixed(value) => Some(value),
            _ => Some(self.operand(operand, position, case)),
        };
        number.evaluate(value).unwrap_or(0)
    }

    fn operand(&self, operand: &Operand, position: &Position, case: &Case) -> i32 {
        let game = self.game;
        let pieces = &position.pieces;
        let selected = |selection: &Selection| self.select(selection, position, case);
        let stage = |station| game.board.station(station).distance as i32;
        let stages = |selection| selected(selection).iter().map(|piece| stage(pieces.station(piece)));
        let total = |throw: ThrowId| game.dice.throws.get(usize::from(throw)).map_or(0, |throw| throw.total);
        match operand {
            Operand::Fixed(value) => *value,
            Operand::Bracketed(number) => self.number(number, position, case),
            Operand::Count => match case.spends {
                Spends::Count(_) => case.count().map_or(0, |count| count.number),
                Spends::Jump(places) => places,
            },
            Operand::CountLeft => self.paths.get(case.path).trail.count_left as i32,
            Operand::Total => total(case.throw),
            Operand::Throw => throw_number(case.throw),
            Operand::TotalOf(account) => {
                self.kept(account, position, case).map(|number| total(numbered_throw(number))).max().unwrap_or(0)
            }
            Operand::Run => position.run.into(),
            Operand::Throws => position.throws_this_turn.into(),
            Operand::Round => position.round as i32,
            Operand::Steps => case.steps.len() as i32,
            Operand::Length => self.paths.get(case.path).trail.entered.len() as i32,
            Operand::GroupSize => case.group.len() as i32,
            Operand::GroupStage => stage(case.at),
            Operand::GroupPosture => pieces.posture(case.mover).index() as i32,
            Operand::Distance { target, heading, condition } => {
                let is_meant = |at| {
                    game.targets[*target].contains(self.seat(case), at)
                        && self.holds(condition, position, &Case { at, ..*case })
                };
                let along = || game.board.onward(case.at, *heading);
                along().position(is_meant).map_or_else(|| along().count(), |before| before + 1) as i32
            }
            Operand::Kept(account) => {
                let kept = self.kept(account, position, case);
                let is_of_pieces = matches!(account.holders, Holders::Group | Holders::Pieces(_));
                if is_of_pieces && !game.equipment.ledger.is_throw(account.counter) {
                    kept.sum()
                } else {
                    kept.max().unwrap_or(0)
                }
            }
            Operand::NumberOf(selection) => how_many(selection, selected(selection), pieces) as i32,
            Operand::NumberMet(encounter, selection) => self.met(*encounter, selection, position, case).len() as i32,
            Operand::NumberOfSides(sides) => self.sides(sides, position, case).len() as i32,
            Operand::StageOf(selection) => stages(selection).max().unwrap_or(0),
            Operand::StagesOf(selection) => stages(selection).sum(),
        }
    }

    /// What each holder of an account has in it.
    pub(super) fn kept(&self, account: &Account, position: &Position, case: &Case) -> impl Iterator<Item = i32> {
        let is_of_the_table = account.counter == Counter::LastThrow && account.holders == Holders::Table;
        self.entries(account, position, case).map(move |entry| {
            if is_of_the_table { throw_number(position.records.last) } else { position.entry(self.game, entry) }
        })
    }

    #[inline]
    pub(super) fn entries(
        &self,
        account: &Account,
        position: &Position,
        case: &Case,
    ) -> impl Iterator<Item = Entry> + Clone + use<> {
        // A set of pieces has room for the numbers of sides too.
        let holders: PieceSet = match &account.holders {
            Holders::Table => PieceSet::of(0),
            Holders::Sides(sides) => self.sides(sides, position, case).iter().map(usize::from).collect(),
            Holders::Group => case.group,
            Holders::Pieces(selection) => self.select(selection, position, case),
        };
        let counter = account.counter;
        holders.iter().map(move |holder| Entry::new(counter, holder))
    }
}
