# An END block that is never reached is never registered.
# rules: handler.end-block
# requires: end_block exit
END { puts "reached" }
if ARGV.size > 0
  END { puts "in a branch not taken" }
end
exit
END { puts "after exit" }
