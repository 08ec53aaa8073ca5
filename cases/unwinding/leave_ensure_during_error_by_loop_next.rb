# A next in a while loop that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.next-and-redo
# generator: leave.py
round = 0
while (round += 1) < 3
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    next
  end
  puts "fell through"
end
p round
