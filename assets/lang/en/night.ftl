# A night's score, the big screen, and keeping order.
