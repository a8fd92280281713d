//! What the teacher may do outside the rules. Every act is an event, so the log shows it.

use super::victory::Moment;
use super::{Act, Battle, Cause, Event, Move, Refusal, Waiting};
use crate::geometry::Pose;
use crate::scenario::PieceId;

impl Battle {
    /// A refused act changes nothing.
    pub fn umpire(&mut self, act: Act, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (self.waiting(), act) {
            (_, Act::Resume | Act::Rewind { .. } | Act::RevealSecrets) if self.stopped => {}
            (_, _) if self.stopped => return Err(Refusal::Stopped),
            (Waiting::Nothing, _) => return Err(Refusal::BattleOver),
            (Waiting::Dice, Act::Move { .. } | Act::SetStands { .. }) => return Err(Refusal::DiceFirst),
            (Waiting::Answer(_), Act::Move { .. } | Act::SetStands { .. }) => return Err(Refusal::AnswerFirst),
            _ => {}
        }
        let follows = match act {
            Act::Move { piece, to } => vec![Event::Placed(self.plan_lift(piece, to)?)],
            Act::SetStands { piece, stands } => self.plan_stands(piece, stands)?,
            Act::OpenEscape => match self.closed_escapes().collect::<Vec<_>>() {
                rules if rules.is_empty() => return Err(Refusal::NothingToChange),
                rules => vec![Event::EscapeOpened { rules }],
            },
            Act::RevealSecrets if self.secrets_revealed => return Err(Refusal::NothingToChange),
            Act::Resume if !self.stopped => return Err(Refusal::NothingToChange),
            Act::RevealSecrets | Act::Rewind { .. } | Act::End | Act::Resume => Vec::new(),
        };
        let adds = !follows.is_empty();
        for event in [Event::Umpired(act)].into_iter().chain(follows) {
            self.emit(event, events);
        }
        if let Act::SetStands { piece, stands } = act {
            if !adds {
                self.hit(piece, self.pieces[piece].stands - stands, Cause::Umpire, events);
            }
            self.review(Moment::InTurn, events);
        }
        Ok(())
    }

    /// The umpire may put a piece on any free spot. It leaves its fights.
    pub fn plan_lift(&self, piece: PieceId, to: Pose) -> Result<Move, Refusal> {
        self.check_free(self.present(piece)?.id, &self.outline_at(piece, to), &[])?;
        Ok(Move::put(piece, to))
    }

    /// Stands to add. A piece that was lost comes back near where it was.
    fn plan_stands(&self, id: PieceId, stands: u8) -> Result<Vec<Event>, Refusal> {
        let piece =
            self.pieces.get(id).filter(|piece| piece.is_on_table() || piece.is_lost()).ok_or(Refusal::NotOnTable)?;
        let most = self.scenario.troop(id).stands;
        if stands > most {
            return Err(Refusal::TooManyStands { most });
        }
        if stands <= piece.stands {
            return if stands == piece.stands { Err(Refusal::NothingToChange) } else { Ok(Vec::new()) };
        }
        // One stand alone would be lost again at once (T4).
        let mut events = vec![Event::Restored { piece: id, stands: stands.max(most.min(2)) }];
        if piece.is_lost() {
            let pose = self.free_spot(piece, piece.pose(), &[], |_| true).ok_or(Refusal::NoRoom)?;
            events.push(Event::Placed(Move::put(id, pose)));
        }
        Ok(events)
    }
}
