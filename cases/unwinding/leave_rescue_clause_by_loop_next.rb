# A next in a while loop that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.next-and-redo
# requires: error_global
# generator: leave.py
round = 0
while (round += 1) < 3
  begin
    raise "handled"
  rescue
    puts $!.message
    next
  ensure
    puts "ensure"
  end
  puts "fell through"
end
p round
p $!
