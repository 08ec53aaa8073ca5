# END blocks and at_exit handlers are one list.
# rules: handler.end-block handler.newest-first
# requires: at_exit end_block
END { puts "END 1" }
at_exit { puts "at_exit 2" }
END { puts "END 3" }
at_exit { puts "at_exit 4" }
