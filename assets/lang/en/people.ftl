# Accounts, statistics, rankings and open rooms.
