# END does not go through the method at_exit.
# rules: handler.end-block
# requires: at_exit end_block
def at_exit = puts("redefined")
END { puts "END" }
