use super::edition::MOST_SEATS;
use crate::Seat;

/// One bit a seat. Who is in or open to a card is pure chance to a processor, so a playout spends
/// its time on mispredicted branches unless it asks in bits.
#[derive(Clone, Copy, Default)]
pub(super) struct SeatSet(u8);

/// The seats of each set, lowest first.
static MEMBERS: [[Seat; MOST_SEATS]; 1 << MOST_SEATS] = {
    let mut members = [[Seat(0); MOST_SEATS]; _];
    let mut set = 0;
    while set < members.len() {
        let (mut rest, mut place) = (set, 0);
        while rest != 0 {
            members[set][place] = Seat(rest.trailing_zeros() as u8);
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        set += 1;
    }
    members
};

impl SeatSet {
    /// From whether each seat is in it, starting with seat 0.
    #[inline]
    pub fn of(flags: impl DoubleEndedIterator<Item = bool>) -> Self {
        Self(flags.rfold(0, |set, flag| set << 1 | u8::from(flag)))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_one(self) -> bool {
        self.0.is_power_of_two()
    }

    #[inline]
    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    #[inline]
    pub fn seats(self) -> &'static [Seat] {
        &MEMBERS[usize::from(self.0)][..self.len()]
    }

    /// The next one round the table, in a set that is not empty.
    #[inline]
    pub fn after(self, seat: Seat) -> Seat {
        let next = seat.0 + 1;
        let skipped = self.0.rotate_right(next.into()).trailing_zeros() as u8;
        Seat((next + skipped) % 8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_agrees_with_the_list_of_its_seats() {
        let all = || (0..MOST_SEATS as u8).map(Seat);
        for bits in 1..1 << MOST_SEATS {
            let list = Vec::from_iter(all().filter(|seat| bits >> seat.0 & 1 == 1));
            let set = SeatSet::of(all().map(|seat| list.contains(&seat)));
            assert_eq!((set.seats(), set.has_one()), (&list[..], list.len() == 1));
            for seat in all() {
                let later = list.iter().find(|&&it| it > seat);
                assert_eq!(set.after(seat), *later.unwrap_or(&list[0]));
            }
        }
    }
}
