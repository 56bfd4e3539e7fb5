### The game's name and its characters' names are borrowed. They are written in this file alone.

love-letter-title = Love Letter
love-letter-pitch = One secret card, a little luck and a straight face. Get your letter to the princess first.
love-letter-widen = Play with six seats
love-letter-bot-easy = Sensible, but forgetful
love-letter-bot-normal = Counts the cards

## Cards

card-spy = Spy
card-assassin = Assassin
card-guard = Guard
card-priest = Priest
card-trickster = Trickster
card-baron = Baron
card-baroness = Baroness
card-handmaid = Handmaid
card-butler = Butler
card-prince = Prince
card-chancellor = Chancellor
card-king = King
card-countess = Countess
card-princess = Princess
effect-spy = Be the only survivor who discarded a { card-spy }: gain a heart.
effect-assassin = Win a round holding this and you lose all your hearts.
effect-guard = Name any card but a { card-guard }. If your rival holds it, they are out.
effect-priest = Look at a rival’s hand in secret.
effect-trickster = Swap hands with a rival.
effect-baron = Compare hands with a rival. The lower card is out.
effect-baroness = Compare hands with a rival. The higher card is out.
effect-handmaid = Nobody can choose you until your next turn.
effect-butler = Safe until your next turn. Win holding him for two hearts.
effect-prince = Any player, even you, discards their hand and draws.
effect-chancellor = Draw two. Keep one card and put the rest under the deck.
effect-king = Swap hands with a rival.
effect-countess = You must play her if you hold the { card-king } or a { card-prince }.
effect-princess = Keep her close. If you discard her for any reason, you are out.

## Options

edition = Edition
edition-classic = Classic
edition-court = Court
edition-grand = Grand
edition-classic-rules = Classic rules
edition-court-rules = Court rules
edition-grand-rules = Grand rules
edition-classic-hint = { $cards } cards, up to { $most } players. Start here.
edition-court-hint = { $cards } cards, up to { $most } players. Adds the { card-assassin }, { card-trickster }, { card-baroness } and { card-butler }.
edition-grand-hint = { $cards } cards, up to { $most } players. Adds the { card-spy } and { card-chancellor }.
summary-untimed = First to { $hearts } hearts
summary-timed = First to { $hearts } hearts · 45 seconds a turn
hearts-to-win = Hearts to win
face-up = Three cards face up
face-up-hint = With two players, they sit out the round
starter = Who starts

## How to play

rules-hold = You hold one secret card: the confidant who carries your letter.
rules-turn = On your turn, draw a card and play one of your two. Do what it says.
rules-round = Be the last one in, or hold the highest card when the deck runs out, to win a heart.
rules-tie-classic = A tie goes to whoever discarded more cards.
rules-tie-court = A tie goes to the higher total of discards.
rules-tie-grand = In a tie, each player wins a heart.
rules-game = The first to { $hearts } hearts wins the game.
card-reference = The cards
copies = × { $copies }
unseen = { $count } unseen
unseen-of = { $count } of { $copies } unseen
count-of = { $count } of { $copies }
not-yet-seen = Not yet seen

## The table

table-subtitle = Round { $round } · first to { $hearts } hearts
round = Round { $round }
hearts = { $count } of { $goal } hearts
hearts-short = { $count }/{ $goal }
rivals = Rivals
deck-left = { $count } left
set-aside = Set aside
you-buried = You buried
protected = Protected
known-card = You know they hold the { $card }
discards = Discards
no-discards = Nothing played yet this round.
tap-to-skip = Tap to skip
play = Play
play-card = Play { $card }
prompt-card = Your turn. Play one card.
prompt-countess = You must play the { card-countess }.
prompt-rival = Now tap a rival.
prompt-anyone = Now tap a rival, or yourself.
prompt-on = Play the { $card } on { $name }?
prompt-on-yourself = Discard your own hand and draw?
prompt-play = Play the { $card }?
prompt-no-target = Every rival is safe. It will do nothing.
prompt-princess = Careful: this puts you out.
prompt-keep = Keep one card.
prompt-own-move = Your move.
prompt-out = You are out until the next round.
prompt-round-over = The round is over.
guard-asks = Your { card-guard } asks
guard-question = Which card does { $name } hold?
not-allowed = Not allowed
you-saw-it = Seen
name-a-card = Name a card
guess-card = Guess { $card }
chancellor-draws = Your { card-chancellor } draws
keep-question = Which card will you keep?
choose-a-card = Choose a card
keep-card = Keep { $card }
under-hint = The rest go under the deck.
under-order = The { $card } goes to the very bottom of the deck.
swap-order = Swap their order
princess-title = Give up the { card-princess }?
princess-text = If she leaves your hand, you are out of this round.
princess-action = Give her up

## What happened. $actor and $names may be “You”; $target, $loser and $name may be “you”.

