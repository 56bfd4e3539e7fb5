# Guided first games and the beginner's switch.
