# A next in a while loop that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.next-and-redo
# generator: leave.py
round = 0
while (round += 1) < 3
  begin
    begin
      next
    rescue TypeError
      puts "never"
    else
      puts "never"
    ensure
      puts "inner ensure"
    end
  ensure
    puts "outer ensure"
  end
  puts "fell through"
end
p round
