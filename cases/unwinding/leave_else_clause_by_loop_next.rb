# A next in a while loop that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.next-and-redo
# generator: leave.py
round = 0
while (round += 1) < 3
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    next
  ensure
    puts "ensure"
  end
  puts "fell through"
end
p round
