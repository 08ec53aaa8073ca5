# A break out of a while loop that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.break
# generator: leave.py
round = 0
result = while (round += 1) < 3
  begin
    begin
      break :broken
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
end
p [round, result]
