# An END block sees $! and sets the status as any handler does.
# rules: handler.end-block
# requires: end_block exit
END { p $!.message; exit 4 }
raise "failure"
