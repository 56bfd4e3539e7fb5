### Hints, and the review of a finished game. "You" is the player whose move it is.
### $percent, $wins and $loses are whole numbers from 0 to 100. $card is a card's name.

coach-hint = Hint
coach-thinking = The coach is thinking…
coach-no-hint = The coach has no advice for this choice.
coach-play-it = Make this move
coach-estimate = An estimate from playing the game out many times, using only what you can see.
coach-percent = { $percent }%

## What the odds are of. Each is a label beside a percentage.

coach-odds-win = Chance to win the game
coach-odds-free = Chance to stay free for { $moves } more moves
coach-odds-catch = Chance to catch him within { $moves } of his moves

## The review

coach-review = Coach’s review
coach-reviewing = Weighing each decision…
coach-review-intro = These decisions cost the most, judged only on what could be known at the time. Tap one to see the table.
coach-review-clean = No clear mistakes. Nothing that the coach tried was surely better.
coach-review-empty = This player made no decisions of their own.
coach-review-version = This game was played under other rules than this app’s, so it cannot be reviewed.
coach-review-broken = This game’s record does not follow the rules, so it cannot be reviewed.
# Labels above the move that was made, and the one that the coach prefers.
coach-played = Played
coach-better = Better
coach-round = Round { $round }

## Love Letter's moves. $rival is a player's name.

coach-love-play = Play { $card }.
coach-love-aim = Play { $card } on { $rival }.
coach-love-aim-self = Play { $card } on yourself.
coach-love-guess = Play { card-guard } on { $rival }, and name { $card }.
# $under is a list of the cards that go under the deck, the lowest in the pile last.
coach-love-keep = Keep { $card }, and put back { $under }.

## Love Letter's reasons

coach-love-countess = With the { card-king } or a { card-prince } in your hand, the { card-countess } must be played.
coach-love-saves-princess = Your other card is the { card-princess }, and playing her would knock you out.
coach-love-knows = You know that { $rival } holds { $card }, so this knocks them out.
coach-love-guesses = Going by the cards left and the play so far, { $rival } holds { $card } about { $percent }% of the time.
coach-love-compares = You beat { $rival } about { $wins }% of the time, and lose about { $loses }%.
coach-love-hunts = About { $percent }% of the time, { $rival } has to discard the { card-princess } and is out.
coach-love-unseats = It takes away the card that { $rival } holds, which beats yours about { $percent }% of the time.
coach-love-redraws = It replaces { $card } with a fresh card that nobody has seen you take.
coach-love-swaps = Swapping with { $rival } gets you a higher card about { $percent }% of the time.
coach-love-plants = After the swap, you know that { $rival } holds { $card }.
coach-love-looks = You learn what { $rival } holds, at no risk.
coach-love-looks-with-guard = You learn what { $rival } holds, and keep a { card-guard } to name it with.
coach-love-shields = Nobody can choose you until your next turn, and you keep { $card }.
coach-love-chooses = You see more cards, and keep the best of them.
coach-love-spies = It earns a heart if you last the round and no other survivor has discarded a { card-spy }.
coach-love-keeps = You keep { $card }. No rival holds anything higher about { $percent }% of the time.

## Ring Duel's moves. $target is a creature, a player's name, Frodo or the Ring.

coach-duel-summon = Summon { $card }.
coach-duel-summon-at = Summon { $card }, and aim at { $target }.
coach-duel-cast = Cast { $card }.
coach-duel-cast-at = Cast { $card } on { $target }.
coach-duel-attack = Attack { $target } with { $card }.
coach-duel-block = Block { $attacker } with { $card }.
coach-duel-discard = Discard { $card }.
coach-duel-done-summoning = Play no more cards this turn.
coach-duel-no-attack = Do not attack this turn.
coach-duel-done-attacking = Attack with the creatures already chosen.
coach-duel-no-block = Do not block.
coach-duel-done-blocking = Block with the creatures already chosen.

## Ring Duel's reasons

