//! Changing a move that was made earlier in the same step, while the moves since then stand.

use super::{Author, Entry, Record};
use crate::rules::{Battle, Event, Order, Refusal};
use crate::scenario::PieceId;

/// A move of this step that a person ordered.
#[derive(Clone, Copy)]
struct Given {
    entry: usize,
    order: Order,
    by: Author,
}

impl Record {
    /// Whether a piece has made a move that can still be changed.
    pub fn can_amend(&self, piece: PieceId) -> bool {
        !self.moves_since_first_of(&[piece]).is_empty()
    }

    /// The table on which to plan other moves for these pieces, if any of them has moved in this step.
    pub fn before_moves_of(&self, pieces: &[PieceId]) -> Option<Battle> {
        let moves = self.moves_since_first_of(pieces);
        let before = self.battle_after(moves.first()?.entry);
        let mut with_others = before.clone();
        for given in moves.iter().filter(|given| !moves_any(given.order, pieces)) {
            // Another piece may have taken its old place.
            if with_others.order(given.order, &mut Vec::new()).is_err() {
                return Some(before);
            }
        }
        Some(with_others)
    }

    /// Gives these orders in place of their pieces' earlier moves. A refusal changes nothing.
    pub fn amend(&mut self, orders: &[Order]) -> Result<(), Refusal> {
        let pieces: Vec<PieceId> = orders.iter().filter_map(Order::piece).collect();
        let moves = self.moves_since_first_of(&pieces);
        let kept = moves.first().map_or(self.entries.len(), |first| first.entry);
        let others: Vec<(Order, Author)> = moves
            .iter()
            .filter(|given| !moves_any(given.order, &pieces))
            .map(|given| (given.order, given.by))
            .collect();
        let mut gesture = Vec::new();
        for &order in orders {
            let by = if gesture.is_empty() { Author::Person } else { Author::SameGesture };
            gesture.push((order, by));
        }
        // Going last lets them take ground that the others have left; going first makes way for the others.
        *self = self
            .replayed(kept, &[&others, &gesture])
            .or_else(|refusal| self.replayed(kept, &[&gesture, &others]).or(Err(refusal)))?;
        Ok(())
    }

    fn replayed(&self, kept: usize, batches: &[&[(Order, Author)]]) -> Result<Record, Refusal> {
        let mut record = self.clone();
        record.cut(kept);
        for &(order, by) in batches.iter().copied().flatten() {
            record.order(order, by)?;
        }
        Ok(record)
    }

    /// The latest unbroken run of people's moves, from the first that moved any of these pieces.
    fn moves_since_first_of(&self, pieces: &[PieceId]) -> Vec<Given> {
        let mut moves = Vec::new();
        for (index, entry) in self.entries.iter().enumerate().rev() {
            let Some(order) = persons_move(entry) else { break };
            moves.push(Given { entry: index, order, by: entry.by });
        }
        moves.into_iter().rev().skip_while(|given| !moves_any(given.order, pieces)).collect()
    }
}

fn moves_any(order: Order, pieces: &[PieceId]) -> bool {
    order.piece().is_some_and(|piece| pieces.contains(&piece))
}

fn persons_move(entry: &Entry) -> Option<Order> {
    let by_person = matches!(entry.by, Author::Person | Author::SameGesture);
    let ends_step = entry.events.iter().any(|event| matches!(event, Event::Phase { .. } | Event::Ended(_)));
    if !by_person || ends_step {
        return None;
    }
    match entry.events.first()? {
        Event::Moved(travel) => Some(match travel.joins {
            Some(unit) => Order::Join { commander: travel.piece, unit },
            None => Order::Move { piece: travel.piece, to: travel.end() },
        }),
        Event::Retreated(travel) => Some(Order::Retreat { piece: travel.piece, to: travel.end().centre }),
        _ => None,
    }
}