log-round = Round { $round } began with { $name }.
log-played = { $actor } played the { $card }.
log-no-target = { $actor } played { $card }, but all were safe.
log-hit = { $actor } played { $card } on { $target }: { $guess }, caught!
log-miss = { $actor } played { $card } on { $target }: no { $guess }.
log-peek = { $actor } played { $card } on { $target } and had a look.
log-saw = { $actor } played { $card } on { $target } and saw the { $seen }.
log-duel = { $actor } played { $card } on { $target }: { $loser } lost.
log-duel-tied = { $actor } played { $card } on { $target }: a tie.
log-shield = { $actor } played { $card }: safe for a turn.
log-swap = { $actor } played { $card } and swapped with { $target }.
log-discard = { $actor } played { $card } on { $target }: { $lost } lost.
log-discard-own = { $actor } played { $card } and threw away the { $lost }.
log-draw = { $actor } played { $card } and drew { $count }.
log-returned = { $actor } put { $count } under the deck.
log-out =
    { $count ->
        [0] { $actor } went out.
       *[other] { $actor } went out holding the { $cards }.
    }
log-won = { $names } won round { $round }.

## The end of a round

you-win-round = You win the round
round-winners =
    { $count ->
        [one] { $names } wins the round
       *[other] { $names } share the round
    }
reason-last-standing = Everyone else is out.
reason-highest = The deck ran out, and the { $card } is the highest card.
reason-more-discards = The deck ran out on a tie. More cards discarded breaks it.
reason-higher-discards = The deck ran out on a tie. The higher total of discards breaks it.
reason-shared = The deck ran out on a tie that nothing breaks.
award-butler = The { card-butler } earns { $name } two hearts.
award-assassin = The { card-assassin } costs { $name } every heart.
award-spy = The only { card-spy } earns { $name } an extra heart.
next-round = Next round
see-winner = See who won
love-won-round = Won the round

## For a screen reader: what the table only shows

love-value = Value { $value }.
love-say-hold = You hold the { $card }.
love-say-drew = You drew the { $card }.
# After comparing hands; $card is the rival's.
love-say-compared = Your rival showed you the { $card }.

## The big screen

love-last-plays = Last plays

## A beginner's tips

love-tip-choose = The card you play takes effect, and the other stays as your secret. Keep a high one for the end.
love-tip-barred = You cannot play the { $card } while you hold the { card-countess }. Rivals are not told that you had to play her.
love-tip-watch = Played cards stay face up. Count them to work out what your rivals may hold.
love-tip-out = You keep your hearts, and you are dealt in again next round.
love-tip-protected =
    { $count ->
        [one] { $names } is protected for a turn, and cannot be chosen.
       *[other] { $names } are protected for a turn, and cannot be chosen.
    }
love-tip-gone =
    { $count ->
        [one] { $names } is out, and cannot be chosen.
       *[other] { $names } are out, and cannot be chosen.
    }
love-tip-guess = A { card-guard } may not name a { card-guard }. Name a card you have seen them hold, or the one with most unseen.
love-tip-keep = The card you keep is your hand. Putting the { card-princess } under the deck does not put you out.
love-advice-spy = It does nothing now. Stay in to the end of the round for a chance of an extra heart.
love-advice-assassin = Playing it is safe. Winning the round with it in your hand is not.
love-advice-guard = A wrong guess costs you nothing.
love-advice-priest = What you see stays marked, ready for a { card-guard } or a { card-baron }.
love-advice-trickster = Trade a weak card away. Your rival will know the one that you get.
love-advice-baron = Your other card is the one compared, so play this when that one is high.
love-advice-baroness = Your other card is the one compared, so play this when that one is low.
love-advice-handmaid = A safe choice, above all when your other card is worth keeping.
love-advice-butler = Play him to be safe now, or keep him to win two hearts.
love-advice-prince = Whoever discards the { card-princess } is out. On yourself, it replaces a weak card.
love-advice-chancellor = You choose the best of three cards, and know what lies under the deck.
love-advice-king = Your rival gets your other card, and knows the one that you get.
love-advice-countess = She has no effect. Rivals may think that you hold the { card-king } or a { card-prince }.
love-advice-princess = Playing her puts you out of the round. Play your other card.

## The guided first game. Each step must fit about four lines on a phone.

love-lesson-aim = You and your rival each hold one secret card. Knock them out to win a heart. Two hearts win this game.
love-lesson-turn = On your turn you draw a second card, and play one of the two. Each card says what it does.
love-lesson-priest = A { card-guard } must guess, so look first. Choose the { card-priest }, then play it.
love-lesson-handmaid = They hold the { card-king }, but their { card-handmaid } protects them for a turn. Save your { card-guard }: play your own { card-handmaid }.
love-lesson-guard = Their protection has ended. Play the { card-guard } and name the { card-king }: a right guess knocks them out.
love-lesson-deck = A heart for you, and a new deal. If the deck runs out, the highest card in hand wins the round.
love-lesson-countess = With a { card-prince } or the { card-king } in hand, you must play the { card-countess }. Play her.
love-lesson-baron = The { card-baron } compares your other card with theirs, and the lower is out. Your { card-prince } is a 5: play the { card-baron }.
love-lesson-end = That is the game: watch, work out what they hold, and strike. Never discard the { card-princess }!
