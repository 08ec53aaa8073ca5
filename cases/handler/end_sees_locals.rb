# An END block shares the locals around it.
# rules: handler.end-block
# requires: end_block
value = :early
END { p value }
value = :late
