// A four-seat, 16-card, draw-one-play-one game. It stands in for Love Letter on Colyseus.
//   table:  { seq, round, turn, deckCount, seats: [{ hand, peek, discards, out, shielded, score }] }
//   secret: { deck }
export const SEATS = 4;
const CARDS = [1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8];

const clear = (list) => { while (list.length) list.pop(); };
const pick = (list) => list[Math.floor(Math.random() * list.length)];

export function deal(table, secret, shuffle) {
  secret.deck = shuffle([...CARDS]);
  for (const seat of table.seats) {
    clear(seat.hand);
    clear(seat.discards);
    Object.assign(seat, { peek: 0, out: false, shielded: false });
    seat.hand.push(secret.deck.pop());
  }
  table.round += 1;
  table.seats[table.turn].hand.push(secret.deck.pop());
  table.deckCount = secret.deck.length;
}

export function isLegal(table, who, move) {
  if (who !== table.turn || typeof move !== 'object' || move === null) return false;
  const { card, target, guess } = move;
  if (![card, target, guess].every(Number.isInteger)) return false;
  if (!table.seats[who].hand.includes(card) || target < 0 || target >= SEATS) return false;
  return !table.seats[target].out && guess >= 2 && guess <= 8;
}

function knockOut(seat) {
  seat.out = true;
  while (seat.hand.length) seat.discards.push(seat.hand.pop());
}

export function play(table, secret, shuffle, { card, target, guess }) {
  const me = table.seats[table.turn];
  const other = table.seats[target];
  me.hand.splice(me.hand.indexOf(card), 1);
  me.discards.push(card);
  me.shielded = card === 4;
  if (card === 8) knockOut(me);
  else if (target !== table.turn && !other.shielded) {
    const [mine, theirs] = [me.hand[0], other.hand[0]];
    if (card === 1 && theirs === guess) knockOut(other);
    if (card === 2) me.peek = theirs;
    if (card === 3 && mine !== theirs) knockOut(mine < theirs ? me : other);
    if (card === 5 && theirs === 8) knockOut(other);
    else if (card === 5) { other.discards.push(other.hand.pop()); other.hand.push(secret.deck.pop()); }
    if (card === 6) { me.hand[0] = theirs; other.hand[0] = mine; }
  }
  table.seq += 1;
  const alive = [0, 1, 2, 3].filter((i) => !table.seats[i].out);
  if (alive.length === 1 || secret.deck.length <= 1) {
    table.turn = alive.reduce((a, b) => (table.seats[b].hand[0] > table.seats[a].hand[0] ? b : a));
    table.seats[table.turn].score += 1;
    return deal(table, secret, shuffle);
  }
  do table.turn = (table.turn + 1) % SEATS; while (table.seats[table.turn].out);
  table.seats[table.turn].hand.push(secret.deck.pop());
  table.deckCount = secret.deck.length;
}

/** A random legal move, chosen from nothing but what seat `who` was sent. */
export function randomMove(view, who) {
  const targets = [0, 1, 2, 3].filter((i) => i !== who && !view.seats[i].out);
  return { card: pick([...view.seats[who].hand]), target: pick(targets), guess: pick([2, 3, 4, 5, 6, 7, 8]) };
}