coach-duel-only-move = There is nothing else left to do in this step.
coach-duel-wins = It wins the duel at once.
coach-duel-exposes = It removes the last creature that protects { duel-frodo }.
# $cards is a list of creatures' names.
coach-duel-removes = It takes { $cards } out of play.
coach-duel-guards = With no creature in play, { duel-frodo } is open to attack. This protects him.
coach-duel-summons = It turns your gold into a creature with { $attack } attack and { $life } life.
coach-duel-wounds = Damage lasts, so a later blow can finish the job.
coach-duel-heals = Damage lasts until it is healed, and this heals it.
coach-duel-draws = More cards give you more to spend your gold on.
coach-duel-reinforces = More creatures are harder to block, and can block for you.
coach-duel-strengthens = It makes your side stronger in the fights to come.
coach-duel-weakens = It takes the force out of your rival’s next attacks.
coach-duel-lethal = This attack wins the duel unless it is blocked.
coach-duel-wears-ward = Unless it is blocked, the ward of { duel-the-ring } falls to { $left }.
coach-duel-unopposed = Your rival has nothing to block with, so it deals { $damage } damage.
coach-duel-presses = Your rival must take { $damage } damage, or risk a creature to block it.
coach-duel-survives = Without another block, this attack ends the duel.
coach-duel-kills = Your blocker kills { $card }, and survives.
coach-duel-trades = Your blocker falls, but so does { $card }.
coach-duel-absorbs = It stops { $damage } damage from getting through.
coach-duel-holds-cards = What you could play now is worth more later.
coach-duel-keeps-blockers = A creature that stays back can block on your rival’s turn.
coach-duel-spares = A further block would cost more than it saves.
coach-duel-least-useful = It is the card that you will miss least.

## Scotland Yard's moves. $station and $pawn are numbers.

coach-yard-flee =
    { $ticket ->
        [motorbike] Ride a motorbike to { $station }.
        [horse] Ride a horse to { $station }.
        [dragon] Fly a dragon to { $station }.
       *[black] Use a black ticket to { $station }.
    }
coach-yard-pursue =
    { $ticket ->
        [horse] Send detective { $pawn } to { $station } by horse.
        [dragon] Send detective { $pawn } to { $station } by dragon.
       *[motorbike] Send detective { $pawn } to { $station } by motorbike.
    }
coach-yard-double = Play a double.

## Scotland Yard's reasons

coach-yard-escapes = This is your last move, so you get away.
coach-yard-outruns-reveal = Your next move shows you, and a second takes you away from there at once.
coach-yard-outruns =
    { $moves ->
        [one] A detective is one move away. Two moves in a row put ground between you.
       *[other] The nearest detective is { $moves } moves away. Two moves in a row widen the gap.
    }
coach-yard-passes =
    { $exits ->
        [one] The second move of the double has one way on from there.
       *[other] The second move of the double has { $exits } ways on from there.
    }
coach-yard-hides = It hides which line you took. For all they know, you could be at any of { $stations } stations.
# $moves is 2 or more.
coach-yard-keeps-clear =
    { $exits ->
        [0] No detective can get there in fewer than { $moves } moves.
        [one] No detective can get there in fewer than { $moves } moves, and it has one way out.
       *[other] No detective can get there in fewer than { $moves } moves, and it has { $exits } ways out.
    }
coach-yard-risks = A detective can reach that station, but no other way looks better.
coach-yard-finds = He must be there.
coach-yard-searches = Going by his tickets, he is there about { $percent }% of the time.
coach-yard-closes-in =
    { $moves ->
        [one] It is one move from { $station }, where he is likeliest to be.
       *[other] It is { $moves } moves from { $station }, where he is likeliest to be.
    }
coach-yard-covers = It guards his ways out: he is within two moves of there about { $percent }% of the time.
coach-yard-connects =
    { $exits ->
        [0] It blocks that station for the rest of the hunt.
        [one] It keeps this detective ready for his next sighting, with one way on.
       *[other] It keeps this detective ready for his next sighting, with { $exits } ways on.
    }
