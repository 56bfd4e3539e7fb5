# A server's refusals.
