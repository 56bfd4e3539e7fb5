# Replays, and the check of the deal.
