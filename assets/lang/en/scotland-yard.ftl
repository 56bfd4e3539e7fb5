### The game's name and its fugitive's are borrowed. They are written in this file alone.

scotland-yard-title = Scotland Yard
scotland-yard-pitch = One of you slips through the city unseen. The rest have only his tickets to go on.
scotland-yard-widen = Add a detective
scotland-yard-bot-easy = Follows the last sighting
scotland-yard-bot-normal = Reads the tickets, and plans ahead
yard-mr-x = Mr X
yard-detectives = Detectives

## Tickets

yard-motorbike = Motorbike
yard-horse = Horse
yard-dragon = Dragon
yard-black = Black
yard-double = Double
yard-ticket-count = { $ticket }, { $count } left
yard-your-tickets = Your tickets
yard-all-tickets = Everyone’s tickets
yard-mr-x-has = { yard-mr-x } has
yard-at = At { $station }

## The lobby

yard-summary = { $moves }-move rules
yard-pawn-count =
    { $pawns ->
        [one] One detective
       *[other] { $pawns } detectives
    }
yard-mr-x-by-lot = { yard-mr-x } by lot
yard-mr-x-is = { yard-mr-x }: { $name }
yard-who-is-mr-x = Who is { yard-mr-x }
yard-length-label = Length
yard-length = { $moves } moves
yard-peeking = Peeking
yard-peeking-hint = Detectives can cheat, and { yard-mr-x } can accuse them
yard-peeking-on = Peeking is on
yard-peeking-off = Peeking is off

## How to play

yard-rules-hide = { yard-mr-x } moves in secret. Everyone sees which ticket he spends, and where he is after moves { $reveals }.
yard-rules-lines = A move spends one ticket and goes to the next station on that kind of line: thin brown for motorbikes, dashed green for horses, double red for dragons.
yard-rules-order = After him, each detective moves once, in any order. The tickets that they spend go to him.
yard-rules-tricks = His black tickets ride any line and hide which. A double card gives him two moves in a row.
yard-rules-win = The detectives win by landing on him, or leaving him no move. He wins by lasting { $moves } moves, or when none of them can move.
yard-rules-fog = The mist button marks every station where he could be.
yard-rules-peek = A detective may cheat: volume-up in the Android app, the + key, or a long press on the travel log shows him for three seconds. On his turn he may accuse a player. If they have peeked, they are out; if not, he loses.

## The table

yard-subtitle =
    { $moves ->
        [one] Round { $round } · seen next move
       *[other] Round { $round } · seen in { $moves } moves
    }
yard-log = { yard-mr-x }’s travel log
yard-slot = Move { $number }: { $ticket }
yard-slot-seen = Move { $number }: { $ticket } to { $station }
yard-slot-doubled = Move { $number }: { $ticket }, ending a double
yard-slot-doubled-seen = Move { $number }: { $ticket } to { $station }, ending a double
yard-slot-reveal = Move { $number } will show him
yard-map = The city. The arrow keys pan it, and Page Up and Page Down zoom.
yard-whole-map = Whole map
yard-fog = Where could he be?
yard-last-seen = Move { $number }
yard-pawn-label =
    { $state ->
        [out] Detective { $pawn }, { $name }, out
        [moved] Detective { $pawn }, { $name }, moved to { $station }
        [stuck] Detective { $pawn }, { $name }, stuck at { $station }
       *[due] Detective { $pawn }, { $name }, at { $station }
    }
yard-reach = Stations in reach
yard-reach-none = None, until it is your move.
yard-could-be-here = He could be here.
yard-nearest-hideout =
    { $moves ->
        [one] He is at least one move from here.
       *[other] He is at least { $moves } moves from here.
    }
yard-nearest-detective =
    { $moves ->
        [one] A detective is only one move from here!
       *[other] The nearest detective is { $moves } moves from here.
    }
yard-hideout = { yard-mr-x } is at { $station }
yard-could-be-at =
    { $count ->
        [one] He can only be at { $stations }.
       *[other] He could be at any of { $stations }.
    }
yard-could-be-many = He could be at any of { $count } stations.
yard-choose-station = Choose a station
yard-travel =
    { $ticket ->
        [motorbike] Ride motorbike to { $station }
        [horse] Ride horse to { $station }
        [dragon] Fly dragon to { $station }
       *[black] Slip away to { $station }
    }
yard-double-title = Move twice?
yard-double-text =
    { $count ->
        [one] This is your last double card.
       *[other] This spends one of your { $count } double cards.
    } Each move takes a ticket and a slot in the log.
yard-double-action = Play a double
yard-point = Point at { $station }
yard-point-hint = Tap a station to point it out to your team.
yard-pointed = { $name } points at { $station }

yard-prompt-move = Your move. Tap a lit station.
yard-prompt-pawn = Move detective { $pawn }, or tap another.
yard-prompt-ticket = More than one ticket goes there.
yard-prompt-first-half = The first move of two.
yard-prompt-second-half = And now the second.
yard-prompt-will-show = Careful: this move shows you.
yard-prompt-mr-x = { yard-mr-x } is on the move…
yard-prompt-waiting = Waiting for { $names }…
yard-prompt-out = You were caught peeking, and are out.

## A beginner’s tips, and why a station or ticket cannot be chosen

