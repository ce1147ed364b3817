# Your ratings of signals: useful or noise. Delete a line to undo it.

9ff0efa3c4665a4a: useful # acme: Hiring: Designer (Engineering, Lisbon)
