# A next in a while loop that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.next-and-redo
# generator: leave.py
round = 0
while (round += 1) < 3
  begin
    puts "body"
  ensure
    puts "ensure"
    next
  end
  puts "fell through"
end
p round