yard-tip-his-move = Watch the log. His ticket tells which kind of line he took.
yard-tip-their-move = Every ticket that the detectives spend becomes yours.
yard-tip-deduce = While you wait, the mist button shows where he could be.
yard-tip-pursue = Each lit station is one move away. Turn on the mist, and close in on it.
yard-tip-flee = Keep two moves from every detective. A double card gets you out of a tight spot.
yard-tip-line =
    { $ticket ->
        [motorbike] Motorbikes ride the thin lines: short hops, to every station.
        [horse] Horses ride the dashed lines, and stop at squares and diamonds.
        [dragon] Dragons fly the double lines, far, from diamond to diamond.
       *[black] A black ticket rides any line, and hides which.
    }
yard-tip-fare-given = The ticket that you spend goes to { yard-mr-x }.
yard-tip-fare-hidden = They will see your ticket, but not your station.
yard-tip-fare-black = They will see neither your line nor your station.
yard-tip-fare-shown = After this move they will see your station.
yard-why-here = You are at { $station } already, and you must move.
yard-why-taken = Detective { $pawn } stands at { $station }, and a station holds only one pawn.
# $moves is 2 or more.
yard-why-far = { $station } is { $moves } moves away. A move goes only to the next station on a line.
yard-why-no-ticket =
    { $ticket ->
        [horse] The way to { $station } takes a horse ticket, and this pawn has none left.
        [dragon] The way to { $station } takes a dragon ticket, and this pawn has none left.
       *[motorbike] The way to { $station } takes a motorbike ticket, and this pawn has none left.
    }
yard-why-dead-end = From { $station } you would have no second move for your double.
yard-why-spent =
    { $ticket ->
        [motorbike] This pawn has no motorbike tickets left.
        [horse] This pawn has no horse tickets left.
        [dragon] This pawn has no dragon tickets left.
       *[black] You have no black tickets left.
    }
yard-why-no-line =
    { $ticket ->
        [motorbike] No motorbike line goes from here to { $station }.
        [horse] No horse line goes from here to { $station }.
        [dragon] No dragon line goes from here to { $station }.
       *[black] A black ticket to { $station } would leave no second move for your double.
    }
yard-why-no-exit =
    { $ticket ->
        [motorbike] No motorbike line leads from here to a free station.
        [horse] No horse line leads from here to a free station.
        [dragon] No dragon line leads from here to a free station.
       *[black] A black ticket would leave no second move for your double.
    }

## The lesson. Its station numbers are fixed.

yard-lesson-seen = Your two detectives hunt { yard-mr-x }, who moves in secret. The log shows his tickets, and on a few moves his station. He has just been seen at 14.
yard-lesson-motorbike = Close in. Tap station 18, then the brass button. A thin line costs a motorbike ticket.
yard-lesson-horse = Each detective moves once a round. Take detective 2 to 35. A dashed line costs a horse ticket.
yard-lesson-mist = He is gone, but the log shows a horse. From 14, horses go only to 17 and 48. The mist button marks where he could be.
yard-lesson-search = Land on him to win. Try 17 with detective 1.
yard-lesson-catch = Not there, so he is at 48. Double lines are for dragons: fly detective 2 there.
yard-lesson-farewell = That is the hunt. As { yard-mr-x }, you win by staying free until the log is full. Black tickets hide your line, and a double card moves you twice.

## The cheat

yard-glimpse = He is at { $station }
yard-accuse = Accuse someone of peeking
yard-accuse-who = Who has peeked?
yard-bots-never-peek = Bots never peek
yard-accuse-title = Accuse { $name }?
yard-accuse-stakes = If { $name } has peeked in this game, they and their pawns are out. If not, you lose at once.
yard-accuse-action = Accuse

## What happened

yard-you-are-mr-x = You are { yard-mr-x }. Stay hidden.
yard-is-mr-x = { $name } is { yard-mr-x }. The hunt is on.
yard-doubled = { yard-mr-x } played a double card.
yard-fled =
    { $ticket ->
        [motorbike] { yard-mr-x } took a motorbike.
        [horse] { yard-mr-x } took a horse.
        [dragon] { yard-mr-x } took a dragon.
       *[black] { yard-mr-x } used a black ticket.
    }
yard-surfaced =
    { $ticket ->
        [motorbike] { yard-mr-x } was seen at { $station }, on a motorbike.
        [horse] { yard-mr-x } was seen at { $station }, on a horse.
        [dragon] { yard-mr-x } was seen at { $station }, on a dragon.
       *[black] { yard-mr-x } was seen at { $station }.
    }
yard-pursued =
    { $ticket ->
        [dragon] { $actor } flew from { $from } to { $to }.
       *[other] { $actor } rode from { $from } to { $to }.
    }
yard-sat-out = Detective { $pawn } could not move.
yard-guilty = { yard-mr-x } caught { $name } peeking!
yard-innocent = { yard-mr-x } accused { $name }, and was wrong.

## The end

yard-caught = { $actor } caught { yard-mr-x }!
yard-cornered = { yard-mr-x } had nowhere left to go.
yard-mr-x-left = { yard-mr-x } gave himself up.
yard-escaped = { yard-mr-x } got clean away.
yard-all-stuck = No detective could move.
yard-all-gone = No detective was left.
yard-mr-x-wins = { yard-mr-x } is free
yard-detectives-win = Case closed
yard-route-start = Start
yard-near-misses = Near misses
yard-miss-count =
    { $count ->
        [0] No near misses
        [one] One near miss
       *[other] { $count } near misses
    }
yard-miss = Move { $number }: at { $mr_x }, with detective { $pawn } at { $station }
yard-see-result = See the result
yard-peeked = Peeked
# $count is how many names there are.
yard-peekers =
    { $count ->
        [one] { $names } peeked.
       *[other] { $names } peeked.
    }
yard-nobody-peeked = Nobody peeked.
