# Guided first games and the beginner's switch.

guide-learn = Learn to play
guide-learn-hint = A guided game, in under three minutes
guide-title = Lesson
guide-step = Step { $step } of { $steps }
# While the table shows the moves between two steps.
guide-watch = Watch what happens.
# The learner tried another move than the one asked for, and it was not made.
guide-strayed = Keep that move for a real game.
guide-next = Next
# The guide makes this step's moves for the learner.
guide-skip = Skip
guide-leave = Leave the lesson
guide-rules = Rules
guide-beginner = Beginner’s tips
guide-beginner-hint = Explains each choice as you play
guide-tip = Tip
